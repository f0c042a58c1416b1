#include "core/grading/check/ClaimJudge.h"

#include "core/math/PureAnalysis.h"
#include "core/math/Solver.h"
#include "core/math/methods/ShortestWay.h"

namespace maximin {

namespace {

/// The numbers that some figures may stand for, with both ends.
struct FigureRanges {
    Vector low;
    Vector high;

    FigureRanges(const Claim::Figures& figures, Agreement agreement)
    {
        const int most = std::ranges::max(figures, {}, &WrittenCell::places).places.value_or(0);
        for (const WrittenCell& cell : figures) {
            // The 0 of (0; 0.33; 0.67) may be rounded too.
            const int places = cell.places == 0 && agreement != Agreement::Full ? most : cell.places.value_or(0);
            const Rational unit =
                places < (agreement == Agreement::Full ? 2 : 1) ? Rational() : Rational(1, powerOfTen(places));
            const Rational cut = unit - unit / powerOfTen(30);
            const Rational rounded = agreement == Agreement::Near ? unit : unit / 2;
            low.push_back(*cell.value - (cell.value->sign() <= 0 ? cut : rounded));
            high.push_back(*cell.value + (cell.value->sign() >= 0 ? cut : rounded));
        }
    }

    [[nodiscard]] bool hold(const Vector& numbers) const
    {
        for (std::size_t k = 0; k < std::min(numbers.size(), low.size()); ++k) {
            if (numbers[k] < low[k] || numbers[k] > high[k])
                return false;
        }
        return !numbers.empty();
    }

    /// Whether some numbers in them have this sum with these factors, or else any greater one.
    [[nodiscard]] bool reach(const Vector& factors, const Rational& total, bool mayExceed = false) const
    {
        Rational smallest;
        Rational largest;
        for (std::size_t k = 0; k < factors.size(); ++k) {
            smallest += factors[k] * (factors[k].sign() < 0 ? high[k] : low[k]);
            largest += factors[k] * (factors[k].sign() < 0 ? low[k] : high[k]);
        }
        return largest >= total && (mayExceed || smallest <= total);
    }
};

/// Each condition on the rows' mixture becomes a column of another game, whose value tells whether all can be met.
bool holdOptimum(const FigureRanges& ranges, const Game& side, const Rational& value, const Watch& watch)
{
    for (int reply = 0; reply < side.columns(); ++reply) {
        if (!ranges.reach(side.column(reply), value, true))
            return false;
    }
    std::vector<Vector> rows;
    for (int own = 0; own < side.rows(); ++own) {
        Vector& row = rows.emplace_back(side.row(own));
        for (Rational& payoff : row)
            payoff -= value;
        for (int k = 0; k < side.rows(); ++k)
            row.insert(row.end(), {Rational(k == own ? 1 : 0) - ranges.low[k], ranges.high[k] - (k == own ? 1 : 0)});
    }
    return solve(Game(std::move(rows)), watch).value >= 0;
}

/// A chain holds if a link does, and the others are no worse than coarse.
template <typename Test>
Agreement agreementOfChain(const Claim& claim, const Test& holds)
{
    using enum Agreement;
    Agreement best = None;
    Agreement worst = Full;
    for (const Claim::Figures& link : claim.links) {
        const auto isAt = [&](Agreement agreement) { return holds(FigureRanges(link, agreement)); };
        const Agreement own = isAt(Full) ? Full : !isAt(Near) ? None : isAt(Coarse) ? Coarse : Near;
        best = std::max(best, own);
        worst = std::min(worst, own);
    }
    return worst >= Coarse ? best : std::min(best, Near);
}

} // namespace

Agreement agreementWith(const Claim& claim, const Vector& numbers)
{
    const bool mayGroup = claim.links.size() == 1 && claim.links[0][0].mayGroupThousands && !numbers.empty();
    if (mayGroup && *claim.links[0][0].value * 1000 == numbers.front())
        return Agreement::Full;
    return agreementOfChain(claim, [&](const FigureRanges& ranges) { return ranges.hold(numbers); });
}

ClaimJudge::ClaimJudge(const Game& game, const Watch& watch)
    : game_(game), watch_(watch), solution_(statedSolution(game, watch))
{
    const PureAnalysis pure = analyzePure(game);
    bounds_ = {pure.lowerValue, pure.upperValue};
}

Vector ClaimJudge::expected(const QString& result) const
{
    if (result == u"p" || result == u"q")
        return solution_.strategy[result == u"p" ? Player::A : Player::B];
    return {result == u"alpha" ? bounds_.a : result == u"beta" ? bounds_.b : solution_.value};
}

Agreement ClaimJudge::exactly(const Claim& claim, const QString& result) const
{
    const Vector known = expected(result);
    if (!claim.isMixture())
        return agreementWith(claim, known);
    const Player player = result == u"p" ? Player::A : Player::B;
    return agreementOfChain(claim, [&](const FigureRanges& ranges) {
        return ranges.low.size() == known.size() &&
               (ranges.hold(known) || holdOptimum(ranges, game_.seenBy(player),
                                                  player == Player::A ? solution_.value : -solution_.value, watch_));
    });
}

Agreement ClaimJudge::asPlayed(const Claim& claim, const Track& play) const
{
    using enum Quantity::Kind;
    if (claim.isMixture()) {
        const Player other = opponent(claim.player());
        const int size = game_.strategies(claim.player());
        return agreementOfChain(claim, [&](const FigureRanges& ranges) {
            bool holds = std::ssize(ranges.low) == size && ranges.reach(Vector(size, 1), 1);
            for (int reply = 0; holds && reply < game_.strategies(other); ++reply)
                holds = ranges.reach(game_.payoffsOf(other, reply), play.sums[other][reply] / play.step);
            return holds;
        });
    }
    Agreement best = Agreement::None;
    for (const Quantity::Kind kind : claim.result == u"alpha" ? std::vector{Lower, BestLower}
                                     : claim.result == u"beta"
                                         ? std::vector{Upper, BestUpper}
                                         : std::vector{Lower, BestLower, Upper, BestUpper, Estimate, BestEstimate})
        best = std::max(best, agreementWith(claim, {play.average(kind).result}));
    return best;
}

bool ClaimJudge::isWithin(const Claim& claim, const Rational& share) const
{
    const Rational spread = -game_.fromOtherSide().leastPayoff() - game_.leastPayoff();
    const Vector values = valuesOf(claim.links.back());
    const Rational reached = claim.isMixture() ? guarantee(game_, claim.player(), values) : values.front();
    return (reached - solution_.value).abs() <= spread * share;
}

} // namespace maximin
