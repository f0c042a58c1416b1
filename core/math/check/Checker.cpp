#include "core/math/check/Checker.h"

#include <algorithm>
#include <functional>

namespace maximin {

namespace {

using Kind = Quantity::Kind;
using Match = WrittenCell::Match;

int choiceIn(const WrittenCell& cell)
{
    return static_cast<int>(cell.value->numerator().get_si()) - 1;
}

int brokenBy(TieRule rule, const std::vector<int>& tied, int previous)
{
    if (rule == TieRule::Last)
        return tied.back();
    if (rule == TieRule::Keep && std::ranges::count(tied, previous) > 0)
        return previous;
    return rule == TieRule::Switch && tied.size() > 1 && tied.front() == previous ? tied[1] : tied.front();
}

bool isOfBestBounds(Kind kind)
{
    return kind == Kind::BestLower || kind == Kind::BestUpper || kind == Kind::BestEstimate || kind == Kind::Error;
}

} // namespace

Checker::Checker(const Game& game, const WrittenTable& table, Scheme scheme, TieRule ties)
    : game_(game), ties_(ties), checked_{table, scheme}, right_(game), own_(game), unrounded_(game)
{
    for (const Player player : bothPlayers) {
        choiceColumn_[player] = table.columnOf({Kind::Choice, player});
        for (int k = 0; k < game.strategies(player); ++k)
            sumColumns_[player].push_back(table.columnOf({Kind::Sum, player, k}));
    }
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        const Quantity& quantity = table.columns[column];
        if (!quantity.isAverage() || quantity.kind == Kind::Unknown)
            continue;
        meanings_[column] = {quantity.kind};
        if (const auto others = table.otherMeanings.find(column); others != table.otherMeanings.end())
            std::ranges::copy(others->second, std::back_inserter(meanings_[column]));
    }
}

void Checker::run(const Watch& watch, std::int64_t enoughMistakes)
{
    while (mistakes_ < enoughMistakes && markNextRow(watch))
        watch.report(static_cast<double>(checked_.rowsChecked) / static_cast<double>(checked_.table.size()));
    checked_.lastState = own_;
}

bool Checker::markNextRow(const Watch& watch)
{
    const std::size_t index = checked_.rowsChecked;
    if (isLost_ || index == checked_.table.size())
        return false;
    row_ = checked_.table.row(index);
    const auto before = std::ssize(checked_.findings);
    if (const StepCount step = checked_.table.stepOf(index); step == own_.step + 1 || crossDots(step, watch))
        markStep();
    std::ranges::sort(checked_.findings.begin() + before, checked_.findings.end(), {}, &Finding::column);
    checked_.rowsChecked += isLost_ ? 0 : 1;
    return !isLost_;
}

/// How many cells of the row follow from that state.
int Checker::agreement(const Track& before) const
{
    WrittenTable one{.columns = checked_.table.columns, .rows = {row_}, .steps = {before.step + 1}};
    Checker trial(game_, one, checked_.scheme);
    trial.right_ = trial.own_ = before;
    trial.row_ = row_;
    trial.markStep();
    return static_cast<int>(row_.size() - trial.checked_.findings.size());
}

/// Brings both tracks to the step before `step`. False if it has had to take that step's own row on trust.
bool Checker::crossDots(StepCount step, const Watch& watch)
{
    keepsMoves_ = false;
    const std::vector<Track> states =
        mistakes_ == 0 ? statesAt(step - 1, game_, checked_.scheme, right_, watch) : std::vector<Track>();
    if (!states.empty()) {
        std::vector<int> scores;
        std::ranges::transform(states, std::back_inserter(scores),
                               [this](const Track& state) { return agreement(state); });
        const auto best = std::ranges::max_element(scores);
        right_ = own_ = states[best - scores.begin()];
        knowsBestBounds_ = knowsBestBounds_ && std::ranges::count(scores, *best) == 1;
        return true;
    }
    isLost_ = std::ranges::any_of(bothPlayers, [this](Player player) {
        return std::ranges::count(sumColumns_[player], std::optional<int>()) > 0;
    });
    if (isLost_)
        return false;
    checked_.trustedSteps.push_back(step);
    knowsBestBounds_ = false;
    const bool hasChoices = choiceColumn_.a && choiceColumn_.b;
    for (const Player player : bothPlayers) {
        for (int k = 0; k < game_.strategies(player); ++k) {
            Rational& total = own_.sums[player][k];
            total = row_[*sumColumns_[player][k]].valueNear(own_.step > 0 ? total * step / own_.step : total);
            // From the sums of the step before, the choices of this one can be checked too.
            if (hasChoices)
                total -= payoffAgainst(game_, player, k, choiceIn(row_[*choiceColumn_[opponent(player)]]));
        }
    }
    own_.step = hasChoices ? step - 1 : step;
    right_ = own_;
    if (!hasChoices)
        markAverages();
    return hasChoices;
}

