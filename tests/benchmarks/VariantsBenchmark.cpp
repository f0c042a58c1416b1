#include "core/explain/marking/HandMarking.h"
#include "core/export/Formats.h"
#include "tests/benchmarks/Timing.h"

#include <QBuffer>
#include <QGuiApplication>

#include "core/explain/variants/Key.h"
#include "core/grading/marking/Marking.h"
#include "tests/support/Group.h"
#include <QTemporaryDir>
#include <cstdio>

using namespace maximin;

namespace {

void handOut(VariantKind kind, KeyDetail detail)
{
    const Voice voice(Language::Russian);
    const Deal dealt = deal({.count = 30, .tasks = {{.request = {.rows = 4, .columns = 5, .kind = kind}}}}, {}).value();
    for (const Report& report : {taskSheet(voice, dealt, SheetStyle::Compact), variantKey(voice, dealt, detail)}) {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        formatByExtension(u"pdf")->write(report, file, {});
    }
}

bool marksRightly(int students)
{
    const Deal dealt =
        deal({.students = test::Group::names(students), .tasks = {{}, {.asked = {"iterations"}, .steps = 20}}}, {})
            .value();
    const QTemporaryDir folder;
    const auto expected = test::Group(dealt).handIn(folder.path());
    std::vector<MarkedWork> works;
    const double time = test::medianMilliseconds(
        3, [&] { works = markWorks(folder.path(), deal(dealt.assignment, {}).value(), examinerIn(Voice())).value(); });
    std::printf("%d works of two tasks dealt again and marked: %.0f ms, peak memory %ld MB\n", students, time,
                test::peakMegabytes());
    for (std::size_t k = 0; k < std::min(works.size(), expected.size()); ++k) {
        if (works[k].verdict() != expected[k].verdict)
            std::printf("Work %zu has verdict %d, not %d\n", k, static_cast<int>(works[k].verdict()),
                        static_cast<int>(expected[k].verdict));
    }
    return std::ranges::equal(works, expected, {}, &MarkedWork::verdict, &test::Group::Outcome::verdict);
}

/// With no matrix, only its sums tell whose an unnamed table is.
bool marksBareTables(int students, bool areNamed)
{
    const Deal dealt =
        deal({.students = test::Group::names(students), .count = 1, .tasks = {{.asked = {"iterations"}, .steps = 20}}},
             {})
            .value();
    const QTemporaryDir folder;
    Dice dice(1);
    for (int k = 0; k < students; ++k) {
        test::StudentTable table(dealt.games[k].front().game(), dice);
        table.columns = quantitiesOf(TableLayout::Table10, dealt.games[k].front().game());
        if (QFile file(folder.filePath((areNamed ? dealt.student(k) : QString::number(k)) + ".txt"));
            file.open(QIODevice::WriteOnly))
            file.write(table.lines(20).join(u'\n').toUtf8());
    }
    std::vector<MarkedWork> works;
    const double time =
        test::millisecondsOf([&] { works = markWorks(folder.path(), dealt, examinerIn(Voice())).value(); });
    const auto missing = std::ranges::count(works, Verdict::Missing, &MarkedWork::verdict);
    std::printf("%d %s bare tables marked: %.0f ms, peak memory %ld MB, %td left without an owner\n", students,
                areNamed ? "named" : "unnamed", time, test::peakMegabytes(), missing);
    std::fflush(stdout);
    return missing == 0;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    bool isRight = true;
    for (const int students : {8, 32, 300}) {
        for (const bool areNamed : {true, false})
            isRight = marksBareTables(students, areNamed) && isRight;
    }
    for (const auto& kind : {std::pair{VariantKind::Saddle, "saddle"}, std::pair{VariantKind::Mixed, "mixed"},
                             std::pair{VariantKind::Graphical, "graphical"}}) {
        const double answers = test::medianMilliseconds(3, [&] { handOut(kind.first, KeyDetail::Answers); });
        const double workings = test::millisecondsOf([&] { handOut(kind.first, KeyDetail::Workings); });
        std::printf("30 %s variants of 4×5, tasks and key as PDF: %.0f ms with answers, %.0f ms with workings\n",
                    kind.second, answers, workings);
    }
    return marksRightly(30) && marksRightly(300) && isRight ? 0 : 1;
}
