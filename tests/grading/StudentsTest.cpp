#include "core/documents/archive/Zip.h"
#include "core/explain/marking/GradeSheet.h"
#include "core/explain/marking/HandMarking.h"
#include "core/explain/methods/Methods.h"
#include "core/grading/marking/Marking.h"
#include "core/grading/marking/Names.h"
#include "core/grading/marking/StudentList.h"
#include "core/grading/marking/WorkFiles.h"
#include "tests/support/Registry.h"
#include "tests/support/StudentTable.h"
#include <QTemporaryDir>
#include <QTest>

using namespace maximin;

class StudentsTest : public QObject {
    Q_OBJECT

    static Deal group()
    {
        return deal({.students = {"Иванов Иван Петрович", "Иванова Дарья Олеговна", "Козлов Никита", "Щукина Юлия", ""},
                     .count = 6},
                    {})
            .value();
    }

    static QByteArray workOn(const Deal& dealt, int variant)
    {
        QByteArray text;
        const Game& game = dealt.games[variant].front().game();
        for (int i = 0; i < game.rows(); ++i) {
            for (int j = 0; j < game.columns(); ++j)
                text += QByteArray::fromStdString(game.at(i, j).toString()) + (j + 1 < game.columns() ? '\t' : '\n');
        }
        return text + "\nОтвет: v = 99\n";
    }

    static QString save(const QString& path, const QByteArray& bytes,
                        const QDateTime& date = QDateTime::currentDateTime())
    {
        QFile file(path);
        const bool isSaved = file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 && file.flush() &&
                             file.setFileTime(date, QFile::FileModificationTime);
        return isSaved ? path : QString();
    }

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

