#pragma once

#include "core/explain/Lesson.h"
#include "core/explain/topics/Topics.h"
#include "core/math/methods/ShortestWay.h"
#include "core/project/Task.h"

namespace maximin {

/// A row of the table that the Solution tab, the command line and the project file share.
struct Method {
    enum class Subject { Game, Mixtures, Program };

    QString name;
    Text (*title)(const Voice& voice);
    Lesson (*work)(const Voice& voice, const Task& task, const Watch& watch);
    /// The sections of a report that hold the same working.
    QStringList sections;
    Subject subject = Subject::Game;
    /// Whether the working of this game is short enough to be written out at all.
    bool (*fits)(const Game& game) = hasWrittenWorking;
    const TopicPart* part = nullptr; ///< Of a game that is not zero-sum
};

/// The shortest way, or the whole working, first.
[[nodiscard]] const std::vector<Method>& methods(GameKind kind = GameKind::ZeroSum);
/// The first if no method has this name.
[[nodiscard]] const Method& methodNamed(const QString& name, GameKind kind = GameKind::ZeroSum);

/// The whole working of the task's method. If it finds a solution, it ends with the check and the answer.
[[nodiscard]] Lesson teach(const Voice& voice, const Task& task, const Watch& watch = {});

/// Whether the working is short enough to be shown unasked.
[[nodiscard]] inline bool isQuickToRead(const Game& game)
{
    return std::max(game.rows(), game.columns()) <= 10;
}

/// The working of `simplestMethodFor` the scope's game.
[[nodiscard]] Lesson teachSimplest(const Voice& voice, const Scope& scope, const Watch& watch);
/// The task's linear program, or else a small one to start from.
[[nodiscard]] Problem programOf(const Task& task);
/// The experiment's given mixtures, or else the uniform ones.
[[nodiscard]] PerPlayer<Vector> mixturesOf(const Task& task);

} // namespace maximin
