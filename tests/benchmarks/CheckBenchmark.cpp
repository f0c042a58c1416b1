#include "core/explain/document/FullReport.h"
#include "core/export/Formats.h"
#include "core/export/pdf/Pages.h"
#include "core/grading/check/Work.h"
#include "tests/benchmarks/Timing.h"
#include "tests/support/Games.h"

#include <QBuffer>
#include <QGuiApplication>

#include "core/explain/iterations/IterationTable.h"

using namespace maximin;

namespace {

QByteArray fileOf(const Report& report, QStringView extension)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    formatByExtension(extension)->write(report, buffer, {});
    return buffer.data();
}

/// Negative if the work is not found right.
double timeCheck(const QByteArray& bytes, const CheckRequest& request, std::size_t rows)
{
    bool isRight = true;
    const double time = test::medianMilliseconds(3, [&] {
        const auto work = checkWork(bytes, request);
        isRight = isRight && work && work->tasks.front().isRight() && work->tasks.front().table &&
                  work->tasks.front().table->rowsChecked == rows;
    });
    return isRight ? time : -1;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const Voice voice(Language::Russian);
    const Problem problem(gameOf("9 2 6 / 3 10 5 / 5 4 11"));
    const IterationRun run = IterationRun(problem.game(), {}).playedTo({100'000});
    const QByteArray table =
        fileOf({voice, {}, {iterationTable(voice, run, TableLayout::WithError, Spelling::Decimal)}}, u"csv");
    double least = timeCheck(table, {problem}, 100'000);
    std::printf("Table of 100,000 rows: %.0f ms, peak memory %ld MB\n", least, test::peakMegabytes());

    const Report report = composeReport(
        voice, Project(Task{.problem = problem, .experiments = {{.seed = 2}}, .position = {.steps = 600}}));
    for (const QString extension : {"docx", "pdf"}) {
        const double time = timeCheck(fileOf(report, extension), {}, 600);
        least = std::min(least, time);
        std::printf("Report of %d pages as %s: %.0f ms\n", Pages(report).count(), qPrintable(extension), time);
    }
    return least < 0 ? 1 : 0;
}
