#pragma once

#include "core/grading/check/StatedAnswers.h"

namespace maximin {

/// What some words of a work say of one result, be it right or wrong.
struct Claim {
    using Figures = std::vector<WrittenCell>;

    StatedAnswer::Kind kind = StatedAnswer::Kind::Alpha;
    std::size_t line = 0;
    QString name;               ///< As written
    QString text;               ///< What follows the name
    std::vector<Figures> links; ///< "v = 13/11 ≈ 1.18" has two, and holds if either does
    bool isFinal = false;       ///< It stands under "Answer"
    bool isListed = false;      ///< Entry by entry, as p1 = 0.4, p2 = 0.6
};

/// In reading order. A mixture counts only if it has the size that `game` asks for.
[[nodiscard]] std::vector<Claim> findClaims(ContentLines lines, const Game& game, const Watch& watch);

[[nodiscard]] Vector valuesOf(const Claim::Figures& figures);
/// How far the figures may be from what they stand for, if they are rounded or cut off.
[[nodiscard]] Rational slackOf(const Claim::Figures& figures);

} // namespace maximin
