#include "core/games/read/GameReader.h"
#include "core/explain/messages/Messages.h"
#include "core/math/Limits.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace maximin;
using Notice = ReadNotice::Kind;

namespace {

QString namesOf(const Problem& problem)
{
    QStringList names;
    for (const Player player : bothPlayers) {
        for (int k = 0; k < problem.game().strategies(player); ++k)
            names << QString::fromStdString(problem.strategyName(player, k));
    }
    return problem.hasStrategyNames() ? names.join(u'|') : QString();
}

void accepted(const char* name, const QByteArray& text, const char* matrix, const char* names = "",
              const QList<Notice>& notices = {})
{
    QTest::newRow(name) << text << matrix << names << notices;
}

void refused(const char* name, const QByteArray& text, ReadCause cause, int line, int column)
{
    QTest::newRow(name) << text << cause << line << column;
}

constexpr auto square = "7 -1 / 0 6";
constexpr auto wide = "7 -1 3 / 0 6 8";
constexpr auto halves = "3/2 501/2 / -1/2 4";

void addPlainForms()
{
    accepted("spaces", " +7  −1 3\r\n\r\n0 6 8 \x1a", wide);
    accepted("old Mac line ends", "7 -1\r0 6\r", square);
    accepted("tabs and a loose minus", "7\t– 1\t\n0\t6\t\n\t\t\n", square);
    accepted("indented by tabs", "\t7 -1\n\t0 6", square);
    accepted("offset block", ";;;\n;;7;-1\n;;0;6", square);
    accepted("commas", "7,-1,3,\n0,6,8,", wide);
    accepted("commas and spaces", "7, -1\n0, 6", square);
    accepted("two columns or one", "7,1\n0,6", "7 1 / 0 6", "", {Notice::CommasAsSeparators});
    accepted("one column of decimals", "7,5;\n0,5;", "15/2 / 1/2");
    accepted("decimal commas and spaces", "1,5 250,5\n-0,5 4", halves);
    accepted("decimal commas and commas", "1,5, 250,5\n-0,5, 4", halves);
    accepted("quotes", "\"1,5\",\"250,5\"\n\"-0,5\",\"4\"", halves);
    accepted("declared separator", "sep=;\n1,5\n2,5", "3/2 / 5/2");
    accepted("three places throughout", "1,500;2,000\n0,250;1,000", "3/2 2 / 1/4 1");
    accepted("thousands", "1\u00a0200 3\n4 5", "1200 3 / 4 5");
    accepted("invisible marks", "\u200b7;-1\n\u200e0;6", square);
    accepted("numbered rows", "1) 7 -1\n2) 0 6", square, "1)|2)||");
    accepted("comments", "# 1 2\n7 -1 # 5\n#3 4\n0 6", square);
    accepted("title like a row", "Вариант 3\n7 -1\n0 6\nv = 3", square);
    accepted("title with commas", "Задача 2, вариант 3\n7 -1 3\n0 6 8\nНайти p, q и v.", wide);
    accepted("title of two words", "Платёжная матрица\n7 -1\n0 6", square);
    accepted("title page", "Лабораторная работа № 3\nИванов И. И., группа 21\n7 -1\n0 6", square);
    accepted("padded title", "Вариант 3;;\n;;\n7;-1;3\n0;6;8", wide);
}

void addSizeLines()
{
    accepted("from the book", "2 2\n\n7 –1\n\n0 6\n", square, "", {Notice::SizeLineAssumed});
    accepted("any split", "Игра 1\n2 3\n7\n-1 3 0\n6 8\nРешить игру.", wide);
    accepted("another shape", "2 3\n7 -1 3 0 6 8", wide);
    accepted("regrouped", "3 2\n7 -1 3\n0 6 8", "7 -1 / 3 0 / 6 8", "", {Notice::RowsRegrouped});
    accepted("over tabs", "2 2\n7\t-1\n0\t6", square);
    accepted("over names", "2 2\nB1 B2\nA1 7 -1\nA2 0 6", square);
    accepted("too few for a size", "2 2\n0 6", "2 2 / 0 6");
    accepted("delimited, so a row", "2;2\n7;-1\n0;6", "2 2 / 7 -1 / 0 6");
    accepted("under a header, so a row", "B1 B2\n2 2\n7 -1\n0 6", "2 2 / 7 -1 / 0 6");
}

void addNames()
{
    accepted("usual names", "B1 B2\nA1 7 -1\nA2 0 6", square);
    accepted("names out of place", ";B2;B1\nA1;7;-1\nA2;0;6", square, "||B2|B1");
    accepted("row names with spaces", "Озимая рожь 7 -1\nОвёс 0 6", square, "Озимая рожь|Овёс||");
    accepted("numbers as names", ";1;4\n1;7;-1\n4;0;6", square, "1|4|1|4", {Notice::NumbersAsNames});
    accepted("one named column", "Plan 1\t5\nPlan 2\t7", "5 / 7", "Plan 1|Plan 2|");
    accepted("corner", "A\\B 1 4\n1 7 -1\n4 0 6", square, "1|4|1|4");
    accepted("numbers under a corner", ",x,y\n1,7,-1\n2,0,6", square, "1|2|x|y");
    accepted("guarded names", ";'=1+1;\"a;\n\"\"b\"\"\"\n'-x;7;-1\nNo #2;0;6", square, "-x|No #2|=1+1|a; \"b\"");
    accepted("Markdown", "| | x | y |\n|:-|--:|--:|\n| a | 7 | -1 |\n| b | 0 | 6 |", square, "a|b|x|y");
    accepted("margins", "B1 B2 a = min(Ai)\nA1 7 -1 -1\nA2 0 6 0\nb = max(Bj) 7 6", square, "",
             {Notice::MarginsDropped});
    accepted("the course's margins", ";B1;B2;min;α\nA1;7;-1;-1\nA2;0;6;0;0\nmax;7;6\nβ;—;6", square, "",
             {Notice::MarginsDropped});
    accepted("totals", "a;7;-1\nb;0;6\nИтого;7;5", square, "a|b||", {Notice::MarginsDropped});
    accepted("totals labelled on the left", ";7;-1\n;0;6\nTotal;7;5", square, "", {Notice::MarginsDropped});
    accepted("totals labelled left of the names", ";;x;y\n;a;7;-1\n;b;0;6\nTotal;;7;5", square, "a|b|x|y",
             {Notice::MarginsDropped});
    accepted("grand total", "a;7;-1\nb;0;6\nGrand Total;7;5", square, "a|b||", {Notice::MarginsDropped});
    accepted("only names like margins", ";1;4\nmin;7;-1\nmax;0;6", square, "min|max|1|4", {Notice::NumbersAsNames});
    accepted("guarded against margins", ";x;'Max\na;7;-1\n'Total;0;6", square, "a|Total|x|Max");
    accepted("names like margins", "min;mid;max\n7;-1;3\n0;6;8", wide, "||min|mid|max");
    accepted("Windows-1251",
             "\xd0\xee\xe6\xfc;7;\x96"
             "1\n\xb8\xe6;0;6",
             square, "Рожь|ёж||", {Notice::Windows1251});
    accepted("CP866 is not guessed", "\x90\xae\xa6\xec;7;-1\n\xf1\xa6;0;6", square, "ђ®¦м|с¦||", {Notice::Windows1251});
    accepted("Windows-1251 with that byte", "\xd0\xee\x98\xe6\xfc;7;-1\n\xb8\xe6;0;6", square, "Ро\ufffdжь|ёж||",
             {Notice::Windows1251});
    accepted("UTF-16", QStringEncoder(QStringEncoder::Utf16BE)(u"\ufeffРожь\t7\t-1\nёж\t0\t6"), square, "Рожь|ёж||");
}

} // namespace

class GameReaderTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("matrix");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QList<Notice>>("notices");
        addPlainForms();
        addSizeLines();
        addNames();
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        const auto game = readGame(text);
        QVERIFY2(game, game ? "" : qUtf8Printable(describeWithPlace(Voice(), game.error())));
        QTEST(spelled(game->project.task().problem.game()), "matrix");
        QTEST(namesOf(game->project.task().problem), "names");
        QList<Notice> notices;
        for (const ReadNotice& notice : game->notices)
            notices << notice.kind;
        QTEST(notices, "notices");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<ReadCause>("cause");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        refused("UTF-16 with no mark", QStringEncoder(QStringEncoder::Utf16LE)(u"1 2\n3 4"), ReadCause::NotText, 0, 0);
        refused("binary Excel", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ReadCause::OldWorkbook, 0, 0);
        refused("only words", "Вариант", ReadCause::NoNumbers, 1, 1);
        refused("binary", QByteArray("\x01\x02\x03\x04", 4), ReadCause::NotText, 0, 0);
        refused("short row", "1 2 3\r\n\r\n4 5\r\n6 7 8", ReadCause::RaggedRow, 3, 4);
        refused("short named first row", "Рожь 1\nОвёс 2 3\nЛён 4 5", ReadCause::RaggedRow, 1, 7);
        refused("long last row", "1;2\n3;4\n5;6;7", ReadCause::RaggedRow, 3, 5);
        refused("holes that spaces would hide", "1\t\t3\n4\t5\t\n7\t8\t9", ReadCause::EmptyCell, 1, 3);
        refused("empty first cell", "1;2\n;4\n5;6", ReadCause::EmptyCell, 2, 1);
        refused("slip in the first cell", "З 2 3\n4 5 6\n7 8 9", ReadCause::NotANumber, 1, 1);
        refused("slip in one of two rows", "1 2\nl 4", ReadCause::NotANumber, 2, 1);
        refused("word in the last row", "1 2\n3 4\n5 шесть", ReadCause::NotANumber, 3, 3);
        refused("slip after a name", "Рожь 1 2\nОвёс x 4", ReadCause::NotANumber, 2, 6);
        refused("two words in the last row", "1 2 3\n4 5 6\nsix ten 9", ReadCause::NotANumber, 3, 1);
        refused("row of gaps", "nan nan\n1 2\n3 4", ReadCause::NotANumber, 1, 1);
        refused("row of dashes", "1;2\n3;4\n-;-", ReadCause::NotANumber, 3, 1);
        refused("dashes under a header", ";x;y\n;-;-\na;1;2", ReadCause::NotANumber, 2, 2);
        refused("formula error", "1\t2\n#DIV/0!\t4\n5\t6", ReadCause::NotANumber, 2, 1);
        refused("loose minuses", "- 1 2\n- 3 4", ReadCause::NotANumber, 1, 1);
        refused("column of dates", "Jan-02;1\nMar-04;2", ReadCause::Date, 1, 1);
        refused("two tables", "1 2 3\nSecond game\n4 5 6", ReadCause::WordsBetweenRows, 2, 1);
        refused("numbered names", "Plan 1 7 -1\nPlan 2 0 6", ReadCause::RepeatedName, 2, 1);
        refused("thousands between spaces", "1 000 5\n2 000 6", ReadCause::SplitNumber, 1, 3);
        refused("thousands or decimals", "1,500\t20\n0.5\t4", ReadCause::DoubtfulMark, 1, 1);
        refused("header too long", ";x;y;z\na;1;2\nb;3;4", ReadCause::HeaderMismatch, 1, 1);
        refused("wrong size", "2 3\n1 2 3\n4 5 6\n7 8 9", ReadCause::SizeMismatch, 1, 1);
        refused("huge size", "2000 3\n1 2 3", ReadCause::TooManyStrategies, 1, 1);
        refused("too many rows", QByteArray("5\n").repeated(1001), ReadCause::TooManyStrategies, 1001, 1);
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        const auto game = readGame(text);
        QVERIFY2(!game, game ? qUtf8Printable(spelled(game->project.task().problem.game())) : "");
        QTEST(game.error().cause, "cause");
        QTEST(game.error().place.line, "line");
        QTEST(game.error().place.column, "column");
        QVERIFY(describe(Voice(Language::Russian), game.error()) != describe(Voice(), game.error()));
    }

    void offersTheOtherReading()
    {
        const QByteArray text = "2 2\n7 -1\n0 6";
        const ReadOptions other = readGame(text)->notices.at(0).otherReading.value();
        QCOMPARE(readGame(text, other)->project.task().problem.game().rows(), 3);
        QCOMPARE(readGame("2;2\n7;-1\n0;6", {true})->project.task().problem.game(), gameOf(square));
        QCOMPARE(readGame("7 -1\n0 6", {true}).error().cause, ReadCause::NoSizeLine);
    }

    void takesTheTitle()
    {
        QCOMPARE(readGame("Вариант 3;;\n7;-1;3\n0;6;8")->project.task().problem.title, "Вариант 3");
    }

    void refusesFilesItCannotTake()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(limits::fileBytes + 1));
        QCOMPARE(readGameFile(file.fileName()).error().cause, ReadCause::TooLarge);
        QCOMPARE(readGameFile(file.fileName() + ".absent").error().cause, ReadCause::NoSuchFile);
        QCOMPARE(readGameFile(MAXIMIN_SOURCE_DIR).error().cause, ReadCause::IsFolder);
    }

    void neverLosesARowToOneSlip()
    {
        Dice dice(1);
        const QByteArrayList separators{" ", "\t", ";", ",", ", ", " | "};
        const QByteArrayList slips{"x", "2O", "?", "1/0", "nan", "1..2", "-"};
        for (int round = 0; round < 500; ++round) {
            const int rows = dice.between(2, 4);
            const int columns = dice.between(2, 4);
            const int spoiled = dice.between(0, rows * columns - 1);
            const QByteArray& separator = separators[dice.between(0, 5)];
            QByteArray text;
            for (int k = 0; k < rows * columns; ++k) {
                text += k == spoiled ? slips[dice.between(0, 6)] : QByteArray::number(dice.between(-20, 20));
                text += (k + 1) % columns == 0 ? "\n" : separator;
            }
            QVERIFY2(!readGame(text), text);
        }
    }
};

MAXIMIN_TEST(GameReaderTest)
#include "GameReaderTest.moc"
