#include "core/explain/nature/CriteriaLessons.h"

#include "core/explain/Mention.h"
#include "core/explain/Notation.h"
#include "core/explain/Statement.h"
#include "core/math/Mixture.h"
#include <algorithm>

namespace maximin {

namespace {

constexpr auto centred = TableColumn::Align::Centre;

/// A decimal where the payoffs are decimals and one is exact.
Formula figureOf(const Voice& voice, const Problem& problem, const Rational& value)
{
    return amount(voice, value, problem.usualSpelling());
}

Text rowsNamed(const Voice& voice, const Problem& problem, const std::vector<int>& rows)
{
    std::vector<Text> names;
    names.reserve(rows.size());
    for (const int row : rows)
        names.push_back(strategyLabel(voice, problem, Player::A, row));
    return voice.list(names);
}

TableCell rowHeading(const Voice& voice, const Problem& problem, int row)
{
    return {strategyLabel(voice, problem, Player::A, row), {}, Mark::Heading};
}

Formula ruleOf(const Voice& voice, const Nature& nature, Criterion criterion)
{
    const Formula worst = math(nature.losses ? u"'max'_j' 'a_{ij}" : u"'min'_j' 'a_{ij}");
    const Formula best = math(nature.losses ? u"'min'_j' 'a_{ij}" : u"'max'_j' 'a_{ij}");
    const Formula mean = math(u"Σ_j' '%1a_{ij}", anyProbability(voice, Player::B));
    const std::vector<Formula> scores{worst,
                                      best,
                                      math(u"λ' '%1 + (1 - λ)' '%2", worst, best),
                                      math(u"{1}/{n}' 'Σ_j' 'a_{ij}"),
                                      mean,
                                      math(u"γ' '%1 + (1 - γ)' '%2", mean, worst),
                                      math(u"'max'_j' 'r_{ij}")};
    const bool isLeastBest = nature.losses || criterion == Criterion::Savage;
    return math(u"W_i = %1 → %2", scores[static_cast<int>(criterion)], Formula::words(isLeastBest ? "min" : "max"));
}

/// With the row's own numbers.
Formula workScore(const Voice& voice, const Problem& problem, const Decision& decision, Criterion criterion, int row)
{
    const Nature& nature = problem.nature;
    const auto number = [&](const Rational& value) { return figureOf(voice, problem, value).alongLine(); };
    const auto product = [&](const Rational& weight, const Rational& value) {
        return math(u"%1·%2", voice.exactDecimal(weight).alongLine(), operand(number(value)));
    };
    if (criterion == Criterion::Hurwicz)
        return math(u"%1 + %2", product(nature.pessimism, decision.worst[row]),
                    product(1 - nature.pessimism, decision.best[row]));
    if (criterion == Criterion::HodgesLehmann)
        return math(u"%1 + %2", product(nature.confidence, decision.rankings.at(Criterion::Bayes).scores[row]),
                    product(1 - nature.confidence, decision.worst[row]));
    std::vector<Formula> terms;
    for (const Rational& entry : (criterion == Criterion::Savage ? decision.regrets : problem.game()).row(row)) {
        terms.push_back(criterion == Criterion::Bayes ? product(nature.probabilities[terms.size()], entry)
                        : criterion == Criterion::Laplace && !terms.empty() ? operand(number(entry))
                                                                            : number(entry));
    }
    const Formula total = Formula::joined(terms, Formula::operation("+"));
    if (criterion == Criterion::Bayes)
        return total;
    if (criterion == Criterion::Laplace)
        return Formula::fraction(total, voice.count(std::ssize(terms))).alongLine();
    const bool takesLeast = criterion != Criterion::Savage && (criterion == Criterion::Wald) != nature.losses;
    return math(u"%1%2", Formula::words(takesLeast ? "min" : "max"), voice.tuple(terms));
}

TableCell scoreCell(const Voice& voice, const Problem& problem, const Ranking& ranking, int row, bool isMarked)
{
    const Rational& score = ranking.scores[row];
    const Formula exact = figureOf(voice, problem, score).alongLine();
    TableCell cell{score.exactPlaces() ? exact : voice.inDecimals().is(exact, score), score};
    if (isMarked && std::ranges::binary_search(ranking.best, row)) {
        cell.marks = Mark::Chosen | Mark::Pivot;
        cell.tone = Tone::Answer;
    }
    return cell;
}

Table scoresTable(const Voice& voice, const Problem& problem, const Decision& decision, Criterion criterion,
                  bool isMarked)
{
    std::vector<TableRow> rows;
    rows.reserve(problem.game().rows());
    for (int i = 0; i < problem.game().rows(); ++i)
        rows.push_back({rowHeading(voice, problem, i),
                        {workScore(voice, problem, decision, criterion, i)},
                        scoreCell(voice, problem, decision.rankings.at(criterion), i, isMarked)});
    return mentioned(Table::of(titleOf(voice, criterion),
                               {{voice.say("Decision"), {}, TableColumn::Align::Left},
                                {voice.say("Working"), {}, centred},
                                {math(u"W_i"), {}, centred}},
                               std::move(rows)),
                     voice.say("The scores are worked out in Table %1.", Text::ownNumber()));
}

Text stateDominated(const Voice& voice, const Decision& decision)
{
    std::vector<Text> sentences;
    for (const auto& [worse, better] : dominatedRows(decision))
        sentences.push_back(voice.say("Decision %1 is dominated: %2 is no worse in any state.",
                                      strategyMark(voice, Player::A, worse), strategyMark(voice, Player::A, better)));
    return Text::joined(sentences);
}

} // namespace

Text nameOf(const Voice& voice, Criterion criterion)
{
    return std::vector{
        voice.say("Wald"),  voice.say("Maximax"),        voice.say("Hurwicz"), voice.say("Laplace"),
        voice.say("Bayes"), voice.say("Hodges–Lehmann"), voice.say("Savage")}[static_cast<int>(criterion)];
}

Text titleOf(const Voice& voice, Criterion criterion)
{
    return std::vector{voice.say("Wald’s criterion"),    voice.say("The optimist’s criterion"),
                       voice.say("Hurwicz’s criterion"), voice.say("Laplace’s criterion"),
                       voice.say("Bayes’s criterion"),   voice.say("The Hodges–Lehmann criterion"),
                       voice.say("Savage’s criterion")}[static_cast<int>(criterion)];
}

Text ownerOf(const Voice& voice, Criterion criterion)
{
    return std::vector{voice.say("Wald’s"),    voice.say("the optimist’s"), voice.say("Hurwicz’s"),
                       voice.say("Laplace’s"), voice.say("Bayes’s"),        voice.say("Hodges and Lehmann’s"),
                       voice.say("Savage’s")}[static_cast<int>(criterion)];
}

Text explainIdea(const Voice& voice, const Nature& nature, Criterion criterion)
{
    switch (criterion) {
    case Criterion::Wald:
        return voice.say("A pessimist judges each decision by its worst outcome, and takes the best of those.");
    case Criterion::Maximax:
        return voice.say("An optimist judges each decision by its best outcome.");
    case Criterion::Hurwicz:
        return voice.say(
            "The worst outcome of a decision gets the weight $λ$, the coefficient of pessimism, and the best gets the rest. Here $λ = %1$.",
            voice.exactDecimal(nature.pessimism));
    case Criterion::Laplace:
        return voice.say(
            "With nothing known of the states, we take all $n$ of them as equally likely and judge a decision by its mean outcome.");
    case Criterion::Bayes:
        return voice.say("With the probabilities of the states known, we judge a decision by its expected outcome.");
    case Criterion::HodgesLehmann:
        return voice.say(
            "The expected outcome of a decision gets the weight $γ$, our confidence in the probabilities, and its worst outcome gets the rest. Here $γ = %1$.",
            voice.exactDecimal(nature.confidence));
    case Criterion::Savage:
        break;
    }
    return voice.say("We judge a decision by its greatest regret, and take the least of those.");
}

Text stateBeliefs(const Voice& voice, const Nature& nature, bool needsPessimism, bool needsConfidence)
{
    std::vector<Formula> shares;
    shares.reserve(nature.probabilities.size());
    for (const Rational& share : nature.probabilities)
        shares.push_back(voice.exactDecimal(share).alongLine());
    return Text::joined(
        {shares.empty() ? Text()
                        : voice.say("The probabilities of the states are $%1 = %2$.", mixtureLetter(voice, Player::B),
                                    voice.tuple(shares)),
         needsPessimism ? voice.say("The coefficient of pessimism is $λ = %1$.", voice.exactDecimal(nature.pessimism))
                        : Text(),
         shares.empty() || !needsConfidence
             ? Text()
             : voice.say("The confidence in the probabilities is $γ = %1$.", voice.exactDecimal(nature.confidence))});
}

Lesson teachRegrets(const Voice& voice, const Problem& problem)
{
    const Decision decision = decide(problem.game(), problem.nature);
    std::vector<Formula> best;
    for (const Rational& outcome : decision.bestByState)
        best.push_back(
            math(u"%1 = %2", Formula::indexed("β", static_cast<int>(best.size())), figureOf(voice, problem, outcome)));
    std::vector<TableRow> rows;
    for (int i = 0; i < problem.game().rows(); ++i) {
        rows.push_back({rowHeading(voice, problem, i)});
        for (const Rational& regret : decision.regrets.row(i))
            rows.back().push_back(amountCell(voice, regret, problem.usualSpelling()));
    }
    const bool losses = problem.nature.losses;
    Lesson lesson{
        {under({voice.say("The matrix of regrets")},
               told(voice.say("If we knew the state, we would get the best entry of its column:"),
                    {Equation{math(losses ? u"β_j = 'min'_i' 'a_{ij}" : u"β_j = 'max'_i' 'a_{ij}")},
                     Equation{Formula::joined(best, Formula::separator(voice.decimalMark() == u',' ? ";" : ","))}})),
         told(voice.say("The regret %1 is what a decision costs us beside that.",
                        math(losses ? u"r_{ij} = a_{ij} - β_j" : u"r_{ij} = β_j - a_{ij}")),
              {mentioned(
                  Table::of(voice.say("The matrix of regrets"), matrixTable(voice, problem).columns, std::move(rows)),
                  voice.say("The regrets are given in Table %1.", Text::ownNumber()))})}};
    lesson.steps.back().board = displayed(lesson.steps.front().blocks);
    return lesson;
}

Lesson teachCriterion(const Voice& voice, const Problem& problem, Criterion criterion)
{
    const Decision decision = decide(problem.game(), problem.nature);
    if (!decision.rankings.contains(criterion))
        return {.obstacle = voice.say("This criterion needs the probabilities of the states.")};
    const Ranking& ranking = decision.rankings.at(criterion);
    const Text winners = rowsNamed(voice, problem, ranking.best);
    const Formula score = figureOf(voice, problem, ranking.scores[ranking.best.front()]);
    const Text verdict =
        ranking.best.size() == 1
            ? voice.say("The best score is %2, so the criterion chooses %1.", winners, score)
            : voice.say("The best score, %2, is shared by %1: by this criterion they are equally good.", winners,
                        score);
    const auto working = [&](bool isMarked) {
        return under({titleOf(voice, criterion)}, told(explainIdea(voice, problem.nature, criterion),
                                                       {Equation{ruleOf(voice, problem.nature, criterion)},
                                                        scoresTable(voice, problem, decision, criterion, isMarked)}));
    };
    LessonStep scores = working(true);
    scores.atFirst = working(false).blocks;
    if (criterion == Criterion::Savage)
        scores.board = displayed(teachRegrets(voice, problem).steps.back().blocks);
    const Text title = titleOf(voice, criterion);
    return {.steps = {scores, drawingOn(scores, told(verdict))},
            .answer = {ranking.best.size() == 1
                           ? voice.say("%1 recommends %2, with a score of %3.", title, winners, score)
                           : voice.say("%1 recommends %2, each with a score of %3.", title, winners, score)}};
}

Lesson teachInformation(const Voice& voice, const Problem& problem)
{
    const Nature& nature = problem.nature;
    const Decision decision = decide(problem.game(), nature);
    const bool isKnown = !nature.probabilities.empty();
    const Ranking& ranking = decision.rankings.at(isKnown ? Criterion::Bayes : Criterion::Laplace);
    const Rational& blind = ranking.scores[ranking.best.front()];
    const Rational worth = least(decision.expectedRegrets);
    const Formula informed = figureOf(voice, problem, nature.losses ? blind - worth : blind + worth);
    const Formula without = figureOf(voice, problem, blind);
    const Text basis = isKnown ? Text() : voice.say("We take the states as equally likely.");
    Lesson lesson{
        {under(
             {voice.say("The value of perfect information")},
             told(Text::joined(
                 {basis,
                  voice.say(
                      "Knowing the state beforehand, we would get the best entry of each column, %1 on average. Without that knowledge the best mean outcome is %2.",
                      informed, without)}))),
         told(voice.say(
                  "The difference is the most that a perfect forecast is worth. It equals the least expected regret:"),
              {Equation{math(u"%1 - %2 = %3", nature.losses ? without : informed,
                             operand(nature.losses ? informed : without), figureOf(voice, problem, worth))}})},
        {},
        {},
        {voice.say("Perfect information is worth %1.", figureOf(voice, problem, worth))}};
    lesson.steps.back().board = {lesson.steps.front().blocks.back()};
    return lesson;
}

Lesson summarizeCriteria(const Voice& voice, const Problem& problem)
{
    constexpr int mostRows = 100;
    const Decision decision = decide(problem.game(), problem.nature);
    const Heading heading{voice.say("Summary of the criteria")};
    if (problem.game().rows() > mostRows)
        return {{under(heading, told(Text::joined(listChoices(voice, problem), "; ")))}};

    std::vector<TableColumn> columns{{voice.say("Decision"), {}, TableColumn::Align::Left}};
    std::vector<TableRow> rows;
    Vector votes(problem.game().rows());
    for (const auto& [criterion, ranking] : decision.rankings) {
        columns.push_back({nameOf(voice, criterion), {}, centred});
        for (const int row : ranking.best)
            votes[row] += 1;
    }
    for (int i = 0; i < problem.game().rows(); ++i) {
        rows.push_back({rowHeading(voice, problem, i)});
        for (const auto& [criterion, ranking] : decision.rankings)
            rows.back().push_back(scoreCell(voice, problem, ranking, i, true));
    }
    Table table =
        mentioned(Table::of(voice.say("The scores under each criterion"), std::move(columns), std::move(rows)),
                  voice.say("The scores are brought together in Table %1.", Text::ownNumber()));
    table.note = voice.say("The best score of each criterion is in a frame.");
    const Text most = voice.say("Most often the criteria choose %1: %2 of %3.",
                                rowsNamed(voice, problem, placesOf(votes, greatest(votes))),
                                voice.exact(greatest(votes)), voice.count(std::ssize(decision.rankings)));
    return {
        {{most, {heading, table, Paragraph{Text::joined({most, stateDominated(voice, decision)})}}}}, {}, {}, {most}};
}

std::vector<Text> listChoices(const Voice& voice, const Problem& problem)
{
    std::vector<Text> lines;
    for (const auto& [criterion, ranking] : decide(problem.game(), problem.nature).rankings)
        lines.push_back(sentence(u"%1: %2", nameOf(voice, criterion), rowsNamed(voice, problem, ranking.best)));
    return lines;
}

} // namespace maximin
