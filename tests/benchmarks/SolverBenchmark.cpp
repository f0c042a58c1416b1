#include "tests/benchmarks/Timing.h"
#include "tests/support/Games.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cstdio>
#include <sys/resource.h>

using namespace maximin;

namespace {

/// Whole processes on one game, in a folder of their own.
class Race {
public:
    explicit Race(int size)
    {
        Dice dice(size);
        QFile file(folder_.filePath("game.txt"));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("no scratch file");
        file.write(spelled(randomGame(dice, size, size, 99)).replace(" / ", "\n").toLatin1());
        file.close();
        const QString ours = QCoreApplication::applicationDirPath() + "/maximin-cli";
        QByteArray answer;
        time_ =
            test::medianMilliseconds(size < 1000 ? 3 : 1, [&] { answer = run(ours, "solve game.txt --format json"); });
        value_ = vectorOf(QJsonDocument::fromJson(answer)["value"].toString()).at(0);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        std::printf("Exact %d×%d: %.0f ms; no process so far took more than %ld MB\n", size, size, time_,
                    usage.ru_maxrss / 1024);
        std::fflush(stdout);
        if (size < 1000)
            run(ours, "convert game.txt -o game.lp");
    }

    /// The peer writes its result to out.txt, where `pattern` finds the value. Returns whether that agrees.
    bool against(const QString& program, const QString& arguments, const QString& pattern)
    {
        const double time = test::millisecondsOf([&] { run(program, arguments); });
        QFile file(folder_.filePath("out.txt"));
        const QString found =
            QRegularExpression(pattern).match(file.open(QIODevice::ReadOnly) ? file.readAll() : "").captured(1);
        file.remove();
        const bool agrees = found.contains(u'/')
                                ? vectorOf(found).front() == value_
                                : !found.isEmpty() && std::abs(found.toDouble() - value_.toDouble()) < 1e-7;
        std::printf("  %s %s: %.0f ms, %.1f× our time%s\n", qPrintable(program), qPrintable(arguments), time,
                    time / time_, agrees ? "" : "  THE ANSWERS DIFFER");
        std::fflush(stdout);
        return agrees;
    }

private:
    QByteArray run(const QString& program, const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments.split(u' '));
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    QTemporaryDir folder_;
    double time_ = 0;
    Rational value_;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString glpkValue = R"(Objective: +\S+ = (\S+))";
    Race small(200);
    bool agree = small.against("glpsol", "--lp game.lp --xcheck -o out.txt", glpkValue);
    agree = small.against("esolver", "-L -O out.txt game.lp", R"(Value = (\S+))") && agree;
    agree = Race(400).against("glpsol", "--lp game.lp -o out.txt", glpkValue) && agree;
    const Race largest(1000);
    return agree ? 0 : 1;
}
