#include "core/games/read/GameReader.h"
#include "core/games/write/GameFormats.h"
#include "tests/benchmarks/Timing.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace maximin;

namespace {

/// Whole numbers from −99 to 99, and halves in every tenth cell.
Payoff payoffAt(int row, int column)
{
    const int number = (row * 7919 + column * 104'729 + row * column) % 199 - 99;
    return {Rational(number) / ((row + column) % 10 == 0 ? 2 : 1)};
}

Project sampleOf(int size)
{
    std::vector<std::vector<Payoff>> rows(size);
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j)
            rows[i].push_back(payoffAt(i, j));
    }
    return Project(Task{Problem(std::move(rows))});
}

bool isSample(const Problem& problem, int size)
{
    bool same = problem.game().rows() == size && problem.game().columns() == size;
    for (int k = 0; same && k < size * size; ++k)
        same = problem.payoff({k / size, k % size}).value == payoffAt(k / size, k % size).value;
    return same;
}

/// Of the whole process; 0 on a system that does not tell.
double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString(status.readAll()) : QString();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

bool timeReading(const QString& path, int size)
{
    Expected<ImportedGame, ReadError> game = failure(ReadError{});
    const double time = test::millisecondsOf([&] { game = readGameFile(path); });
    const double memory = peakMegabytes();
    const bool right = game && isSample(game->project.task().problem, size);
    std::printf("Reading %4d×%-4d %-8s %7.0f ms %6.2f µs per cell %5.0f MB%s\n", size, size,
                qPrintable(path.section(u'.', -1)), time, 1000 * time / size / size, memory, right ? "" : "  WRONG");
    return right;
}

/// A process for each read, so that its peak memory is that read's own.
bool timeInChild(const Project& project, const QString& extension)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("game." + extension));
    if (!file.open(QIODevice::WriteOnly))
        return false;
    gameFormatByExtension(extension)->write(project, file, {});
    file.close();
    return QProcess::execute(QCoreApplication::applicationFilePath(),
                             {file.fileName(), QString::number(project.task().problem.game().rows())}) == 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3)
        return timeReading(arguments[1], arguments[2].toInt()) ? 0 : 1;
    bool right = true;
    for (const int size : {250, 500, 1000}) {
        const Project project = sampleOf(size);
        for (const char* extension : {"txt", "csv", "maximin", "xlsx"})
            right = timeInChild(project, extension) && right;
    }
    return right ? 0 : 1;
}
