#pragma once

#include "core/games/read/GameReader.h"
#include "tests/journeys/Desktop.h"
#include "tests/support/Games.h"

#include <QCoreApplication>

/// The journey ends at a step that fails, and says which window had the keyboard.
#define STEP(done) QVERIFY2(done, qPrintable("In the window “" + journey.title() + "” " + journey.failure()))
#define AWAIT(condition) STEP(maximin::test::eventually([&] { return condition; }))

namespace maximin::test {

/// A person at a desktop with Maximin on it. Each step waits for what that person would see.
class Journey : public Desktop {
public:
    /// In English, with the file if one is named.
    [[nodiscard]] bool launch(const QString& file = {})
    {
        QStringList arguments{"--lang", "en"};
        if (!file.isEmpty())
            arguments << path(file);
        const QString built = QCoreApplication::applicationDirPath() + "/maximin";
        program = &start(qEnvironmentVariable("MAXIMIN_PROGRAM", built), arguments);
        return failure().isEmpty() && program->waitForStarted() && activate(*program) && sees(file);
    }

    [[nodiscard]] bool quit()
    {
        press("ctrl+q");
        return eventually([this] { return program->state() == QProcess::NotRunning; }) &&
               program->exitStatus() == QProcess::NormalExit && program->exitCode() == 0;
    }

    /// Waits for a window whose title has these words.
    [[nodiscard]] bool sees(const QString& words)
    {
        return eventually([&] { return title().contains(words); });
    }

    [[nodiscard]] bool isInMainWindow() { return title().endsWith("— Maximin") || title().endsWith("— Максимин"); }
    [[nodiscard]] bool isInDialog() { return !isInMainWindow() && !title().isEmpty(); }

    /// Opens a dialog with `chords`, and leaves it with `answer`.
    [[nodiscard]] bool visit(const QString& chords, const QString& dialog, const QString& answer)
    {
        press(chords);
        if (!sees(dialog))
            return false;
        press(answer);
        return eventually([this] { return isInMainWindow(); });
    }

    /// The first Ctrl+S, which asks for a name.
    [[nodiscard]] bool saveAs(const QString& name)
    {
        press("ctrl+s");
        if (!sees("Save the project"))
            return false;
        type(name);
        press("Enter");
        return sees(".maximin — Maximin");
    }

    /// An empty project if the file cannot be read.
    [[nodiscard]] Project project(const QString& file) const
    {
        const auto read = readGameFile(path(file));
        return read ? read->project : Project();
    }

    [[nodiscard]] QString payoffs(const QString& file) const { return spelled(project(file).task().problem.game()); }

    /// The table in view. Copying is done in the background, so this may be that of an earlier call.
    [[nodiscard]] QString copiedTable()
    {
        press("ctrl+shift+c");
        return clipboard().simplified();
    }

    QProcess* program = nullptr; ///< The one launched last
};

} // namespace maximin::test
