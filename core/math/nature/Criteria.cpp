#include "core/math/nature/Criteria.h"

#include "core/math/Geometry.h"
#include "core/math/Mixture.h"
#include <algorithm>

namespace maximin {

Decision decide(const Game& game, const Nature& nature)
{
    const auto bestOf = nature.losses ? least : greatest;
    const auto worstOf = nature.losses ? greatest : least;
    Decision decision;
    for (int j = 0; j < game.columns(); ++j)
        decision.bestByState.push_back(bestOf(game.column(j)));

    std::vector<Vector> regrets(game.rows());
    Vector weighted;
    Vector greatestRegrets;
    for (int i = 0; i < game.rows(); ++i) {
        decision.worst.push_back(worstOf(game.row(i)));
        decision.best.push_back(bestOf(game.row(i)));
        weighted.push_back(nature.pessimism * decision.worst[i] + (1 - nature.pessimism) * decision.best[i]);
        for (int j = 0; j < game.columns(); ++j)
            regrets[i].push_back((decision.bestByState[j] - game.at(i, j)).abs());
        greatestRegrets.push_back(greatest(regrets[i]));
    }
    decision.regrets = Game(std::move(regrets));

    const auto rank = [&](Criterion criterion, const Vector& scores) {
        decision.rankings[criterion] = {
            scores, placesOf(scores, criterion == Criterion::Savage ? least(scores) : bestOf(scores))};
    };
    const Vector equal = uniformStrategy(game.columns());
    rank(Criterion::Wald, decision.worst);
    rank(Criterion::Maximax, decision.best);
    rank(Criterion::Hurwicz, weighted);
    rank(Criterion::Laplace, payoffsAgainstReplies(game, Player::B, equal));
    rank(Criterion::Savage, greatestRegrets);
    if (!nature.probabilities.empty()) {
        Vector scores = payoffsAgainstReplies(game, Player::B, nature.probabilities);
        rank(Criterion::Bayes, scores);
        for (int i = 0; i < game.rows(); ++i)
            scores[i] = nature.confidence * scores[i] + (1 - nature.confidence) * decision.worst[i];
        rank(Criterion::HodgesLehmann, scores);
    }
    decision.expectedRegrets =
        payoffsAgainstReplies(decision.regrets, Player::B, nature.probabilities.empty() ? equal : nature.probabilities);
    return decision;
}

std::vector<HurwiczRange> hurwiczRanges(const Decision& decision, bool losses)
{
    // The scores are the lines of a 2×n game, whose lower envelope is the least loss.
    const Game lines(losses ? std::vector{decision.best, decision.worst}
                            : std::vector{negated(decision.best), negated(decision.worst)});
    const Geometry drawn = solveGeometrically(lines, Player::A);
    std::vector<HurwiczRange> ranges;
    for (std::size_t k = 0; k < drawn.pieces.size(); ++k) {
        HurwiczRange& range = ranges.emplace_back(HurwiczRange{drawn.envelope[k].x, drawn.envelope[k + 1].x});
        for (int row = 0; row < std::ssize(drawn.lines); ++row) {
            if (drawn.lines[row] == drawn.lines[drawn.pieces[k]])
                range.rows.push_back(row);
        }
    }
    return ranges;
}

std::vector<std::pair<int, int>> dominatedRows(const Decision& decision)
{
    const Game& regrets = decision.regrets;
    std::vector<std::pair<int, int>> found;
    for (int worse = 0; worse < regrets.rows(); ++worse) {
        for (int better = 0; better < regrets.rows(); ++better) {
            if (regrets.row(better) != regrets.row(worse) &&
                std::ranges::equal(regrets.row(better), regrets.row(worse), std::less_equal())) {
                found.emplace_back(worse, better);
                break;
            }
        }
    }
    return found;
}

} // namespace maximin
