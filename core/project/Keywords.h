#pragma once

#include "core/math/Problem.h"
#include "core/math/iterations/IterationSettings.h"
#include "core/math/methods/WorkingStyle.h"
#include "core/math/nature/Criteria.h"
#include "core/math/variants/Variants.h"
#include "core/project/HandWork.h"

#include <QStringList>

#include <array>

namespace maximin {

/// The words for a setting's values, the same in project files and on the command line.
template <typename Value, std::size_t count>
struct Keywords {
    std::array<const char*, count> words; ///< In the order of the enumeration

    [[nodiscard]] QString wordFor(Value value) const { return words[static_cast<std::size_t>(value)]; }
    [[nodiscard]] QStringList all() const { return {words.begin(), words.end()}; }

    [[nodiscard]] std::optional<Value> valueOf(const QString& word) const
    {
        const qsizetype place = all().indexOf(word);
        return place < 0 ? std::nullopt : std::optional(static_cast<Value>(place));
    }
};

inline constexpr Keywords<Scheme, 3> schemeWords{{"alternating", "simultaneous", "alternating-b"}};
inline constexpr Keywords<Start, 3> startWords{{"given", "maximin", "random"}};
inline constexpr Keywords<TieRule, 5> tieWords{{"first", "last", "keep", "switch", "random"}};
inline constexpr Keywords<TableLayout, 3> layoutWords{{"table10", "bounds", "error"}};
inline constexpr Keywords<StopRule, 2> stopWords{{"best", "step"}};
inline constexpr Keywords<MixtureLetters, 3> mixtureWords{{"pq", "xy", "sa-sb"}};
inline constexpr Keywords<StrategyLetters, 2> strategyWords{{"ab", "xy"}};
inline constexpr Keywords<AxisProbability, 2> axisWords{{"second", "first"}};
inline constexpr Keywords<PayoffShift, 2> shiftWords{{"positive", "non-negative"}};
inline constexpr Keywords<TableauForm, 2> tableauWords{{"full", "condensed"}};
inline constexpr Keywords<WorkedPrograms, 2> programWords{{"b", "both"}};
inline constexpr Keywords<VariantKind, 3> variantKindWords{{"saddle", "mixed", "graphical"}};
inline constexpr Keywords<ByHand, 3> byHandWords{{"no", "feedback", "no-feedback"}};
inline constexpr Keywords<Criterion, 7> criterionWords{
    {"wald", "maximax", "hurwicz", "laplace", "bayes", "hodges-lehmann", "savage"}};
inline constexpr Keywords<GameKind, 3> gameKindWords{{"zero-sum", "nature", "bimatrix"}};

} // namespace maximin
