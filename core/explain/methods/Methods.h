#pragma once

#include "core/explain/working/Presenters.h"
#include "core/explain/working/Results.h"

namespace maximin {

/// A row of the one table that the Solution tab, the report, the lecture, the task sheet, the key, marking, the command
/// line and the project file share.
struct Method {
    /// What the Solution tab needs for it. `None` keeps it off that tab.
    enum class Subject { None, Game, Mixtures, Program };
    /// `Usual` puts it in while nobody has said what is asked.
    enum class Fit { None, Possible, Usual };

    QString name;
    std::optional<GameKind> kind; ///< Nothing for a row of every kind
    Text (*title)(const Voice& voice) = nullptr;
    Subject subject = Subject::None;
    Fit (*fit)(const Task& task) = [](const Task&) { return Fit::Possible; };
    /// What a student is told to do. Null if it goes without saying.
    Text (*request)(const Voice& voice, const Task& task) = nullptr;
    /// Null for a row that only stands for its `parts`, or for all the usual rows if it has none.
    Lesson (*work)(Working& working) = nullptr;
    std::function<Results(Working& working)> results;
    /// The rows that make its whole working when it is chosen alone. Empty for itself.
    QStringList parts;
    bool isExact = false; ///< The check and the answer wait for it
    /// Whether the Solution tab and `solve` write its working out.
    bool (*isWrittenOut)(const Game& game) = [](const Game&) { return true; };
    bool answersAnyGame = false;                     ///< `solve` then gives the answer alone
    Fit (*fitInLecture)(const Task& task) = nullptr; ///< Null for `fit`, if it is on the Solution tab
    void (*present)(LectureDraft& draft) = nullptr;  ///< Null for a slide a step
};

/// In the order of a textbook.
[[nodiscard]] const std::vector<Method>& methodTable();
[[nodiscard]] std::vector<const Method*> methodsOf(GameKind kind);
/// Null if there is none.
[[nodiscard]] const Method* methodNamed(const QString& name, GameKind kind);
/// Those of the Solution tab, with the shortest way or the whole working first.
[[nodiscard]] std::vector<const Method*> methodsOnScreen(GameKind kind);
[[nodiscard]] const Method& methodOnScreen(const Task& task);
/// The rows that make the method's whole working.
[[nodiscard]] QStringList partsOf(const Method& method, const Task& task);

/// Those of `chosen` that fit, and each other method that fits after the one that comes before it in the table.
[[nodiscard]] std::vector<const Method*> withOthersInPlace(std::vector<const Method*> chosen, const Task& task,
                                                           Method::Fit (*fit)(const Method&, const Task&));

/// What the task asks, or else the usual parts with the method on the screen. It may name rows that do not fit the
/// game.
[[nodiscard]] QStringList askedOf(const Task& task);
/// `methods` between the statement and the conclusions.
[[nodiscard]] QStringList withTaskParts(const QStringList& methods);

/// All that is asked, in words.
[[nodiscard]] Text requestOf(const Voice& voice, const Task& task);
/// What the asked methods find for people to see, each thing once.
[[nodiscard]] Results resultsOf(const Voice& voice, const Task& task, const Watch& watch = {});
/// The same without the labels, for marking.
[[nodiscard]] std::vector<Result> askedResults(const Task& task, const Watch& watch);

/// The working of each of `working.methods` that fits, by name. The check and the answer end the last exact one.
[[nodiscard]] std::vector<std::pair<QString, Lesson>> workThrough(Working& working);
/// The whole working of the method on the screen.
[[nodiscard]] Lesson teach(const Voice& voice, const Task& task, const Watch& watch = {});

} // namespace maximin
