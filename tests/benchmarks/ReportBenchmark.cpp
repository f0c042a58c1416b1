#include "core/explain/document/FullReport.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/export/Formats.h"
#include "tests/benchmarks/Timing.h"
#include "tests/support/Games.h"

#include <QGuiApplication>
#include <QTemporaryFile>

#include "core/project/file/Examples.h"
#include <cstdio>
#include <sys/resource.h>

using namespace maximin;

namespace {

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

void writeOut(const Format& format, const Report& report)
{
    QTemporaryFile file;
    if (!file.open())
        qFatal("no scratch file");
    format.write(report, file, {});
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const Voice voice(Language::Russian);
    for (const StepCount rows : {10'000, 1'000'000}) {
        const Table table = iterationTable(voice, IterationRun(edwardAndFiona(), {}).playedTo({rows}),
                                           TableLayout::Table10, Spelling::Decimal);
        const double time = test::millisecondsOf([&] { writeOut(*formatByExtension(u"csv"), {voice, {}, {table}}); });
        std::printf("CSV of %lld rows: %.0f ms, peak memory %ld MB\n", static_cast<long long>(rows), time,
                    peakMegabytes());
    }
    Project lab = loadExample("lab-two-tasks", "ru").value();
    lab.tasks.push_back(loadExample("lab-brown-robinson", "ru")->task());
    for (const Format& format : formats()) {
        if (format.holds == Format::Holds::Report)
            std::printf("Report of three tasks as %s: %.0f ms\n", qPrintable(format.extension),
                        test::medianMilliseconds(3, [&] { writeOut(format, composeReport(voice, lab)); }));
    }
    Dice dice(1);
    const Game game = randomGame(dice, 4, 6, 9);
    for (const Format& format : formats()) {
        if (format.holds != Format::Holds::Report)
            continue;
        const double time = test::medianMilliseconds(3, [&] {
            writeOut(format,
                     composeReport(voice, Project(Task{.problem = Problem(game), .position = {.steps = 1000}})));
        });
        std::printf("Full report of a 4×6 game with 1,000 rows as %s: %.0f ms\n", qPrintable(format.extension), time);
    }
}
