#include "core/handouts/MoodleWorksheet.h"

#include "tests/support/Registry.h"

using namespace maximin;

class MoodleWorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void fillsTheRightRows()
    {
        const QString head = QString(QChar::ByteOrderMark) +
                             "Идентификатор,Полное имя,Оценка,Максимальная оценка,Отзыв в виде комментария\r\n";
        const QString sheet =
            head + "Участник11,Hidden,,\"5,00\",\nУчастник12,\"Иван Петров\",,\"5,00\",\n"
                   "Участник13,Олег Сидоров,,\"5,00\",\"a \"\"b\"\"\nc\"\nУчастник14,Яна Орлова,,\"5,00\",\n";
        const auto filled = fillWorksheet(Voice(), sheet.toUtf8(),
                                          {{"Иванова Анна", {"x_11_assignsubmission_file/a.pdf"}, "85", "=1 < 2\nb"},
                                           {"Петров Иван", {"Олег Сидоров_13_assignsubmission_file/b.pdf"}, "100", ""},
                                           {"Сидоров Олег", {}, "", "unseen"},
                                           {"Орлова Яна", {"Яна Орлова_99_assignsubmission_file/c.pdf"}, "70", ""}});
        QCOMPARE(filled->csv, QString(head + "Участник11,Hidden,4.25,\"5,00\",\"&#61;1 &lt; 2<br>b\"\r\n"
                                             "Участник12,Иван Петров,5.00,\"5,00\",\r\n"
                                             "Участник13,Олег Сидоров,,\"5,00\",\"a \"\"b\"\"\nc\"\r\n"
                                             "Участник14,Яна Орлова,,\"5,00\",\r\n")
                                  .toUtf8());
        QCOMPARE(filled->unmatched, QStringList{"Орлова Яна"});
    }

    void guessesNothing()
    {
        const QByteArray head = "Identifier,\"Full name\",Grade,\"Maximum Grade\"\n";
        const auto filled = fillWorksheet(
            Voice(),
            QByteArray(head + "Participant 1,Ann Lee,,10\nParticipant 2,Ann Lee,,10\nParticipant 3,Bob Ray,,10"),
            {{"Lee Ann", {}, "50", ""}, {"Ray Bob", {}, "passed", ""}});
        QCOMPARE(filled->unmatched.size(), 2);
        for (const QByteArray& bad :
             QList<QByteArray>{"", "Name,Mark\n", head + "1,Ann", head + "1,Ann,,", head + "1,\"Ann,,10"})
            QVERIFY2(!fillWorksheet(Voice(), bad, {}), bad.constData());
    }
};

MAXIMIN_TEST(MoodleWorksheetTest)
#include "MoodleWorksheetTest.moc"
