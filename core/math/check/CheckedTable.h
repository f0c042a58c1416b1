#pragma once

#include "core/math/check/Track.h"
#include <memory>

namespace maximin {

/// A cell that differs from the right table.
struct Finding {
    enum class Kind {
        New,
        Inherited, ///< It follows rightly from wrong cells
        CutOff     ///< Its last digit is cut off, not rounded; this is no mistake
    };

    Kind kind = Kind::New;
    StepCount step = 0;
    int column = 0;
    Rational expected;  ///< In the right table, which breaks ties as the student does
    Derivation working; ///< From the student's own figures
};

struct CheckedTable {
    WrittenTable table;
    Scheme scheme = Scheme::Alternating;
    std::vector<Finding> findings; ///< In reading order
    OwnMoves moves;                ///< Of the steps before the first wrong choice or dots
    /// Another reading, which goes wrong sooner but has just one new mistake. Null if there is none.
    std::shared_ptr<const CheckedTable> rival;
    /// Those that explain every tie in `moves`, in the order of the enumeration. Nothing if no tie arose.
    std::optional<std::vector<TieRule>> tieRules;
    /// Steps after dots whose sums were taken on trust, since the steps left out could not be played again.
    std::vector<StepCount> trustedSteps;
    std::size_t rowsChecked = 0;    ///< All, unless a table without sums cannot be followed past its dots
    std::optional<Track> lastState; ///< By the student's own figures
    std::int64_t unlisted = 0;      ///< Findings past `mostFindings`

    static constexpr std::size_t mostFindings = 100'000;

    [[nodiscard]] std::int64_t count(Finding::Kind kind) const;
    /// The first new mistake; null if the table is right.
    [[nodiscard]] const Finding* firstMistake() const;
    /// Only for a table that holds its `rows`.
    [[nodiscard]] const WrittenCell& cellOf(const Finding& finding) const;
};

/// Marks the reading and the scheme under which the table stays right the longest; at a tie, those with the fewest
/// new mistakes, and then the earlier ones. There must be at least one of each.
[[nodiscard]] CheckedTable checkTable(const Game& game, const std::vector<WrittenTable>& readings,
                                      const std::vector<Scheme>& schemes = {std::begin(allSchemes),
                                                                            std::end(allSchemes)},
                                      const Watch& watch = {});

/// Under one scheme and, unless it is random, one tie rule. A tie broken otherwise is a mistake.
[[nodiscard]] CheckedTable checkTable(const Game& game, const WrittenTable& table, Scheme scheme, TieRule ties,
                                      const Watch& watch = {});

} // namespace maximin