void Checker::markStep()
{
    right_.step = ++own_.step;
    const auto [first, second] = moversOf(checked_.scheme);
    markChoice(first);
    if (checked_.scheme == Scheme::Simultaneous)
        markChoice(second);
    markSums(second);
    if (checked_.scheme != Scheme::Simultaneous)
        markChoice(second);
    markSums(first);
    markAverages();
    if (keepsMoves_)
        checked_.moves.emplace_hint(checked_.moves.end(), own_.step,
                                    PerPlayer<std::optional<int>>{own_.move.a, own_.move.b});
}

/// Where the table has no column of choices: the best reply that explains most of the opponent's sums.
int Checker::likeliestMove(Player player, const Track& track) const
{
    const Player other = opponent(player);
    return std::ranges::max(track.replies(player), {}, [&](int move) {
        int explained = 0;
        for (int k = 0; k < game_.strategies(other); ++k) {
            if (const std::optional<int> column = sumColumns_[other][k])
                explained +=
                    row_[*column].match(track.sums[other][k] + payoffAgainst(game_, other, k, move)) != Match::None;
        }
        return explained;
    });
}

void Checker::followTie(Player player, int chosen)
{
    const std::vector<int> tied = right_.replies(player);
    if (tied.size() < 2)
        return;
    if (!checked_.tieRules)
        checked_.tieRules = {TieRule::First, TieRule::Last, TieRule::Keep, TieRule::Switch};
    const int previous = right_.step == 1 ? -1 : right_.move[player];
    std::erase_if(*checked_.tieRules, [&](TieRule rule) { return brokenBy(rule, tied, previous) != chosen; });
}

void Checker::markChoice(Player player)
{
    const std::optional<int> column = choiceColumn_[player];
    const int chosen = column ? choiceIn(row_[*column]) : likeliestMove(player, own_);
    // Before the first step all sums tie at zero, so any opening is allowed.
    const bool isOpening = own_.step == 1 && !movesSecond(checked_.scheme, player);
    const bool isBound = ties_ != TieRule::Random && column && keepsMoves_ && !isOpening;
    const auto expectedIn = [&](const Track& track) {
        if (isBound)
            return brokenBy(ties_, track.replies(player), track.step == 1 ? -1 : track.move[player]);
        return track.allows(player, chosen) ? chosen : track.replies(player).front();
    };
    const int expected = expectedIn(right_);
    if (expected == chosen && keepsMoves_ && !isOpening)
        followTie(player, chosen);
    if (expected != chosen && column) {
        const Track& basis = mistakes_ > 0 ? own_ : right_;
        const int reply = expectedIn(basis);
        record({reply == chosen ? Finding::Kind::Inherited : Finding::Kind::New,
                own_.step,
                *column,
                expected + 1,
                {reply + 1, basis.bestSum(player), {}}});
    }
    keepsMoves_ = keepsMoves_ && expected == chosen;
    right_.move[player] = expected;
    own_.move[player] = chosen;
}

void Checker::markSums(Player player)
{
    right_.addUp(game_, player);
    own_.addUp(game_, player);
    for (int k = 0; k < game_.strategies(player); ++k) {
        const std::optional<int> column = sumColumns_[player][k];
        Rational& own = own_.sums[player][k];
        const Rational& right = right_.sums[player][k];
        if (!column || (*row_[*column].value == right && own == right))
            continue;
        const WrittenCell& cell = row_[*column];
        // While nothing is wrong, the student's figures differ from the right ones only by rounding.
        const Match fit = mistakes_ > 0 ? cell.match(right) : std::max(cell.match(right), cell.match(own));
        if (fit != Match::Rounded) {
            const Track& basis = mistakes_ > 0 ? own_ : right_;
            const Rational& payoff = payoffAgainst(game_, player, k, basis.move[opponent(player)]);
            const Rational& total = basis.sums[player][k];
            record({fit == Match::CutOff             ? Finding::Kind::CutOff
                    : cell.match(own) != Match::None ? Finding::Kind::Inherited
                                                     : Finding::Kind::New,
                    own_.step,
                    *column,
                    right,
                    {total, total - payoff, payoff}});
        }
        own = cell.valueNear(own);
    }
}

