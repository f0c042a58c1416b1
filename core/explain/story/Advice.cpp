#include "core/explain/story/Advice.h"

#include "core/explain/Statement.h"
#include "core/explain/nature/CriteriaLessons.h"
#include "core/explain/story/Narrator.h"
#include "core/math/bimatrix/Equilibria.h"
#include "core/project/Keywords.h"

namespace maximin {

namespace {

Text planOf(const Narrator& narrator, Player player, int strategy)
{
    return narrator.tell(player == Player::A ? "plan_a" : "plan_b", cellAlong(player, strategy));
}

/// One plan, or each with its chance.
Text courseOf(const Narrator& narrator, Player player, const Vector& mixture)
{
    const Voice& voice = narrator.voice;
    std::vector<Text> plans;
    for (const int k : activeStrategies(mixture)) {
        const Text plan = planOf(narrator, player, k);
        plans.push_back(mixture[k] == 1 ? plan : voice.say("%1 with probability %2", plan, voice.exact(mixture[k])));
    }
    return Text::joined(plans, "; ");
}

/// An abbreviated unit has a full stop already.
Text stopped(const Text& words)
{
    return words.plain().endsWith(u'.') ? words : words + QString(".");
}

/// Rounded down, so that "at least" stays true.
Rational assured(const Rational& payoff)
{
    const Integer scale = powerOfTen(payoff.abs() < 1 ? 4 : 2);
    return {(payoff * scale).floor(), scale};
}

Text outcomeOf(const Narrator& narrator, const PerPlayer<Rational>& payoff, bool isMean)
{
    const Voice& voice = narrator.voice;
    const QMap<QString, QStringList>& texts = narrator.story.texts;
    const bool isLoss = texts.contains("loss") && (payoff.a < 0 || !texts.contains("gain"));
    const Rational sure = assured(payoff.a);
    return narrator.tell(isLoss ? "loss" : "gain", {0, 0},
                         {{"v", voice.exactDecimal(isLoss ? -sure : sure)},
                          {"u", roughly(voice, payoff.a)},
                          {"w", roughly(voice, payoff.b)},
                          {"average", isMean ? QString(" ") + voice.say("on average") : Text()}});
}

Text sharesOf(Narrator narrator, const Vector& mixture)
{
    const Voice& voice = narrator.voice;
    std::vector<Text> parts;
    for (const int row : activeStrategies(mixture)) {
        narrator.mixture.assign(mixture.size(), 0);
        narrator.mixture[row] = mixture[row];
        parts.push_back(
            narrator.tell("part", {row, 0}, {{"share", roughly(voice, mixture[row] * 100, 1) + QString("%")}}));
    }
    narrator.mixture = mixture;
    const Text last = parts.back();
    parts.pop_back();
    return narrator.tell("shares", {0, 0}, {{"parts", voice.list({Text::joined(parts, ", "), last})}});
}

std::vector<Text> adviseOptimum(const Narrator& narrator, const Solution& solution)
{
    const Voice& voice = narrator.voice;
    const bool isPure = activeStrategies(solution.strategy.a).size() == 1;
    const bool isByLot = !isPure && !narrator.story.mixesInShares;
    const Text course = courseOf(narrator, Player::A, solution.strategy.a);
    const Text plan = isPure ? stopped(voice.say("There is no need to mix: the safest course is to %1", course))
                      : isByLot
                          ? voice.say("The decisions cannot be combined, so one is drawn by lot each time: %1.", course)
                          : sharesOf(narrator, solution.strategy.a);
    std::vector<Text> lines{Text::joined({plan, outcomeOf(narrator, {solution.value, {}}, isByLot),
                                          isByLot ? voice.say("A single outcome may be worse.") : Text()})};
    if (!narrator.story.isAgainstNature) {
        lines.push_back(
            stopped(voice.say("The opponent does best to %1", courseOf(narrator, Player::B, solution.strategy.b))));
    }
    return lines;
}

std::vector<Text> adviseByCriteria(const Narrator& narrator, const Problem& problem, const QStringList& methods)
{
    const Voice& voice = narrator.voice;
    struct Counsel {
        std::vector<int> rows;
        std::vector<Text> criteria;
        Text guarantee;
    };
    std::vector<Counsel> counsels;
    for (const auto& [criterion, ranking] : decide(problem.game(), problem.nature).rankings) {
        if (!methods.contains(criterionWords.wordFor(criterion)) && !methods.contains("summary") &&
            !methods.contains("answer"))
            continue;
        const auto known = std::ranges::find(counsels, ranking.best, &Counsel::rows);
        Counsel& counsel = known == counsels.end() ? counsels.emplace_back(Counsel{ranking.best}) : *known;
        counsel.criteria.push_back(ownerOf(voice, criterion));
        if (criterion == Criterion::Wald)
            counsel.guarantee = outcomeOf(narrator, {ranking.scores[ranking.best.front()], {}}, false);
    }
    std::vector<Text> lines;
    for (const auto& [rows, criteria, guarantee] : counsels) {
        std::vector<Text> plans;
        for (const int row : rows)
            plans.push_back(planOf(narrator, Player::A, row));
        const Text names = voice.list(criteria);
        const Text plan = anyOf(voice, plans);
        lines.push_back(
            Text::joined({stopped(criteria.size() == 1 ? voice.say("By %1 criterion, it is best to %2", names, plan)
                                                       : voice.say("By %1 criteria, it is best to %2", names, plan)),
                          guarantee}));
    }
    return lines;
}

std::vector<Text> adviseEquilibria(const Narrator& narrator, const Task& task, const QStringList& methods,
                                   const Watch& watch)
{
    const Voice& voice = narrator.voice;
    const bool hasMixed = methods.contains("equilibria") || methods.contains("zigzags") || methods.contains("answer");
    std::vector<Text> lines;
    for (const Equilibrium& each : findEquilibria(Bimatrix(task.problem), watch).extreme) {
        if (!hasMixed && !(each.isPure() && methods.contains("pure-equilibria")))
            continue;
        std::vector<Text> sentences{lines.empty() ? voice.say("In equilibrium the sides act as follows.")
                                                  : voice.say("There is another equilibrium.")};
        for (const Player player : bothPlayers) {
            sentences.push_back(sentence(u"%1: %2.", narrator.tell(player == Player::A ? "player_a" : "player_b"),
                                         courseOf(narrator, player, each.strategy[player])));
        }
        sentences.push_back(outcomeOf(narrator, each.payoff, !each.isPure()));
        lines.push_back(Text::joined(sentences));
    }
    return lines;
}

} // namespace

std::vector<Text> adviceOn(const Voice& voice, const Task& task, const QStringList& methods,
                           const std::optional<Solution>& solution, const Watch& watch)
{
    const Story* story = task.rule ? storyOf(*task.rule, codeOf(voice.language())) : nullptr;
    if (!story || !story->texts.contains("plan_a") || !isBuiltBy(task.problem, *task.rule, watch))
        return {};
    const GameKind kind = task.problem.kind();
    if (story->isAgainstNature ? kind == GameKind::Bimatrix : kind != story->kind)
        return {};
    const Narrator narrator(voice, *story, *task.rule);
    if (kind == GameKind::Nature)
        return adviseByCriteria(narrator, task.problem, methods);
    if (kind == GameKind::Bimatrix)
        return adviseEquilibria(narrator, task, methods, watch);
    return solution ? adviseOptimum(narrator, *solution) : std::vector<Text>();
}

Lesson lessonOfAdvice(const Voice& voice, const std::vector<Text>& advice)
{
    if (advice.empty())
        return {};
    return {{under({voice.say("What to do")},
                   {voice.say("Here is what the answer means in the problem’s own terms."), asParagraphs(advice)})}};
}

} // namespace maximin
