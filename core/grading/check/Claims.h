#pragma once

#include "core/documents/ContentLine.h"
#include "core/math/Watch.h"
#include "core/math/check/WrittenTable.h"

namespace maximin {

/// What some words of a work say of one result, be it right or wrong.
struct Claim {
    using Figures = std::vector<WrittenCell>;

    QString result; ///< The name of a `Result`; "v" for the value and for its estimates alike
    QString name;   ///< As written
    QString text;   ///< What follows the name
    std::size_t line = 0;
    std::size_t endLine = 0;
    qsizetype from = 0; ///< In the `ClaimText`
    qsizetype to = 0;
    std::vector<Figures> links; ///< "v = 13/11 ≈ 1.18" has two. None if its figures were not understood
    std::vector<Cell> choices;  ///< Sorted; of a strategy, only the row counts
    int answer = 0;             ///< The number of the part headed "Answer" in which it stands, if any
    bool isListed = false;      ///< Entry by entry, as p1 = 0.4, p2 = 0.6
    bool isRough = false;       ///< It begins with ≈
    bool isLoose = false;       ///< It can be read another way, so it cannot be blamed
    bool followsDash = false;   ///< That may be its minus, or its minus a dash

    [[nodiscard]] bool isMixture() const { return result == u"p" || result == u"q"; }
    [[nodiscard]] Player player() const { return result == u"q" ? Player::B : Player::A; }
};

/// In reading order.
[[nodiscard]] std::vector<Claim> findClaims(ContentLines lines, const Game& game, const Watch& watch);

[[nodiscard]] Vector valuesOf(const Claim::Figures& figures);

} // namespace maximin
