#include "core/project/deal/StoryVariants.h"

#include "core/math/Solver.h"
#include "core/math/bimatrix/Equilibria.h"
#include "core/math/methods/Dominance.h"
#include "core/math/nature/Criteria.h"
#include "core/project/story/Figures.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace maximin {

namespace {

/// All that two variants must share. The lesser of two makes the better exercise.
struct Difficulty {
    bool hasBestStrategy = false;
    bool isPlain = false; ///< It has a saddle point, or no mixed equilibrium, or all the criteria agree
    bool hasTies = false;
    bool hasEndlessValue = false;   ///< As a decimal
    std::vector<std::size_t> sizes; ///< Of the game, of what dominance leaves, and of the supports

    [[nodiscard]] auto flaws() const { return std::tuple(hasBestStrategy, isPlain, hasTies); }
    auto operator<=>(const Difficulty&) const = default;
};

struct Specimen {
    StoryVariant variant;
    Difficulty difficulty;
    std::vector<Vector> choices; ///< The answer's strategies
    Vector values;               ///< The answer's payoffs
};

/// False if a student would find the fractions too long.
bool takeMixtures(Specimen& specimen, const PerPlayer<Vector>& strategy, int greatestDenominator)
{
    return std::ranges::all_of(bothPlayers, [&](Player player) {
        specimen.choices.push_back(strategy[player]);
        specimen.difficulty.sizes.push_back(strategy[player].size() - placesOf(strategy[player], 0).size());
        return commonDenominator(strategy[player]) <= greatestDenominator;
    });
}

void takeKept(Specimen& specimen, const Subgame& kept)
{
    for (const Player player : bothPlayers)
        specimen.difficulty.sizes.push_back(kept[player].size());
}

bool solveZeroSum(Specimen& specimen, const VariantRequest& request, const Watch& watch)
{
    const Game& game = specimen.variant.problem.game();
    const Solution solution = solve(game, watch);
    if (!takeMixtures(specimen, solution.strategy, request.greatestDenominator) ||
        (request.kind == VariantKind::Graphical && !findDrawable(game, watch)))
        return false;
    specimen.values = {solution.value};
    specimen.difficulty.hasEndlessValue = !solution.value.exactPlaces();
    specimen.difficulty.hasBestStrategy |= hasDominantRow(game.fromOtherSide());
    specimen.difficulty.isPlain = greatest(solution.strategy.a) == 1 || greatest(solution.strategy.b) == 1;
    specimen.difficulty.hasTies = findUniqueness(game, solution, watch) != PerPlayer<bool>{true, true};
    takeKept(specimen, reduceByDominance(game, Mixtures::Ignore, watch).kept);
    return true;
}

bool solveAgainstNature(Specimen& specimen)
{
    const Problem& problem = specimen.variant.problem;
    const Decision decision = decide(problem.game(), problem.nature);
    std::set<std::vector<int>> winners;
    for (const auto& [criterion, ranking] : decision.rankings) {
        specimen.difficulty.hasTies |= ranking.best.size() > 1;
        specimen.choices.emplace_back(ranking.best.begin(), ranking.best.end());
        specimen.values.push_back(ranking.scores[ranking.best.front()]);
        winners.insert(ranking.best);
    }
    specimen.difficulty.isPlain = winners.size() == 1;
    specimen.difficulty.sizes.push_back(dominatedRows(decision).size());
    return true;
}

bool solveBimatrix(Specimen& specimen, const VariantRequest& request, const Watch& watch)
{
    const Bimatrix game(specimen.variant.problem);
    const std::vector<Equilibrium> equilibria = findEquilibria(game, watch).extreme;
    for (const Equilibrium& each : equilibria) {
        if (!takeMixtures(specimen, each.strategy, request.greatestDenominator))
            return false;
        specimen.values.insert(specimen.values.end(), {each.payoff.a, each.payoff.b});
    }
    specimen.difficulty.hasBestStrategy |= hasDominantRow(game.sides().b);
    specimen.difficulty.isPlain = std::ranges::all_of(equilibria, &Equilibrium::isPure);
    specimen.difficulty.hasTies = equilibria.size() % 2 == 0;
    takeKept(specimen, reduceByDominance(game.sides(), watch).kept);
    return true;
}

class StoryDealer {
public:
    StoryDealer(Story story, Rule model, GameKind kind, const VariantRequest& request, Watch watch)
        : story_(std::move(story)), model_(std::move(model)), kind_(kind), request_(request), watch_(std::move(watch)),
          dice_(request.seed)
    {
    }

