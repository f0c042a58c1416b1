#include "tests/benchmarks/Timing.h"
#include "tests/support/Games.h"
#include "tests/support/Window.h"
#include "ui/panels/common/TableView.h"

#include <QProcess>

#include <cstdio>

using namespace maximin;

namespace {

/// Does what the product's `main` does, and leaves once the window is painted with its table and answer.
[[noreturn]] void launch()
{
    const test::Window window;
    std::_Exit(window.workspace.play.currentStep() == 10 && window.workspace.solver.solution() ? 0 : 1);
}

bool timeLaunch()
{
    bool worked = true;
    const double time = test::medianMilliseconds(
        9, [&] { worked = QProcess::execute(QApplication::applicationFilePath(), {"launch"}) == 0 && worked; });
    std::printf("Launch to the first painted window: %.0f ms\n", time);
    return worked;
}

void timeEdits()
{
    test::Window window;
    Dice dice(1);
    window.load(randomGame(dice, 20, 20, 99));
    window.workspace.play.playTo(20'000);
    window.settle();
    QAbstractItemModel& grid = *window.find<QTableView>("grid").model();
    const double time = test::medianMilliseconds(41, [&] {
        grid.setData(grid.index(dice.between(0, 19), dice.between(0, 19)), QString::number(dice.between(-99, 99)));
        window.settle();
    });
    std::printf("Edit of a 20×20 game at 20,000 steps to repainted views: %.1f ms\n", time);

    window.workspace.play.playTo(1'000'000);
    window.settle();
    auto& table = window.find<TableView>("iterationTable");
    const double jump = test::medianMilliseconds(41, [&] {
        table.scrollToRow(dice.between(0, 1'000'000));
        window.settle();
    });
    std::printf("Scroll to a random one of 1,000,000 rows, repainted: %.1f ms\n", jump);
}

} // namespace

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme();
    if (QApplication::arguments().contains("launch"))
        launch();
    timeEdits();
    return timeLaunch() ? 0 : 1;
}
