#include "core/documents/archive/Zip.h"
#include "core/explain/variants/Defence.h"
#include "core/handouts/HandoutFiles.h"
#include "core/project/Seating.h"
#include "tests/support/Registry.h"
#include <QDir>
#include <QTemporaryDir>

using namespace maximin;

class HandoutsTest : public QObject {
    Q_OBJECT

private slots:
    void nobodysVariantMoves_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("seated");
        QTest::newRow("late, reordered") << "Абаев Ян,Петров Иван,Иванова А. А."
                                         << "Иванова А. А.,Петров Иван,Абаев Ян";
        QTest::newRow("renamed") << "Иван Петров,Иванова Анна"
                                 << "Иванова Анна,Иван Петров";
        QTest::newRow("misprint") << "Иваннова А. А.,Петров Иван"
                                  << "Иваннова А. А.,Петров Иван";
        QTest::newRow("namesake") << "Петров Олег,Петров Иван,Иванова А. А."
                                  << "Иванова А. А.,Петров Иван,Петров Олег";
        QTest::newRow("replaced") << "Сидорова А. А.,Петров Иван"
                                  << ",Петров Иван,Сидорова А. А.";
    }

    void nobodysVariantMoves()
    {
        QFETCH(QString, typed);
        QFETCH(QString, seated);
        const Assignment now = withNames(
            {.students = {"Иванова А. А.", "Петров Иван"}, .record = {.comments = {{"2 Петров Иван", "Good"}}}},
            typed.split(u','));
        QCOMPARE(now.students.join(u','), seated);
        QCOMPARE(now.record.comments.value("2 " + now.students[1]), "Good");
    }

    void aSetKeepsItsGamesMarksAndSecrets()
    {
        const QTemporaryDir folder;
        const auto filesOf = [](const Assignment& assignment) { return HandoutFiles{Voice(), *deal(assignment, {})}; };
        const Assignment first{.students = {"Lee Ann", "Ray Bob"}, .count = 1, .seed = 7654321, .format = "txt"};
        Assignment marked = first;
        marked.record.marks["2 Ray Bob"] = "80";
        QVERIFY(filesOf(marked).saveInto(folder.path(), {}));
        QVERIFY(!filesOf(first).wouldReplaceAnotherSet(folder.path()) && filesOf(first).saveInto(folder.path(), {}));
        const Deal saved = loadDeal(Voice(), folder.path()).value();
        QVERIFY(saved.assignment.isHandedOut && saved.assignment.record == marked.record);
        std::ranges::reverse(marked.students);
        QVERIFY(filesOf(marked).wouldReplaceAnotherSet(folder.path()));
        QVERIFY(filesOf(dealtAgain(first)).wouldReplaceAnotherSet(folder.path()));

        const HandoutFiles later = filesOf(withNames(saved.assignment, {"Fox Dan", "Ray Bob"}));
        QVERIFY(later.deal.games[1] == saved.games[1] && later.deal.variantCount() == 3);
        QVERIFY(!later.wouldReplaceAnotherSet(folder.path()) && later.saveInto(folder.path(), {}));
        QVERIFY(!QFile::exists(folder.filePath("variant-01.maximin")));
        const Zip handout(folder.filePath("handout.zip"));
        QStringList names;
        for (int k = 0; k < handout.count(); ++k) {
            names << handout.name(k);
            QVERIFY(!handout.unpacked(k)->contains("7654321") && !handout.unpacked(k)->contains("Variant 1"));
        }
        QCOMPARE(names.join(u' '), "tasks.txt variant-02.maximin variant-03.maximin");
    }

    void aTestSaysWhoseFileIsWhich()
    {
        const QTemporaryDir folder;
        const Assignment test{.students = {"Lee Ann", "Орлов Олег"}, .count = 1, .format = "txt", .minutes = 30};
        QVERIFY((HandoutFiles{Voice(), *deal(test, {})}.saveInto(folder.path(), {})));
        const Zip handout(folder.filePath("handout.zip"));
        QCOMPARE(handout.name(2), "students.txt");
        QCOMPARE(*handout.unpacked(2), "variant-01.maximin   Lee Ann\nvariant-02.maximin   Орлов Олег\n");
    }

    void theDefenceHasRightAnswers()
    {
        const auto answers = [](GameKind kind) {
            Problem problem(Game({{2, -3}, {-3, 4}}));
            problem.setKind(kind);
            QStringList all;
            for (const Block& block : defenceQuestions(Voice(), problem, 0, {})) {
                if (const auto* paragraph = std::get_if<Paragraph>(&block))
                    all << paragraph->text.plain().section("? ", 1).simplified();
            }
            return all.join(u' ');
        };
        QCOMPARE(answers(GameKind::ZeroSum), "−3. A2; 0.5. The strategies stay, and v = 5/6.");
        QCOMPARE(answers(GameKind::Nature), "−3. A1; 0. A2; 2.25.");
        QCOMPARE(answers(GameKind::Bimatrix), "−3. A2; 0.5. No: player B gains more with B2.");
    }
};

MAXIMIN_TEST(HandoutsTest)
#include "HandoutsTest.moc"
