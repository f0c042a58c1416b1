#include "core/export/Formats.h"
#include "core/grading/check/Work.h"
#include "core/math/PureAnalysis.h"
#include "core/math/Solver.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"
#include <QBuffer>

using namespace maximin;

namespace {

std::vector<Result> solutionAsked(const Solution& solution)
{
    return {{"v", Result::Kind::Number, {solution.value}},
            {"p", Result::Kind::Mixture, solution.strategy.a},
            {"q", Result::Kind::Mixture, solution.strategy.b, Player::B}};
}

/// A sign for each item: + right, ! wrong, ? unseen.
QString statusesIn(const QByteArray& file, const Problem& problem, const std::vector<Result>& asked,
                   bool hasTable = false)
{
    const auto work = readWork(identify(file));
    if (!work)
        return QString(std::ssize(asked), u'?');
    const auto table = hasTable ? checkWork(*work, {problem})->tasks.front().table : nullptr;
    QString signs;
    for (const Item& item : judgeClaims({work->contents, table.get(), work->isPdf}, problem, asked, {}))
        signs += u"+!_?"[static_cast<int>(item.status)];
    return signs;
}

/// One claim, in a wording that the dice choose.
Block wordedClaim(const Result& result, const Voice& voice, Dice& dice, bool isInCells)
{
    const bool isRounded = dice.between(0, 1) == 1;
    std::vector<Formula> figures;
    for (const Rational& number : result.numbers)
        figures.push_back(isRounded ? voice.rounded(number) : voice.exact(number));
    const Formula letter = Formula::symbol(result.name);
    const int wording = dice.between(0, 3);
    if (isInCells || wording == 0) {
        std::vector<TableColumn> columns;
        TableRow row;
        for (int k = 0; k < std::ssize(figures); ++k) {
            columns.push_back({figures.size() == 1 ? letter : Formula::indexed(result.name, k)});
            row.push_back({figures[k]});
        }
        return Table::of({}, columns, {row});
    }
    if (result.kind == Result::Kind::Number) {
        const QString words[] = {"Итак, v = ", "Цена игры составляет ", "The value of the game is "};
        return Paragraph{Text::joined({words[wording - 1], figures.front(), QString("(в среднем).")})};
    }
    if (wording == 1)
        return Equation{math(u"%1 = %2", letter,
                             Formula::matrix(dice.between(0, 1) == 0 ? 1 : static_cast<int>(figures.size()), figures))};
    for (int k = 0; wording == 2 && k < std::ssize(figures); ++k)
        figures[k] = math(u"%1 = %2", Formula::indexed(result.name, k), figures[k]);
    return Paragraph{wording == 2 ? voice.list(std::vector<Text>(figures.begin(), figures.end()))
                                  : Text(math(u"%1 = %2", letter, voice.tuple(figures)))};
}

} // namespace

class ClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void judgesTheSolution_data()
    {
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("statuses");
        // v = 17/7, p = (4/7; 3/7), q = (2/7; 5/7; 0)
        const std::pair<const char*, const char*> cases[] = {
            {"Ответ: v = 17/7 (цена игры), p* = (4/7; 3/7), q* = (2/7; 5/7; 0).", "+++"},
            {"Ответ: v = 99 (цена игры), p = (3/7; 4/7), q = (0; 0; 1)", "!!!"},
            {"Цена игры составляет 2 3/7.\np1 = 0,57\np2 = 0,43\nq1 = 28,6%; q2 = 71,4 %; q3 = 0", "+++"},
            {"The value is 2.42, with x* = [0.571, 0.428] and y* = [0.29, 0.71, 0].", "+++"},
            {"- Цена игры – 2,43\n- S_A = (4/7 3/7)\n- Стратегия второго игрока: 2/7; 5/7; 0", "+++"},
            {"Первый игрок выбирает стратегии с вероятностями 4/7 и 3/7, второй — с вероятностями 2/7, 5/7 и 0.",
             "?++"},
            {"Цена игры\t2,43\np\t0,57\t0,43\nq =\t0,1\t0,9\t0", "++!"},
            {"v\tp\tq\n2,43\t0,57\t0,29\n\t0,43\t0,71\n\t\t0", "+++"},
            {"$v = \\frac{17}{7} \\approx 2{,}4$, $p^* = \\left(\\frac{4}{7}; \\frac37\\right)$", "++?"},
            {"v = 1/F − 1 = 24/7 − 1 =\n= 17/7; p = (p1; p2) = (4/7;\n3/7); q2 = 5/7, q1 = 2/7", "+++"},
            {"v = 2,4; p = (0,6; 0,4); q = (0,3; 0,7; 0)", "???"},
            {"v = 2,44; p = (0,56; 0,44); q = (0,28; 0,72; 0)", "!!?"},
            {"v = 17/7 ≈ 0.9; p = (4/7; 3/7) или (1; 0); q = (2/7; 5/7)", "???"},
            {"v = 17/7 (≈ 0,9)", "???"},
            {"v = 2,(428571); p = 1/7 (4; 3); q = (2; 5; 0)/7", "???"},
            {"Нижняя цена игры v = 2, верхняя цена игры равна 3", "???"},
            {"Цена игры - 2,43", "+??"},
            {"Цена игры –2,43", "???"},
            {"Цена игры: 2 <= 2.43 <= 3", "???"},
            {"v = −2,43", "!??"},
            {"v = 24/7\nОтвет: v = 17/7", "+??"},
            {"v = 17/7\nОтвет: v = 24/7", "!??"},
            {"v = 24/7\nv = 17/7", "???"},
            {"Ответ: v = 17/7, p = (4/7; 3/7)\nВывод: v = 55.", "?+?"},
            {"Ответ: v = 17/7\nЗначит, v = 55.", "???"},
            {"v = 17/7, p = (4/7; 3/7)\nОтвет: выигрыш 55, p = (4/7; 3/7)", "?+?"},
            {"v = 17/7\nИтак, v = 55x", "???"}};
        for (const auto& [work, statuses] : cases)
            QTest::newRow(qPrintable(QString(work).simplified())) << QString(work) << QString(statuses);
    }

    void judgesTheSolution()
    {
        QFETCH(QString, work);
        const Game game = gameOf("-1 19/5 9 / 7 3/5 9");
        QTEST(statusesIn(work.toUtf8(), Problem(game), solutionAsked(solve(game))), "statuses");
    }

    void holdsAMixtureAgainstOneOptimalStrategy()
    {
        // Those of A are (t, 1/2 − t, 1/2).
        const Problem problem(gameOf("1 0 / 1 0 / 0 1"));
        const std::vector<Result> asked{{"p", Result::Kind::Mixture}};
        QCOMPARE(statusesIn("p = (1/6; 1/3; 1/2)", problem, asked), "+");
        QCOMPARE(statusesIn("p = (0.16; 0.33; 0.5)", problem, asked), "+");
        QCOMPARE(statusesIn("p = (0.16; 0.30; 0.50)", problem, asked), "!");
    }

    void takesNoWeightForTheLowerValue()
    {
        const Problem problem(gameOf("1 3 / 4 0"));
        QCOMPARE(statusesIn("α = max(1; 0) = 1 < β = 3", problem, {{"alpha"}, {"beta"}}), "++");
        QCOMPARE(statusesIn("По Гурвицу при α = 1 берём A1", problem, {{"alpha"}}), "?");
    }

    void judgesAnEstimateAsOne()
    {
        const Problem problem(gameOf("4 1 5 / 6 0 2 / 2 4 3"));
        const QByteArray table = "n i B1 B2 B3 j A1 A2 A3 V\n1 1 4 1 5 2 1 0 4 2,50\n2 3 6 5 8 2 2 0 8 3,25\n"
                                 "3 3 8 9 11 1 6 6 10 3,00\n4 3 10 13 14 1 10 12 12 2,75\n";
        const std::vector<Result> play{{"n", Result::Kind::Number, {4}},
                                       {"V", Result::Kind::Number, {Rational(11, 4)}}};
        const std::vector<Result> exact = solutionAsked(solve(problem.game()));
        const QByteArray estimates = "Ответ: v ≈ 2,75; p ≈ (0,25; 0; 0,75)";
        QCOMPARE(statusesIn(table, problem, play, true), "++");
        QCOMPARE(statusesIn(table + estimates, problem, play, true), "++");
        QCOMPARE(statusesIn(table + "Ответ: v = 7", problem, play, true), "+!");
        QCOMPARE(statusesIn(table.left(table.indexOf("4 3 10")), problem, play, true), "??");
        QCOMPARE(statusesIn(table + estimates, problem, exact, true), "???");
        QCOMPARE(statusesIn("Точно: v = 2,96\n" + table + estimates, problem, exact, true), "+??");
    }

    void judgesOtherKindsOfGame()
    {
        using enum Result::Kind;
        Problem problem(gameOf("1 3 / 4 0 / 2 2"));
        problem.setKind(GameKind::Nature);
        const std::vector<Result> criteria{{"wald", Strategies, {1, 0, 2}, Player::A, {2}},
                                           {"savage", Strategies, {5, 4, 4}, Player::A, {1, 2}}};
        QCOMPARE(statusesIn("По критерию Вальда — A3, по критерию Сэвиджа оптимальна стратегия А₂.", problem, criteria),
                 "++");
        QCOMPARE(statusesIn("Wald's criterion gives A1.\nSavage: 3", problem, criteria), "!+");
        QCOMPARE(statusesIn("Критерий\tОценка\tВыбор\nВальда\t2\tA3\nСэвиджа\t4\tA1, A2", problem, criteria), "+!");
        QCOMPARE(statusesIn("Вальд\tСэвидж\nA3\tA2, A3", problem, criteria), "++");
        QCOMPARE(statusesIn("Вальд: A1 = 1; A2 = 0; A3 = 2. По Сэвиджу не подходит A1", problem, criteria), "??");

        problem.setKind(GameKind::Bimatrix);
        const std::vector<Result> asked{{.name = "pure", .kind = Cells, .cells = {{0, 0}, {1, 1}}},
                                        {.name = "pareto", .kind = Cells, .cells = {{0, 0}}},
                                        {"q", Mixture, vectorOf("1/3 2/3"), Player::B}};
        QCOMPARE(statusesIn("Равновесия по Нэшу: (A1, B1) и (A2; B2). Оптимальна по Парето ситуация (A1, B1). q = 1/3",
                            problem, asked),
                 "+++");
        QCOMPARE(
            statusesIn("Pure equilibria: (A1, B2). Pareto optimal: (A1, B1), (A2, B2). q = (1/2, 1/2)", problem, asked),
            "!!!");
        QCOMPARE(statusesIn("Равновесие (A1, B1). Не оптимальна по Парето (A2, B2). q = (1; 0)", problem, asked),
                 "???");
    }

    void creditsNoCorruptedWorkAndBlamesNoRightOne()
    {
        const int works =
            qEnvironmentVariableIsSet("MAXIMIN_WORKS") ? qEnvironmentVariableIntValue("MAXIMIN_WORKS") : 10'000;
        QStringList slow{"docx", "xlsx"};
#ifdef MAXIMIN_WITH_POPPLER
        slow << "pdf";
#endif
        Dice dice(24);
        QStringList faults;
        QMap<QString, std::pair<int, int>> credited;
        for (int round = 0; round < works; ++round) {
            const QString format =
                round % 40 == 0 ? slow[round / 40 % slow.size()] : QStringList{"txt", "md", "html"}[round % 3];
            const Game game = randomGame(dice, dice.between(2, 4), dice.between(2, 4), round % 7 == 0 ? 2 : 9);
            const std::vector<Result> asked = solutionAsked(solve(game));
            std::vector<Result> stated = asked;
            enum Change { Reworded, Deleted, Corrupted, Retracted };
            const int change = dice.between(Reworded, Retracted);
            const int place = dice.between(0, 2);
            Result wrong = asked[place];
            // Far enough for no rounding to mend it. Where every mixture is optimal, the shares do not add up to 1.
            wrong.numbers.front() += Rational(dice.between(2, 300), 100) + (place == 0 ? 0 : 1);
            for (int k = 0; place > 0 && k < std::ssize(wrong.numbers); ++k) {
                if (const Vector pure = pureStrategy(static_cast<int>(wrong.numbers.size()), k);
                    guarantee(game, wrong.player, pure) != asked[0].numbers[0]) {
                    Vector blend = asked[place].numbers;
                    for (int j = 0; j < std::ssize(blend); ++j)
                        blend[j] = (blend[j] + pure[j]) / 2;
                    const bool isFar =
                        (guarantee(game, wrong.player, blend) - asked[0].numbers[0]).abs() > Rational(1, 10);
                    wrong.numbers = isFar ? blend : pure;
                }
            }
            if (change == Deleted)
                stated.erase(stated.begin() + place);
            else if (change == Corrupted)
                stated[place] = wrong;
            else if (change == Retracted)
                stated.push_back(wrong);

            Report report{Voice(round % 2 == 0 ? Language::Russian : Language::English), QString("Работа")};
            if (dice.between(0, 1) == 0)
                report.blocks.emplace_back(Heading{QString("Ответ")});
            for (const Result& result : stated)
                report.blocks +=
                    {wordedClaim(result, report.voice, dice, format == "xlsx"), Paragraph{QString("Далее.")}};
            QBuffer file;
            file.open(QIODevice::WriteOnly);
            formatByExtension(format)->write(report, file, {});
            const QString statuses = statusesIn(file.data(), Problem(game), asked);
            if (change == Reworded ? statuses.contains(u'!') : statuses[place] == u'+') {
                const auto work = readWork(identify(file.data()));
                QStringList lines;
                for (const ContentLine& line : work->contents)
                    lines << line.text;
                faults << QString("Work %1, %2: %3\n%4").arg(round).arg(format, statuses, lines.join(u'\n'));
            }
            credited[format].first += change == Reworded ? static_cast<int>(statuses.count(u'+')) : 0;
            credited[format].second += change == Reworded ? 3 : 0;
        }
        for (const auto& [format, counts] : credited.asKeyValueRange())
            qInfo("%s: %d of %d right claims credited", qPrintable(format), counts.first, counts.second);
        for (const QString& fault : faults.mid(0, 6))
            qInfo("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
        for (const auto& [seen, all] : std::as_const(credited))
            QVERIFY(2 * seen >= all);
    }
};

MAXIMIN_TEST(ClaimsTest)
#include "ClaimsTest.moc"