    void findsTheStudentOfAName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("students");
        const auto rows = [](const char* students, const QString& names) {
            for (const QString& name : names.split(u'|'))
                QTest::newRow(qUtf8Printable(name)) << name << students;
        };
        rows("0", "Иванов И|ИвановИП_ЛР1|ivanov_ivan|Работа Иванова Ивана|Иван Иванов_71_assignsubmission_file_");
        rows("1", "ИвановП|Ivanov Pyotr|Петра Иванова|Иванов Пётр Ильич|Иванов П.С.");
        rows("01", "Иванов|IVANOV|Иванов ДЗ");
        rows("013", "Иванова|Отчёт Иванова");
        rows("3", "Иванова А|от Ивановой|Ivanova_Anna_v2|иванова_а");
        rows("2",
             "Семёнов Графический метод|Домашнее Задание Семёнов|Контрольная Семёнов|ИУ7-51Б_Семёнов|"
             "семенов_дз|Semyonov|Semenoff|Семёнов ПМ-31 Теория Игр|Семёнов В12|Решение Семёнова|Семёнов Олег Черновик|"
             "Семёнов (преп. Котов А.А.)|Семёнов Исправленное|" +
                 QString("Семёнов").normalized(QString::NormalizationForm_D));
        rows("4", "Shchukina|Schukina Julia|Ščukina|shhukina_yuliya|Iuliia Shchukina|Щукиной Юлии|Щукина Ю.");
        rows("5", "Tsvetkovskiy|Cvetkovskij Aleksej|Цветковского|Tcvetkovskii Alexey");
        rows("6", "Хачатурян|Khachaturyan Il'ya|Hachaturian Ilia");
        rows("7", "Ким|Kim Pavel|Павла Кима");
        rows("8", "Бригада 2|бригада_02");
        rows("9", "Lee|Ann Lee");
        rows(
            "",
            "Олег|Ann|Олег Котов|Семёнов Ринат|семенов_артем|Семёнов К.|Иванов Иван Олегович|Иванов И.О.|Щукин|"
            "Семёнов и Щукина|Семёнов Котов|Семёнов Листов|Бригада 3|Документ 1|Пётр Олегович Семёнов_21_assignsubmission_file");
    }

    void findsTheStudentOfAName()
    {
        QFETCH(QString, name);
        const Roster roster({"Иванов Иван Петрович", "Иванов Пётр", "Олег Семёнов", "Иванова Анна",
                             "Щукина Юлия Ильинична", "Цветковский Алексей", "Хачатурян Илья", "Ким П. А.", "Бригада 2",
                             "Ann Lee", ""});
        QString found;
        for (const int student : roster.namedBy(name).students)
            found += QString::number(student);
        QTEST(found, "students");
    }

    void findsTheOwnersOfFiles_data()
    {
        // Each file is its path, the variant that it solves, its owner's variant or 0, and perhaps its first lines.
        QTest::addColumn<QString>("files");
        QTest::newRow("file before folder") << "Козлов/Щукина.txt;3;4";
        QTest::newRow("folder before page") << "Козлов/лаба/1.txt;4;3;Щукина Юлия";
        QTest::newRow("page before game") << "1.txt;3;4;Проверил:\nКозлов Н. Р.\nВыполнила Щукина";
        QTest::newRow("game") << "Документ 1.txt;3;3|Юлия.txt;4;4|Scan_02.txt;2;2;Фермер Иванов выбирает культуру";
        QTest::newRow("folder of several names") << "У Щукиной/1.txt;1;1|У Щукиной/Козлов.txt;3;3";
        QTest::newRow("folder of several games") << "Староста Щукина/1.txt;1;1|Староста Щукина/2.txt;2;2";
        QTest::newRow("Moodle's folder")
            << "Юлия Щукина_7_assignsubmission_file/1.txt;1;4|Юлия Щукина_7_assignsubmission_file/2.txt;4;4";
        QTest::newRow("two people") << "Отчёт Иванова.txt;1;1|Иванова.txt;2;2|Иванова 2.txt;3;0";
        QTest::newRow("strangers") << "Котов.txt;1;0|Smith.txt;2;0|Дарья.txt;3;0|1.txt;4;0;Выполнил Котов Олег";
        QTest::newRow("namesakes") << "Пётр Иванов_2_assignsubmission_file/Иванов.txt;1;0|Козлова.txt;3;0;Козлова Анна";
        QTest::newRow("declined") << "Козлова.txt;7;0|Щукина.txt;7;4|Отчёт Козлова.txt;1;3";
        QTest::newRow("a game that is handed in") << "1.txt;3;0|Козлов.txt;3;3";
        QTest::newRow("nobody's variants") << "1.txt;5;0|2.txt;6;0";
        QTest::newRow("the instructor's word") << "given.txt;1;4|Щукина.txt;4;0";
    }

    void findsTheOwnersOfFiles()
    {
        QFETCH(QString, files);
        Deal dealt = group();
        if (files.startsWith("given"))
            dealt.assignment.record.owners = {{"given.txt", "4"}, {"Щукина.txt", "0"}};
        ZipFiles entries;
        QMap<QString, int> expected;
        for (const QString& file : files.split(u'|')) {
            const QStringList parts = file.split(u';');
            const int variant = parts[1].toInt() - 1;
            const QByteArray work = variant < dealt.variantCount() ? workOn(dealt, variant)
                                                                   : "2\t-3\t7\n-3\t4\t8\n9\t-9\t9\n\nОтвет: v = 1\n";
            entries.emplace_back(parts[0], parts.value(3).toUtf8() + "\n\n" + work);
            expected[parts[0]] = parts[2].toInt();
        }
        const QTemporaryDir folder;
        const auto works =
            markWorks(save(folder.filePath("in.zip"), zipOf(entries)), dealt, examinerIn(Voice())).value();
        QCOMPARE(std::ranges::count(works, true, &MarkedWork::isListed), 4);
        for (const MarkedWork& work : works) {
            for (const QString& file : work.files)
                QVERIFY2(work.variant.value_or(-1) + 1 == expected.take(file), qPrintable(file));
        }
        QVERIFY(expected.isEmpty());
    }

    void countsTheLatestVersion()
    {
        const Deal dealt = group();
        const QTemporaryDir folder;
        save(folder.filePath("Козлов 1.txt"), workOn(dealt, 0), QDateTime({2026, 3, 9}, {10, 0}));
        save(folder.filePath("Козлов 2.txt"), workOn(dealt, 2), QDateTime({2026, 3, 2}, {18, 30}));
        const MarkedWork work = markWorks(folder.path(), dealt, examinerIn(Voice())).value()[2];
        QCOMPARE(work.tasks[0].file, "Козлов 1.txt");
        QVERIFY(commentOn(Voice(), work, {}).plain().contains("Козлов 2.txt (2026-03-02 18:30)"));
    }

    void readsOneFileAgain()
    {
        const QTemporaryDir folder;
        const QString path =
            save(folder.filePath("in.zip"), zipOf({{"./a.txt", "1"}, {"b/c.zip", zipOf({{"a.txt", "2"}})}}));
        QCOMPARE(readWorkFile(path, "b/c.zip/a.txt").value(), "2");
        QCOMPARE(readWorkFile(folder.path(), "in.zip/a.txt").value(), "1");
        QCOMPARE(readWorkFile(path, "b").error().cause, ReadCause::NoSuchFile);
    }

    void findsTheOwnersOfBareTables()
    {
        Deal dealt = group();
        dealt.assignment.tasks[0].asked = QStringList{"iterations"};
        Dice dice(3);
        const QTemporaryDir folder;
        for (int k = 0; k < 3; ++k) {
            test::StudentTable table(dealt.games[k].front().game(), dice);
            table.columns = quantitiesOf(TableLayout::Table10, dealt.games[k].front().game());
            const QString name = k == 0 ? "Щукина.txt" : QString("%1.txt").arg(k);
            save(folder.filePath(name), table.lines(10, {1, {Quantity::Kind::Sum, Player::A, 1}}).join(u'\n').toUtf8());
        }
        const auto works = markWorks(folder.path(), dealt, examinerIn(Voice())).value();
        QCOMPARE(works[1].files.value(0), "1.txt");
        QCOMPARE(works[2].files.value(0), "2.txt");
        QCOMPARE(works[3].tasks[0].otherVariant, 0);
    }
};

MAXIMIN_TEST(StudentsTest)
#include "StudentsTest.moc"
