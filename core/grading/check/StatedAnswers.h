#pragma once

#include "core/documents/contents/Contents.h"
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
};

/// "alpha", "beta", "v", "p" or "q".
[[nodiscard]] QString nameOf(StatedAnswer::Kind kind);

struct AnswerSource {
    std::span<const ContentLine> lines;
    const CheckedTable* table = nullptr; ///< What it arrives at counts as right too
    bool stacksFractions = false;        ///< In a PDF, a whole number may be half of a fraction
};

/// At most one of each kind, and only those that are stated plainly.
[[nodiscard]] std::vector<StatedAnswer> checkAnswers(const AnswerSource& source, const Game& game, const Watch& watch);

} // namespace maximin
