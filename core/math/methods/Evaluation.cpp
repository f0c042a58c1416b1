#include "core/math/methods/Evaluation.h"

#include <numeric>

namespace maximin {

Evaluation evaluate(const Game& game, const PerPlayer<Vector>& mixtures)
{
    const Vector byColumn = payoffsAgainstReplies(game, Player::A, mixtures.a);
    const Vector byRow = payoffsAgainstReplies(game, Player::B, mixtures.b);
    return {std::inner_product(byColumn.begin(), byColumn.end(), mixtures.b.begin(), Rational()),
            {byColumn, byRow},
            {least(byColumn), greatest(byRow)}};
}

Vector normalized(Vector weights)
{
    for (Rational& weight : weights)
        weight = std::max(weight, Rational());
    const Rational total = sum(weights);
    if (total.isZero())
        return uniformStrategy(static_cast<int>(weights.size()));
    for (Rational& weight : weights)
        weight /= total;
    return weights;
}

} // namespace maximin
