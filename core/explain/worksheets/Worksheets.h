#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "core/project/Task.h"

namespace maximin {

class Replay;

/// A row of the one table that practice, homework by hand, a test, paper and marking share.
struct WorksheetKind {
    static constexpr int mostStrategies = 20;

    QString name;                                     ///< In the project file
    std::optional<GameKind> kind = GameKind::ZeroSum; ///< Nothing for a row of every kind
    Text (*title)(const Voice& voice) = nullptr;
    QStringList methods; ///< The rows of the table of methods that it can stand for
    void (*work)(Replay& replay) = nullptr;
    /// Why it does not suit the game, and what to do. Empty, or null, if it does.
    Text (*obstacle)(const Voice& voice, const Task& task) = nullptr;
};

[[nodiscard]] const std::vector<WorksheetKind>& worksheetTable();
/// Those for its kind of game; the one that builds the matrix only if it has a rule.
[[nodiscard]] std::vector<const WorksheetKind*> worksheetsOf(const Task& task);
/// Null if there is none.
[[nodiscard]] const WorksheetKind* worksheetNamed(const QString& name);
/// For each asked method, the first worksheet that stands for it and suits the game; each once.
[[nodiscard]] std::vector<const WorksheetKind*> worksheetsAsked(const Task& task);

/// Replays the task's own entries. The voice must have the course's conventions. Where the matrix is set to be built,
/// the other worksheets wait for it, and then work on the student's own.
[[nodiscard]] Worksheet workByHand(const Voice& voice, const Task& task, const WorksheetKind& kind);
/// The same with the key in every blank.
[[nodiscard]] Worksheet worksheetKey(const Voice& voice, Task task, const WorksheetKind& kind);
/// Without feedback, as on paper, a step counts once its blanks are filled, whether or not Enter was pressed.
[[nodiscard]] Task asHandedIn(const Voice& voice, Task task);

} // namespace maximin
