#include "core/math/experiment/Experiment.h"

#include "core/math/Dice.h"

#include <algorithm>

namespace maximin {

namespace {

constexpr std::int64_t draws = 1'000'000;

std::vector<std::int64_t> boundsOf(const Vector& mixture)
{
    std::vector<std::int64_t> bounds;
    Rational below;
    for (const Rational& share : mixture)
        bounds.push_back(-static_cast<std::int64_t>(toInt128(((below += share) * -draws).floor())));
    return bounds;
}

} // namespace

bool ExperimentSettings::hasOwnMixtures() const
{
    return std::ranges::all_of(bothPlayers, [&](Player player) {
        return !mixture[player].empty() || sources[player] == MoveSource::Given ||
               sources[player] == MoveSource::Uniform;
    });
}

ExperimentSettings ExperimentSettings::fittedTo(const Game& game) const
{
    ExperimentSettings fitted = *this;
    for (const Player player : bothPlayers) {
        if (std::ssize(mixture[player]) != game.strategies(player))
            fitted.mixture[player].clear();
        if (sources[player] == MoveSource::Learner && !hasPerson())
            fitted.sources[player] = MoveSource::Optimal;
    }
    std::erase_if(fitted.recorded, [&](Cell cell) { return cell.row >= game.rows() || cell.column >= game.columns(); });
    return fitted;
}

Experiment::Experiment(Game game, const ExperimentSettings& settings, const PerPlayer<Vector>& optimal)
    : game_(std::move(game)), settings_(settings.fittedTo(game_)), mixtures_(settings.savedOptimum.value_or(optimal))
{
    for (const Player player : bothPlayers) {
        const MoveSource source = settings_.sources[player];
        if (source == MoveSource::Given && !settings_.mixture[player].empty())
            mixtures_[player] = settings_.mixture[player];
        else if (source == MoveSource::Given || source == MoveSource::Uniform)
            mixtures_[player] = uniformStrategy(game_.strategies(player));
        else if (mixtures_[player] != optimal[player])
            departs_ = true;
        bounds_[player] = boundsOf(mixtures_[player]);
    }
}

std::int64_t lengthOf(const ExperimentSettings& settings)
{
    return settings.hasPerson() ? std::ssize(settings.recorded) : settings.rounds;
}

std::int64_t Experiment::length() const
{
    return lengthOf(settings_);
}

bool Experiment::isRandom(Player player) const
{
    return settings_.sources[player] != MoveSource::Person && settings_.sources[player] != MoveSource::Learner;
}

std::int64_t Experiment::draw(Player player, std::int64_t round) const
{
    return static_cast<std::int64_t>(roll(settings_.seed, round, player == Player::A ? 2 : 3) % draws);
}

int Experiment::moveByChance(Player player, std::int64_t round) const
{
    return static_cast<int>(std::ranges::upper_bound(bounds_[player], draw(player, round)) - bounds_[player].begin());
}

Cell Experiment::cellAt(std::int64_t round) const
{
    return settings_.hasPerson() ? settings_.recorded[round - 1]
                                 : Cell{moveByChance(Player::A, round), moveByChance(Player::B, round)};
}

Round Experiment::roundAt(std::int64_t round) const
{
    Round played{cellAt(round)};
    for (const Player player : bothPlayers) {
        // A recorded move may date from other settings, and then today's number did not make it.
        if (isRandom(player) &&
            moveByChance(player, round) == (player == Player::A ? played.cell.row : played.cell.column))
            played.drawn[player] = Rational(draw(player, round)) / draws;
    }
    return played;
}

int Experiment::nextMove(Player player) const
{
    if (isRandom(player))
        return moveByChance(player, length() + 1);
    Vector seen(game_.strategies(opponent(player)));
    for (const Cell cell : settings_.recorded)
        seen[player == Player::A ? cell.column : cell.row] += 1;
    const Vector sums = payoffsAgainstReplies(game_, opponent(player), seen);
    return placesOf(sums, player == Player::A ? greatest(sums) : least(sums)).front();
}

Moments theoreticalMoments(const Game& game, const PerPlayer<Vector>& mixtures)
{
    // Whole weights spare a gcd of long numbers in every cell.
    const PerPlayer<Rational> scale{commonDenominator(mixtures.a), commonDenominator(mixtures.b)};
    PerPlayer<Vector> weights = mixtures;
    for (const Player player : bothPlayers) {
        for (Rational& weight : weights[player])
            weight *= scale[player];
    }
    Moments moments;
    for (const int i : activeStrategies(mixtures.a)) {
        Moments row;
        for (const int j : activeStrategies(mixtures.b)) {
            row.mean += weights.b[j] * game.at(i, j);
            row.variance += weights.b[j] * game.at(i, j) * game.at(i, j);
        }
        moments.mean += weights.a[i] * row.mean;
        moments.variance += weights.a[i] * row.variance;
    }
    moments.mean /= scale.a * scale.b;
    moments.variance = moments.variance / (scale.a * scale.b) - moments.mean * moments.mean;
    return moments;
}

Rational squareRoot(const Rational& number)
{
    return {sqrt((number * powerOfTen(40)).floor()), powerOfTen(20)};
}

std::vector<std::int64_t> Tally::countsOf(Player player) const
{
    std::vector<std::int64_t> own(player == Player::A ? counts.size() : counts.front().size());
    for (std::size_t i = 0; i < counts.size(); ++i) {
        for (std::size_t j = 0; j < counts[i].size(); ++j)
            own[player == Player::A ? i : j] += counts[i][j];
    }
    return own;
}

Tally tally(const Experiment& experiment, const Watch& watch)
{
    constexpr std::int64_t mostTotals = 1000;
    const Game& game = experiment.game();
    const WholeGame whole = scaleToWhole(game);
    const std::int64_t rounds = experiment.length();
    Tally tally{
        rounds, std::vector(game.rows(), std::vector<std::int64_t>(game.columns())), {}, rounds / mostTotals + 1, {0}};
    Integer total;
    for (std::int64_t round = 1; round <= rounds; ++round) {
        const Cell cell = experiment.cellAt(round);
        ++tally.counts[cell.row][cell.column];
        total += whole.at(cell.row, cell.column);
        if (round % tally.stride == 0) {
            tally.totals.emplace_back(total, whole.scale);
            watch.report(static_cast<double>(round) / static_cast<double>(rounds));
        }
    }
    if (rounds == 0)
        return tally;
    Rational squares;
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j)
            squares += game.at(i, j) * game.at(i, j) * tally.counts[i][j];
    }
    const Rational mean = Rational(total, whole.scale) / rounds;
    tally.sample = {mean, (squares - mean * mean * rounds) / std::max<std::int64_t>(1, rounds - 1)};
    return tally;
}

} // namespace maximin
