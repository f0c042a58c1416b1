#pragma once

#include "core/documents/contents/Contents.h"
#include "core/grading/Item.h"
#include "core/grading/check/TableError.h"
#include "core/math/check/CheckedTable.h"
#include <span>

namespace maximin {

/// α, β, v, p or q, as a work states it outside its table.
struct StatedAnswer {
    enum class Kind { Alpha, Beta, Value, MixtureOfA, MixtureOfB };

    Kind kind = Kind::Alpha;
    QString text; ///< As written
    Place place;
    Vector found;
    Vector expected; ///< For a mixture, one of the optimal ones
    bool isRight = false;
    std::size_t firstLine = 0; ///< Among the lines of its source; in a `CheckedTask`, of the document
    std::size_t endLine = 0;
};

/// "alpha", "beta", "v", "p" or "q".
[[nodiscard]] QString nameOf(StatedAnswer::Kind kind);

struct AnswerSource {
    std::span<const ContentLine> lines;
    const CheckedTable* table = nullptr; ///< What it arrives at counts as right too
    bool stacksFractions = false;        ///< In a PDF, a whole number may be half of a fraction
    std::optional<std::size_t> gameLine; ///< Where the matrix stands, if the game is the work's own
    std::size_t lastNearLine = 0;        ///< Past it, only what is headed "Answer" is sure to be of that game
    bool hasStrangeTable = false;        ///< A table fits no matrix, so the true one may have been missed
    std::vector<std::pair<std::size_t, const Game*>> laterGames; ///< Other matrices, with their lines
};

/// At most one of each kind, and only those that are stated plainly. Doubtful ones are added to `passedOver`.
[[nodiscard]] std::vector<StatedAnswer> checkAnswers(const AnswerSource& source, const Game& game,
                                                     std::vector<TableError>& passedOver, const Watch& watch);

/// One item for each asked result that is not a working, in their order. Its lines are counted within `source.lines`.
[[nodiscard]] std::vector<Item> judgeClaims(const AnswerSource& source, const Problem& problem,
                                            const std::vector<Result>& asked, const Watch& watch);

} // namespace maximin
