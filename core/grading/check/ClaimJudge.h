#pragma once

#include "core/grading/check/Claims.h"
#include "core/math/Mixture.h"
#include "core/math/check/Track.h"

namespace maximin {

/// How written figures agree with what they stand for.
enum class Agreement {
    None,
    Near,   ///< Within a unit of the last place; or a chain of which only some links hold
    Coarse, ///< Rounded or cut, but to one place
    Full
};

/// With these very numbers. Figures past them, or numbers past the figures, are left out.
[[nodiscard]] Agreement agreementWith(const Claim& claim, const Vector& numbers);

/// Holds claims of α, β, v, p and q against a zero-sum game.
class ClaimJudge {
public:
    ClaimJudge(const Game& game, const Watch& watch);

    /// For a mixture, one of the optimal ones.
    [[nodiscard]] Vector expected(const QString& result) const;
    /// Takes the claim for one of that result. Any optimal strategy will do.
    [[nodiscard]] Agreement exactly(const Claim& claim, const QString& result) const;
    /// With the frequencies, or any bound or mean, that the play has reached.
    [[nodiscard]] Agreement asPlayed(const Claim& claim, const Track& play) const;
    /// Whether it misses the value by at most this share of the payoffs' spread.
    [[nodiscard]] bool isWithin(const Claim& claim, const Rational& share) const;

private:
    const Game& game_;
    const Watch& watch_;
    PerPlayer<Rational> bounds_;
    Solution solution_;
};

} // namespace maximin
