#pragma once

namespace maximin {

/// What the mixed strategies are called.
enum class MixtureLetters { PQ, XY, SaSb };
/// What the pure strategies are called: A₁ and B₁, or x₁ and y₁.
enum class StrategyLetters { AB, XY };
/// Whose probability runs along the picture's axis.
enum class AxisProbability { Second, First };
/// What the payoffs are made before the game becomes a linear program.
enum class PayoffShift { Positive, NonNegative };
/// A condensed tableau has columns for the free variables only.
enum class TableauForm { Full, Condensed };
enum class WorkedPrograms { OfB, Both };

/// How a textbook writes a solution out.
struct WorkingStyle {
    MixtureLetters mixtures = MixtureLetters::PQ;
    StrategyLetters strategies = StrategyLetters::AB;
    AxisProbability axis = AxisProbability::Second;
    PayoffShift shift = PayoffShift::Positive;
    TableauForm tableau = TableauForm::Full;
    WorkedPrograms programs = WorkedPrograms::OfB;

    bool operator==(const WorkingStyle&) const = default;
};

} // namespace maximin
