#include "core/grading/marking/Names.h"
#include "core/grading/marking/StudentList.h"
#include "tests/support/Registry.h"
#include <QTest>

using namespace maximin;

class StudentsTest : public QObject {
    Q_OBJECT

private slots:
    void readsLists_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("plain") << "Иванов Иван\r\n\r\n  Петрова Анна\r\n";
        QTest::newRow("numbered") << "Список группы\n1. Иванов Иван\n2) Петрова Анна";
        QTest::newRow("column") << "№\tФИО\tГруппа\n1\tИванов Иван\tИУ7-51\n2\tПетрова Анна\tИУ7-51";
        QTest::newRow("two cells") << "1;Иванов;Иван;5\n2;Петрова;Анна;4";
        QTest::newRow("Moodle")
            << "Фамилия,Имя,\"Адрес электронной почты\"\nИванов,Иван,a@example.org\nПетрова,Анна,b@example.org";
    }

    void readsLists()
    {
        QFETCH(QString, typed);
        QCOMPARE(studentsIn(typed), (QStringList{"Иванов Иван", "Петрова Анна"}));
    }

    void findsTheStudentOfAFile_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<std::vector<int>>("students");
        QTest::newRow("surname") << "семенов_дз.docx" << std::vector{2};
        QTest::newRow("initial") << "ИвановП.pdf" << std::vector{1};
        QTest::newRow("namesakes") << "Иванов.pdf" << std::vector{0, 1};
        QTest::newRow("longer surname") << "Иванова.pdf" << std::vector{3};
        QTest::newRow("folder before file") << "Иван Иванов_71_assignsubmission_file_/Семёнов.docx" << std::vector{0};
        QTest::newRow("only a given name") << "Олег Котов_72_assignsubmission_file_/a.docx" << std::vector<int>();
        QTest::newRow("decomposed letters")
            << QString("Семёнов.pdf").normalized(QString::NormalizationForm_D) << std::vector{2};
        QTest::newRow("no name") << "Документ 1.docx" << std::vector<int>();
    }

    void findsTheStudentOfAFile()
    {
        QFETCH(QString, path);
        QFETCH(std::vector<int>, students);
        QCOMPARE(studentsNamedBy(path, {"Иванов Иван", "Иванов Пётр", "Семёнов Олег", "Иванова Анна"}), students);
    }
};

MAXIMIN_TEST(StudentsTest)
#include "StudentsTest.moc"
