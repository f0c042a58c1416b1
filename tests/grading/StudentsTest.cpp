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
        QTest::newRow("title and total") << "Группа М-21\nИванов Иван\nПетрова Анна\nИтого: 2";
        QTest::newRow("bare titles") << "Теория игр\nМ-21\nИванов Иван\nПетрова Анна";
        QTest::newRow("header in words") << "ID,Name,Email\n1,Иванов Иван,a@example.org\n2,Петрова Анна,b@example.org";
        QTest::newRow("worksheet")
            << "Идентификатор,\"Полное имя\",Состояние\nУчастник1,\"Иванов Иван\",Сдано\nУчастник2,\"Петрова Анна\",\"Нет ответа\"";
        QTest::newRow("total under a column") << "№;ФИО;Балл\n1;Иванов Иван;5\n2;Петрова Анна;4\n;Средний балл;4,5";
        QTest::newRow("Moodle")
            << "Фамилия,Имя,\"Адрес электронной почты\"\nИванов,Иван,a@example.org\nПетрова,Анна,b@example.org";
    }

    void readsLists()
    {
        QFETCH(QString, typed);
        QCOMPARE(studentsIn(typed).names, (QStringList{"Иванов Иван", "Петрова Анна"}));
    }

    void keepsOddNames()
    {
        for (const QString typed : {"Бригада 1|Бригада 2", "Группа 1|Группа 2", "Petrov, Ivan|Lee, Ann",
                                    "иванов иван|Петрова Анна|Орлов Олег (староста)"})
            QCOMPARE(studentsIn(QString(typed).replace(u'|', u'\n')).names.join(u'|'), typed);
        QCOMPARE(studentsIn("Группа М-21\nИванов Иван\nПетрова Анна\nИтого: 2").leftOut.join(u'|'),
                 "Группа М-21|Итого: 2");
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