void Checker::markAverages()
{
    right_.workOutBounds();
    if (mistakes_ > 0) {
        std::tie(unrounded_.step, unrounded_.sums) = std::tie(own_.step, own_.sums);
        unrounded_.workOutBounds();
    } else {
        unrounded_.bestBound = right_.bestBound;
    }
    const auto markEach = [this](auto isMeant) {
        for (const auto& [column, kinds] : meanings_) {
            if (isMeant(kinds.front()) && row_[column].value)
                markAverage(column);
        }
    };
    // The student goes on from the bounds as they are written, so these come first.
    const auto isBound = [](Kind kind) {
        return kind == Kind::Lower || kind == Kind::Upper || kind == Kind::BestLower || kind == Kind::BestUpper;
    };
    const PerPlayer<std::optional<Rational>> bestBefore = own_.bestBound;
    own_.workOutBounds();
    markEach(isBound);
    for (const auto& [column, kinds] : meanings_) {
        const Kind kind = kinds.front();
        if (!isBound(kind) || !row_[column].value)
            continue;
        const Player player = kind == Kind::Upper || kind == Kind::BestUpper ? Player::A : Player::B;
        const Rational written = row_[column].valueNear(own_.bound[player]);
        if (isOfBestBounds(kind)) {
            own_.bestBound[player] = written;
        } else {
            own_.bestBound[player] = bestBefore[player];
            own_.setBound(player, written);
        }
    }
    markEach(std::not_fn(isBound));
}

Match Checker::fitOf(const WrittenCell& cell, const Track& track, Kind kind) const
{
    if (!knowsBestBounds_ && isOfBestBounds(kind))
        return Match::Rounded;
    const Match fit = cell.match(track.average(kind).result);
    // The mean of the bounds as they are written is a second sound way to V.
    return fit != Match::Rounded && kind == Kind::Estimate
               ? std::max(fit, cell.match((track.bound.a + track.bound.b) / 2))
               : fit;
}

Match Checker::fitToOwn(const WrittenCell& cell, Kind kind) const
{
    return std::max(fitOf(cell, own_, kind), fitOf(cell, unrounded_.step == own_.step ? unrounded_ : own_, kind));
}

void Checker::markAverage(int column)
{
    const WrittenCell& cell = row_[column];
    std::vector<Kind>& kinds = meanings_[column];
    if (kinds.size() > 1) {
        const auto misses = [&](Kind kind) {
            return fitOf(cell, right_, kind) == Match::None && fitToOwn(cell, kind) == Match::None;
        };
        if (!std::ranges::all_of(kinds, misses))
            std::erase_if(kinds, misses);
        checked_.table.columns[column] = {kinds.front()};
    }
    const Kind kind = kinds.front();
    const Match toRight = fitOf(cell, right_, kind);
    if (toRight == Match::Rounded)
        return;
    const Match toOwn = fitToOwn(cell, kind);
    const Match fit = mistakes_ > 0 ? toRight : std::max(toRight, toOwn);
    if (fit != Match::Rounded) {
        record({fit == Match::CutOff   ? Finding::Kind::CutOff
                : toOwn != Match::None ? Finding::Kind::Inherited
                                       : Finding::Kind::New,
                own_.step, column, right_.average(kind).result, (mistakes_ > 0 ? own_ : right_).average(kind)});
    }
}

void Checker::record(Finding finding)
{
    const bool isNew = finding.kind == Finding::Kind::New;
    mistakes_ += isNew ? 1 : 0;
    if (checked_.findings.size() < CheckedTable::mostFindings || (isNew && mistakes_ == 1))
        checked_.findings.push_back(std::move(finding));
    else
        ++checked_.unlisted;
}

} // namespace maximin
