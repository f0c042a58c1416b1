#pragma once

#include "core/explain/Statement.h"
#include "core/explain/iterations/IterationTable.h"
#include "core/explain/methods/Methods.h"
#include "core/export/Formats.h"
#include "tests/support/Games.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace maximin::test {

inline const QStringList awkwardNames{"=1+1", "<b>", "50% & $x_1", "\\input{x}"};

/// One report with every kind of block and formula, awkward names, and a table that runs over a page.
inline Report fixtureReport(Language language)
{
    const Voice voice(language);
    Problem problem(edwardAndFiona());
    for (int k = 0; k < 4; ++k)
        problem.setStrategyName(bothPlayers[k / 2], k % 2, awkwardNames[k].toStdString());
    Report report{voice,
                  QString("R&D <game>"),
                  {Paragraph{awkwardNames.join(' ')}, matrixTable(voice, problem)},
                  TitlePage{{QString("Institute #1")},
                            {QString("Variant 7")},
                            {{QString("Student"), QString("Group_5")}},
                            QString("2026")}};
    for (const auto method : {"exact", "graphical", "inverse"})
        report.blocks += teach(voice, {.problem = problem, .method = method}).blocks();
    report.blocks.emplace_back(iterationTable(voice, IterationRun(problem.game(), {}).playedTo({70}),
                                              TableLayout::Table10, Spelling::Decimal));
    return report;
}

/// A folder in which outside programs read our files back.
class Bench {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    void write(const Report& report, Format::Writer writer, const QString& name) const
    {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        writer(report, file, {});
    }

    [[nodiscard]] QString read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// The program's output. A failure fails the test.
    QString run(const QString& program, QStringList arguments) const
    {
        if (program == "soffice")
            arguments = QStringList{"--headless", "-env:UserInstallation=file://" + path("profile")} + arguments;
        // In the plain C locale of a fresh machine, LibreOffice cannot name a file after a Russian sheet.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments);
        const bool worked =
            process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        const QString output = QString::fromUtf8(process.readAllStandardOutput());
        if (!worked)
            QTest::qFail(qPrintable(program + " failed: " + output.right(2000) + process.readAllStandardError()),
                         __FILE__, __LINE__);
        return output;
    }

private:
    QTemporaryDir folder_;
};

} // namespace maximin::test