    /// The first draws show what the story can give. Their number is fixed, so that a greater count only adds games.
    std::vector<Specimen> pilot()
    {
        constexpr int draws = 600;
        constexpr std::size_t enough = 40;
        constexpr std::size_t fewest = 3;
        std::map<Difficulty, std::vector<Specimen>> sorts;
        for (int k = 0; k < draws; ++k) {
            if (auto specimen = attempt(model_, 100); specimen && makesSense(*specimen)) {
                std::vector<Specimen>& sort = sorts[specimen->difficulty];
                sort.push_back(std::move(*specimen));
                if (sort.size() == enough && sort.front().difficulty.flaws() == Difficulty().flaws())
                    break;
            }
        }
        const auto best = std::ranges::min_element(sorts, {}, [](const auto& sort) {
            // A round value is worth a search a few times as long.
            const auto plenty = std::ssize(sort.second) * (sort.first.hasEndlessValue ? 1 : 4);
            return std::tuple(sort.second.size() < fewest, sort.first.flaws(), -plenty);
        });
        return best == sorts.end() ? std::vector<Specimen>() : std::move(best->second);
    }

    /// Figures near those that have served are far likelier to serve than fresh ones.
    std::optional<Specimen> attemptNear(const std::vector<Specimen>& known)
    {
        const Specimen& parent = known[dice_.between(0, static_cast<int>(known.size()) - 1)];
        auto specimen = attempt(parent.variant.rule, dice_.between(30, 80));
        return specimen && specimen->difficulty == parent.difficulty ? std::move(specimen) : std::nullopt;
    }

    [[nodiscard]] bool makesSense(const Specimen& specimen) const
    {
        return buildStory(story_, specimen.variant.rule, watch_).has_value();
    }

private:
    std::optional<Specimen> attempt(const Rule& near, int percent)
    {
        watch_.check();
        Rule rule = withOtherFigures(near, model_, story_, percent, dice_);
        auto built = buildFromRule(rule, watch_);
        if (!built)
            return std::nullopt;
        built->setKind(kind_);
        Specimen specimen{{std::move(rule), std::move(*built)}};
        const Game& game = specimen.variant.problem.game();
        specimen.difficulty.hasBestStrategy = hasDominantRow(game);
        // In some of the course's problems the greatest number is always best, and that is their point.
        const auto isDull = [&] {
            return specimen.difficulty.hasBestStrategy && story_.group == Story::Group::Economic;
        };
        if (isDull())
            return std::nullopt;
        takeKept(specimen, game.whole());
        const bool suits = kind_ == GameKind::Nature     ? solveAgainstNature(specimen)
                           : kind_ == GameKind::Bimatrix ? solveBimatrix(specimen, request_, watch_)
                                                         : solveZeroSum(specimen, request_, watch_);
        if (!suits || isDull())
            return std::nullopt;
        return specimen;
    }

    Story story_;
    Rule model_;
    GameKind kind_;
    VariantRequest request_;
    Watch watch_;
    Dice dice_;
};

/// How much of a variant is new. Dealing asks for less only when more is no longer to be had.
enum Novelty { ValuesAndChoices, Values, Answer, Matrix, Nothing };

Novelty noveltyOf(const Specimen& fresh, const std::vector<Specimen>& dealt)
{
    Novelty novelty = ValuesAndChoices;
    for (const Specimen& old : dealt) {
        const bool sharesChoices = old.choices == fresh.choices;
        if (old.variant.problem.game() == fresh.variant.problem.game())
            return Nothing;
        if (old.values == fresh.values)
            novelty = std::max(novelty, sharesChoices ? Matrix : Answer);
        else if (sharesChoices)
            novelty = std::max(novelty, Values);
    }
    return novelty;
}

} // namespace

bool canBeDealt(const Story& story)
{
    return story.lists.a.draw || story.lists.b.draw ||
           std::ranges::any_of(story.fields, [](const StoryField& field) { return field.draw.has_value(); });
}

Expected<std::vector<StoryVariant>, Shortfall> dealStory(const Rule& model, GameKind kind,
                                                         const VariantRequest& request, const Watch& watch)
{
    constexpr std::array patience{60, 150, 300, 2000}; // By novelty
    const Story* story = storyOf(model, "en");
    if (!story)
        return failure(Shortfall{});
    StoryDealer dealer(*story, model, kind, request, watch.silent());
    std::vector<Specimen> known = dealer.pilot();
    const std::size_t piloted = known.size();
    std::vector<Specimen> dealt;
    int wanted = known.empty() ? Nothing : ValuesAndChoices;
    for (std::size_t tried = 0, failures = 0; std::ssize(dealt) < request.count; ++tried) {
        if (wanted == Nothing)
            return failure(Shortfall{static_cast<int>(dealt.size())});
        const std::optional<Specimen> fresh = tried < piloted ? known[tried] : dealer.attemptNear(known);
        if (fresh && noveltyOf(*fresh, dealt) <= wanted && dealer.makesSense(*fresh)) {
            dealt.push_back(*fresh);
            if (tried >= piloted)
                known.push_back(*fresh);
            failures = 0;
            watch.report(static_cast<double>(dealt.size()) / request.count);
        } else if (std::cmp_equal(++failures, patience[wanted])) {
            ++wanted;
            failures = 0;
        }
    }
    std::vector<StoryVariant> variants;
    std::ranges::transform(dealt, std::back_inserter(variants), &Specimen::variant);
    return variants;
}

} // namespace maximin
