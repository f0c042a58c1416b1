#include "core/explain/nature/CriteriaLessons.h"
#include "core/explain/worksheets/SheetParts.h"
#include "core/explain/worksheets/Sheets.h"
#include "core/project/SheetInputs.h"

namespace maximin {

namespace {

/// The student's figures where they have been asked for, and the right ones elsewhere.
struct OwnDecision {
    Replay& replay;
    Decision real;
    Game regrets;
    std::map<Criterion, Vector> scores;

    [[nodiscard]] const Vector& scoresOf(Criterion criterion) const
    {
        return scores.contains(criterion) ? scores.at(criterion) : real.rankings.at(criterion).scores;
    }
};

Vector blendOfScores(const Rational& weight, Vector first, const Vector& second)
{
    for (std::size_t k = 0; k < first.size(); ++k)
        first[k] = weight * first[k] + (1 - weight) * second[k];
    return first;
}

Vector extremesOfRows(const Game& game, Rational (*extreme)(const Vector&))
{
    Vector extremes;
    for (int i = 0; i < game.rows(); ++i)
        extremes.push_back(extreme(game.row(i)));
    return extremes;
}

void askOwnRegrets(OwnDecision& own, int board)
{
    const Voice& voice = own.replay.voice;
    const Game& game = own.replay.task.problem.game();
    Nature opposite = own.replay.task.problem.nature;
    opposite.losses = !opposite.losses;
    const Vector key = flattened(own.real.regrets);
    const Vector byRow = figuresByCell(game, [&](int i, int j) { return (own.real.best[i] - game.at(i, j)).abs(); });
    const Question question{voice.say("Fill in the matrix of regrets."),
                            voice.say("A regret is how far an entry falls short of the best one in its column."),
                            matrixBlanks(voice, board, game, math(u"r"))};
    const auto judge =
        foreseeing({}, {{negated(key), voice.say("You subtracted the wrong way round: a regret is never negative.")},
                        {byRow, voice.say("You compared within the rows, but a regret is counted within a column.")},
                        {flattened(decide(game, opposite).regrets),
                         voice.say("You counted from the worst entry of a column, not from the best.")}});
    own.regrets = inRowsOf(game.columns(), own.replay.numbers(question, key, judge));
}

/// What the student's earlier figures give, and the slips that are typical of the criterion.
std::pair<Vector, std::vector<TypicalSlip>> foreseenScores(const OwnDecision& own, Criterion criterion)
{
    using enum Criterion;
    const Voice& voice = own.replay.voice;
    const Game& game = own.replay.task.problem.game();
    const Nature& nature = own.replay.task.problem.nature;
    const Vector& real = own.real.rankings.at(criterion).scores;
    const auto blended = [&](const Rational& weight, const Vector& first, const Vector& second) {
        return std::pair(blendOfScores(weight, first, second),
                         std::vector<TypicalSlip>{
                             {blendOfScores(weight, second, first), voice.say("You swapped the two weights.")}});
    };
    switch (criterion) {
    case Wald:
        return {real, {{own.real.best, voice.say("You took the best outcomes, but a pessimist expects the worst.")}}};
    case Maximax:
        return {real, {{own.real.worst, voice.say("You took the worst outcomes, but an optimist expects the best.")}}};
    case Hurwicz:
        return blended(nature.pessimism, own.scoresOf(Wald), own.scoresOf(Maximax));
    case Laplace:
        return {real, {{scaledBy(game.columns(), real), voice.say("You forgot to divide by the number of states.")}}};
    case Bayes:
        return {real, {{own.scoresOf(Laplace), voice.say("You took the states as equally likely.")}}};
    case HodgesLehmann:
        return blended(nature.confidence, own.scoresOf(Bayes), own.scoresOf(Wald));
    case Savage:
        break;
    }
    return {extremesOfRows(own.regrets, greatest),
            {{extremesOfRows(own.regrets, least), voice.say("You took the least regret of a row, not the greatest.")},
             {extremesOfRows(game, greatest), voice.say("You took the entries of the game, not the regrets.")}}};
}

/// The scores and the choice go into one row of the board. At a tie any of the best decisions is right.
Text askOwnCriterion(OwnDecision& own, Spot heading, Criterion criterion)
{
    const Voice& voice = own.replay.voice;
    const Game& game = own.replay.task.problem.game();
    const Nature& nature = own.replay.task.problem.nature;
    const Ranking& real = own.real.rankings.at(criterion);
    const Text title = titleOf(voice, criterion);
    Question scoring{voice.say("**%1.** Find the score of each decision.", title),
                     explainIdea(voice, nature, criterion)};
    const bool isLeastBest = nature.losses || criterion == Criterion::Savage;
    Question choosing{.prompt = voice.say("**%1.** Which decision does it choose?", title),
                      .rule = isLeastBest ? voice.say("Take the least score.") : voice.say("Take the greatest score."),
                      .blanks = {{{heading.board, {heading.cell.row, game.rows() + 1}}, nameOf(voice, criterion)}},
                      .options = strategyOptions(voice, game, Player::A),
                      .takesSeveral = true,
                      .result = criterionWords.wordFor(criterion)};
    for (int i = 0; i < game.rows(); ++i) {
        scoring.blanks.push_back({{heading.board, {heading.cell.row, i + 1}}, choosing.options[i].name});
        choosing.options[i].spots = {scoring.blanks.back().spot};
    }
    if (criterion == Criterion::Hurwicz)
        scoring.prompt = Text::joined({scoring.prompt, stateBeliefs(voice, {.pessimism = nature.pessimism})});
    const auto [key, slips] = foreseenScores(own, criterion);
    const Vector scores = own.scores[criterion] = own.replay.numbers(scoring, key, foreseeing({real.scores}, slips));

    const std::vector<int> best = placesOf(scores, isLeastBest ? least(scores) : greatest(scores));
    const std::vector<int> chosen = own.replay.picks(choosing, best, [&](const std::vector<int>& picked) -> Diagnosis {
        if (std::ranges::includes(best, picked) || std::ranges::includes(real.best, picked))
            return Diagnosis::rightToo();
        if (!std::ranges::includes(placesOf(scores, isLeastBest ? greatest(scores) : least(scores)), picked))
            return {voice.say("Another decision has a better score.")};
        if (criterion == Criterion::Savage)
            return {voice.say("You took the greatest score, but these are regrets: less is better.")};
        return {isLeastBest ? voice.say("You took the greatest score, but these are losses: less is better.")
                            : voice.say("You took the least score, but these are gains: more is better.")};
    });
    for (const int row : chosen)
        own.replay.board(heading.board).at(scoring.blanks[row].spot.cell).marks |= Mark::Chosen;
    return sentence(u"%1: %2", nameOf(voice, criterion), strategyList(voice, Player::A, chosen));
}

Text askWorthOfForecast(const OwnDecision& own)
{
    const Voice& voice = own.replay.voice;
    const Vector& known = own.replay.task.problem.nature.probabilities;
    const Vector shares = known.empty() ? uniformStrategy(own.regrets.columns()) : known;
    const Vector expected = payoffsAgainstReplies(own.regrets, Player::B, shares);
    const Rational informed = dot(shares, own.real.bestByState);
    const Vector& means = own.scoresOf(known.empty() ? Criterion::Laplace : Criterion::Bayes);
    const Rational gain = own.replay.task.problem.nature.losses ? least(means) - informed : informed - greatest(means);
    const Question question{
        Text::joined({voice.say("Find the value of perfect information."),
                      known.empty() ? voice.say("We take the states as equally likely.") : Text()}),
        voice.say("Find the expected regret of each decision, and take the least."),
        addNamedBlanks(own.replay, voice.say("Answer"), {voice.say("The value of perfect information")})};
    const auto judge = foreseeing(
        {{least(own.real.expectedRegrets)}, {gain}},
        {{{informed}, voice.say("That is the mean outcome with a forecast. Compare it with the best one without.")},
         {{greatest(expected)}, voice.say("You took the greatest score, but these are regrets: less is better.")}});
    return voice.say("Perfect information is worth %1.",
                     voice.exactDecimal(own.replay.number(question, least(expected), judge)).alongLine());
}

WorkBoard scoresForm(const Voice& voice, const Problem& problem, const std::vector<Criterion>& criteria)
{
    WorkBoard form{voice.say("The scores under each criterion"), {{{}, {}, TableColumn::Align::Left}}};
    for (int i = 0; i < problem.game().rows(); ++i)
        form.columns.push_back({strategyMark(voice, Player::A, i), {}, TableColumn::Align::Centre});
    form.columns.push_back({voice.say("Decision"), {}, TableColumn::Align::Centre});
    for (const Criterion criterion : criteria) {
        Text name = nameOf(voice, criterion);
        if (criterion == Criterion::Hurwicz)
            name = sentence(u"%1, $λ = %2$", name, voice.exactDecimal(problem.nature.pessimism).alongLine());
        if (criterion == Criterion::HodgesLehmann)
            name = sentence(u"%1, $γ = %2$", name, voice.exactDecimal(problem.nature.confidence).alongLine());
        form.rows.push_back({{name, {}, Mark::Heading}});
    }
    return form;
}

} // namespace

void criteriaByHand(Replay& replay)
{
    const Voice& voice = replay.voice;
    const Problem& problem = replay.task.problem;
    const CriteriaAsked asked = criteriaAsked(replay.task);
    const WorkBoard matrix = plainMatrixBoard(voice, problem);
    WorkBoard given = matrix;
    if (!problem.nature.probabilities.empty()) {
        given.rows.push_back({{anyProbability(voice, Player::B), {}, Mark::Heading}});
        for (const Rational& share : problem.nature.probabilities)
            given.rows.back().push_back(amountCell(voice, share, Spelling::Decimal));
    }
    replay.add(std::move(given));
    const int board = asked.criteria.empty() ? 0 : replay.add(scoresForm(voice, problem, asked.criteria));

    OwnDecision own{replay, decide(problem.game(), problem.nature)};
    own.regrets = own.real.regrets;
    std::vector<Text> choices;
    const auto askNext = [&] {
        const int row = static_cast<int>(choices.size());
        choices.push_back(askOwnCriterion(own, {board, {row, 0}}, asked.criteria[row]));
    };
    // Savage's criterion is the last, and the regrets come just before it.
    const bool hasSavage = !asked.criteria.empty() && asked.criteria.back() == Criterion::Savage;
    while (choices.size() + (hasSavage ? 1 : 0) < asked.criteria.size())
        askNext();
    if (asked.regrets)
        askOwnRegrets(own, replay.add(withoutFigures(matrix, voice.say("The matrix of regrets"))));
    if (hasSavage)
        askNext();
    const Text worth = asked.information ? askWorthOfForecast(own) : Text();
    const Text found = Text::joined({choices.empty() ? Text() : Text::joined(choices, "; ") + QString("."), worth});
    replay.conclude(found.isEmpty() ? voice.say("The matrix of regrets is complete.") : found);
}

} // namespace maximin
