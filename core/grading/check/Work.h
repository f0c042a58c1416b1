#pragma once

#include "core/documents/contents/FileFormat.h"
#include "core/games/search/Matrices.h"
#include "core/grading/check/ColumnMapping.h"
#include "core/grading/check/StatedAnswers.h"
#include "core/grading/check/TableError.h"
#include "core/project/Task.h"

namespace maximin {

/// A game of a student's work, with what the work says of it.
struct CheckedTask {
    int number = 1; ///< Of the task in the work
    Problem problem;
    std::shared_ptr<const CheckedTable> table; ///< Null if the task has none
    QStringList headings;                      ///< Of the table's columns, as written
    std::vector<StatedAnswer> answers;
    bool matchesGame = false;  ///< The table's figures show that it is of this game
    std::size_t tableLine = 0; ///< In the document's contents
    std::size_t tableEndLine = 0;
    Place tablePlace;

    [[nodiscard]] bool isRight() const;
};

struct CheckedWork {
    std::vector<CheckedTask> tasks;     ///< A task with several tables is listed once for each
    std::vector<TableError> passedOver; ///< Blocks of figures and answers that got no verdict

    [[nodiscard]] bool isRight() const;
};

struct CheckRequest {
    std::optional<Problem> game;    ///< Without it, each table's game is looked for in the work
    TableReading reading;           ///< What it states is binding
    TieRule ties = TieRule::Random; ///< Binding together with a scheme; the random rule allows any choice

    bool operator==(const CheckRequest&) const = default;
};

/// A document of any format, with the blocks of figures in each of its tasks.
struct Work {
    Contents contents;
    std::vector<DocumentTask> tasks;
    std::vector<std::vector<StepRows>> blocks; ///< By task
    bool isPdf = false;

    /// What each block holds as a table of a named game, by the block's task and its place there. Marking asks twice:
    /// for the work's owner, then for its mark. So a work belongs to one thread.
    using Mappings = std::map<std::pair<std::size_t, std::size_t>, std::optional<ColumnMapping>>;
    mutable std::vector<std::pair<Problem, Mappings>> knownMappings;
};

[[nodiscard]] Expected<Work, TableError> readWork(const IdentifiedFile& file, const Watch& watch = {});

/// Finds the games, the iteration tables and the answers, and checks them. At least one task is returned.
[[nodiscard]] Expected<CheckedWork, TableError> checkWork(const Work& work, const CheckRequest& request,
                                                          const Watch& watch = {});
[[nodiscard]] Expected<CheckedWork, TableError> checkWork(QByteArrayView bytes, const CheckRequest& request,
                                                          const Watch& watch = {});

/// Whether the figures of some table show that it is of this game.
[[nodiscard]] bool holdsTableOf(const Work& work, const Problem& problem, const Watch& watch = {});

[[nodiscard]] Expected<QByteArray, TableError> loadWorkFile(const QString& path);

} // namespace maximin
