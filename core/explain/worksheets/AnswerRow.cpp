#include "core/explain/worksheets/AnswerRow.h"

#include "core/grading/check/ClaimJudge.h"

namespace maximin {

namespace {

bool holdsInGame(const Game& game, const QString& result, const Entered& entered)
{
    Claim claim{.result = result, .links = {Claim::Figures()}};
    for (std::size_t k = 0; k < entered.values.size(); ++k)
        claim.links.front().push_back({{}, entered.values[k], entered.places[k]});
    const Watch watch;
    return ClaimJudge(game, watch).exactly(claim, result) == Agreement::Full;
}

Diagnosis judgeAsMixture(const Voice& voice, const Entered& entered)
{
    if (least(entered.values).sign() < 0)
        return {voice.say("A probability cannot be negative.")};
    // Each entry may be cut to two places.
    if ((sum(entered.values) - 1).abs() * 100 > entered.values.size())
        return {voice.say("The probabilities do not add up to 1.")};
    return {};
}

WorkBoard answerRowForm(const Voice& voice, const Game& game)
{
    using Align = TableColumn::Align;
    WorkBoard form{{}, {{{}, {}, Align::Left}, {math(u"v"), {}, Align::Centre}}};
    for (const Player player : bothPlayers) {
        for (int k = 0; k < game.strategies(player); ++k)
            form.columns.push_back({probability(voice, player, k), {}, Align::Centre});
    }
    form.rows.push_back({{voice.say("Answer"), {}, Mark::Heading}});
    return form;
}

} // namespace

AnswerRow::AnswerRow(Replay& replay)
    : replay_(replay), board_(replay.add(answerRowForm(replay.voice, replay.task.problem.game())))
{
}

int AnswerRow::firstColumn(Player player) const
{
    return player == Player::A ? 2 : 2 + replay_.task.problem.game().rows();
}

Rational AnswerRow::askValue(Question question, const Rational& key, const Replay::NumberJudge& judge)
{
    question.blanks = {{{board_, {0, 1}}, math(u"v")}};
    question.result = "v";
    return replay_.number(question, key, [&](const Entered& entered) {
        return holdsInGame(replay_.task.problem.game(), question.result, entered) ? Diagnosis::rightToo()
                                                                                  : judge(entered);
    });
}

Vector AnswerRow::askMixture(Player player, Question question, const Vector& key, const Replay::NumberJudge& judge)
{
    for (int k = 0; k < std::ssize(key); ++k)
        question.blanks.push_back({{board_, {0, firstColumn(player) + k}}, probability(replay_.voice, player, k)});
    question.result = player == Player::A ? "p" : "q";
    const auto judgeInFull = [&](const Entered& entered) {
        if (holdsInGame(replay_.task.problem.game(), question.result, entered))
            return Diagnosis::rightToo();
        const Diagnosis found = judge(entered);
        return found.isRightToo || !found.kind.isEmpty() ? found : judgeAsMixture(replay_.voice, entered);
    };
    return replay_.numbers(question, key, judgeInFull, Spelling::Fraction);
}

void AnswerRow::conclude()
{
    const Voice& voice = replay_.voice;
    const TableRow& cells = replay_.board(board_).rows.front();
    PerPlayer<Formula> mixtures;
    for (const Player player : bothPlayers) {
        std::vector<Formula> shares;
        for (int k = 0; k < replay_.task.problem.game().strategies(player); ++k)
            shares.push_back(cells[firstColumn(player) + k].text.asFormula());
        mixtures[player] = math(u"%1 = %2", mixtureLetter(voice, player), voice.tuple(shares));
    }
    replay_.conclude(sentence(u"%1, %2, %3.", math(u"v = %1", cells[1].text.asFormula()), mixtures.a, mixtures.b));
}

} // namespace maximin
