#include "core/grading/check/StatedAnswers.h"

#include "core/grading/check/Claims.h"
#include "core/math/Mixture.h"
#include "core/math/PureAnalysis.h"
#include "core/math/methods/ShortestWay.h"
#include <QRegularExpression>
#include <map>

namespace maximin {

namespace {

using Figures = Claim::Figures;

class Judge {
public:
    Judge(const Game& game, const CheckedTable* table, const Watch& watch)
        : game_(game), pure_(analyzePure(game)), solution_(statedSolution(game, watch)),
          last_(table && table->lastState && table->lastState->step > 0 ? &*table->lastState : nullptr)
    {
    }

    [[nodiscard]] Vector expected(StatedAnswer::Kind kind) const
    {
        if (kind >= StatedAnswer::Kind::MixtureOfA)
            return solution_.strategy[kind == StatedAnswer::Kind::MixtureOfA ? Player::A : Player::B];
        return {kind == StatedAnswer::Kind::Alpha  ? pure_.lowerValue
                : kind == StatedAnswer::Kind::Beta ? pure_.upperValue
                                                   : solution_.value};
    }

    [[nodiscard]] bool accepts(StatedAnswer::Kind kind, const Figures& figures) const
    {
        if (kind >= StatedAnswer::Kind::MixtureOfA)
            return acceptsMixture(kind == StatedAnswer::Kind::MixtureOfA ? Player::A : Player::B, figures);
        const Rational& value = *figures.front().value;
        const Rational slack = slackOf(figures);
        const auto isAt = [&](const Rational& exact) { return value == exact || (value - exact).abs() < slack; };
        if (isAt(expected(kind).front()))
            return true;
        // The bounds that the play has reached go by α and β too, and either bound or mean may stand for v.
        if (!last_ || kind != StatedAnswer::Kind::Value) {
            const Player player = kind == StatedAnswer::Kind::Alpha ? Player::B : Player::A;
            return last_ && (isAt(last_->bound[player]) || isAt(*last_->bestBound[player]));
        }

        return std::ranges::any_of(averageKinds, [&](Quantity::Kind average) {
            return average != Quantity::Kind::Error && average != Quantity::Kind::Gap &&
                   (isAt(last_->average(average).result) ||
                    (slack > 0 && (value - last_->average(average).result).abs() < 2 * slack));
        });
    }

    [[nodiscard]] bool accepts(const Claim& claim) const
    {
        return std::ranges::any_of(claim.links, [&](const Figures& link) {
            return link.size() == expected(claim.kind).size() && accepts(claim.kind, link);
        });
    }

    /// Whether it is as close as play may come, which is closer where the work shows its play.
    [[nodiscard]] bool isClose(const Claim& claim) const
    {
        const Rational spread = -game_.fromOtherSide().leastPayoff() - game_.leastPayoff();
        const Vector values = valuesOf(claim.links.back());
        const Rational reached =
            claim.kind < StatedAnswer::Kind::MixtureOfA
                ? values.front()
                : guarantee(game_, claim.kind == StatedAnswer::Kind::MixtureOfA ? Player::A : Player::B, values);
        return (reached - solution_.value).abs() * (last_ ? 100 : 10) <= spread;
    }

private:
    /// Any optimal strategy will do, and so will the frequencies of the table.
    [[nodiscard]] bool acceptsMixture(Player player, const Figures& figures) const
    {
        const Vector mixture = valuesOf(figures);
        const Rational slack = slackOf(figures);
        if (least(mixture) < 0 || (sum(mixture) - 1).abs() > slack * std::ssize(mixture))
            return false;
        const Vector outcomes = payoffsAgainstReplies(game_, player, mixture);
        bool isOptimal = true;
        bool isPlayed = last_ != nullptr;
        for (int reply = 0; reply < std::ssize(outcomes); ++reply) {
            Rational reach;
            for (int own = 0; own < std::ssize(mixture); ++own)
                reach += payoffAgainst(game_, player, own, reply).abs() * slack;
            const Rational shortfall =
                player == Player::A ? solution_.value - outcomes[reply] : outcomes[reply] - solution_.value;
            isOptimal = isOptimal && shortfall <= reach;
            isPlayed =
                isPlayed && (outcomes[reply] - last_->sums[opponent(player)][reply] / last_->step).abs() <= reach;
        }
        return isOptimal || isPlayed;
    }

    const Game& game_;
    PureAnalysis pure_;
    Solution solution_;
    const Track* last_;
};

/// Knows why a claim that fails may yet be no mistake.
class Doubts {
public:
    Doubts(const AnswerSource& source, const std::vector<Claim>& claims, const Judge& judge, const Watch& watch)
        : source_(source), judge_(judge), watch_(watch), endOfGame_(source.lines.size())
    {
        const auto words = [](const char* pattern) {
            return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::UseUnicodePropertiesOption);
        };
        static const QRegularExpression play =
            words("браун|робинсон|итера[цт]|частот|приближ|имитац|brown|fictitious|iterat|frequenc|approximat|simulat");
        static const QRegularExpression weight = words("гурви|гурві|оптимизм|пессимизм|hurwi|optimism|pessimism");
        static const QRegularExpression nextTask =
            words(R"(^\W*(?:задача|пример|упражнение|exercise|example|problem)\s*(?:[\d№#.:]|$))");
        for (std::size_t line = source.lines.size(); line-- > 0;) {
            const QString& text = source.lines[line].text;
            speaksOfPlay_ = speaksOfPlay_ || text.contains(play);
            speaksOfWeight_ = speaksOfWeight_ || text.contains(weight);
            if (source.gameLine && line > *source.gameLine && text.contains(nextTask))
                endOfGame_ = line;
        }
        const auto isCalledV = [&](StatedAnswer::Kind bound) {
            return std::ranges::any_of(claims, [&](const Claim& claim) {
                return claim.kind == StatedAnswer::Kind::Value && judge.accepts(bound, claim.links.back());
            });
        };
        hasLostBars_ = isCalledV(StatedAnswer::Kind::Alpha) && isCalledV(StatedAnswer::Kind::Beta);
    }

    [[nodiscard]] std::optional<TableCause> about(const Claim& claim)
    {
        if (source_.stacksFractions && claim.kind >= StatedAnswer::Kind::Value && slackOf(claim.links.back()) == 0 &&
            !claim.text.contains(u'/'))
            return TableCause::HalfFraction;
        if (judge_.accepts(claim))
            return std::nullopt;
        if (mayMeanAnother(claim))
            return TableCause::OtherMeaning;
        if (mayBeOfAnotherGame(claim))
            return TableCause::OtherGame;
        if (speaksOfPlay_ && judge_.isClose(claim) &&
            !std::ranges::all_of(valuesOf(claim.links.back()), &Rational::isInteger))
            return TableCause::Estimate;
        return std::nullopt;
    }

private:
    [[nodiscard]] bool mayMeanAnother(const Claim& claim) const
    {
        const Figures& figures = claim.links.back();
        const Rational& value = *figures.front().value;
        if (claim.kind >= StatedAnswer::Kind::MixtureOfA) {
            static const QRegularExpression strategy("[Сс]тратеги|[Ss]trateg");
            const bool isCalledStrategy =
                std::ranges::any_of(source_.lines.first(claim.line + 1).last(std::min<std::size_t>(3, claim.line + 1)),
                                    [](const ContentLine& line) { return line.text.contains(strategy); });
            // p1, p2 are the chances of nature's states too, and x and y the plans of linear programs.
            const bool mayBePlan = QStringView(u"xyху").contains(claim.name.front().toLower()) &&
                                   (sum(valuesOf(figures)) - 1).abs() > slackOf(figures) * std::ssize(figures);
            return !claim.isFinal && (mayBePlan || ((claim.isListed || speaksOfWeight_) && !isCalledStrategy));
        }
        // Most files lose the line over or under a v.
        if (claim.kind == StatedAnswer::Kind::Value)
            return claim.name.startsWith(u'g') ||
                   (hasLostBars_ && (judge_.accepts(StatedAnswer::Kind::Alpha, figures) ||
                                     judge_.accepts(StatedAnswer::Kind::Beta, figures)));
        // α and β are weights and probabilities too.
        return claim.name.size() == 1 && value >= 0 && value <= 1 &&
               (speaksOfWeight_ || (!value.isInteger() && judge_.expected(claim.kind).front().isInteger()));
    }

    [[nodiscard]] bool mayBeOfAnotherGame(const Claim& claim)
    {
        if (source_.hasStrangeTable || claim.line >= endOfGame_ ||
            (!claim.isFinal && source_.gameLine &&
             (claim.line < *source_.gameLine || claim.line > source_.lastNearLine)))
            return true;
        constexpr int mostTried = 8;
        int above = 0;
        for (const auto& [line, game] : source_.laterGames) {
            if (line <= claim.line &&
                (++above > mostTried || others_.try_emplace(game, *game, nullptr, watch_).first->second.accepts(claim)))
                return true;
        }
        return false;
    }

    const AnswerSource& source_;
    const Judge& judge_;
    const Watch& watch_;
    std::map<const Game*, Judge> others_;
    std::size_t endOfGame_;
    bool speaksOfPlay_ = false;
    bool speaksOfWeight_ = false;
    bool hasLostBars_ = false;
};

} // namespace

QString nameOf(StatedAnswer::Kind kind)
{
    return QStringList{"alpha", "beta", "v", "p", "q"}[static_cast<int>(kind)];
}

std::vector<StatedAnswer> checkAnswers(const AnswerSource& source, const Game& game,
                                       std::vector<TableError>& passedOver, const Watch& watch)
{
    const std::vector<Claim> claims = findClaims(source.lines, game, watch);
    if (claims.empty())
        return {};
    const Judge judge(game, source.table, watch);
    Doubts doubts(source, claims, judge, watch);
    std::map<StatedAnswer::Kind, bool> hasFinal;
    for (const Claim& claim : claims)
        hasFinal[claim.kind] |= claim.isFinal;
    std::map<StatedAnswer::Kind, StatedAnswer> settled;
    for (const Claim& claim : claims) {
        watch.check();
        // A work states many things on its way. If it has a part headed "Answer", only that is final.
        if (hasFinal[claim.kind] && !claim.isFinal)
            continue;
        const Place& place = source.lines[claim.line].place;
        if (const std::optional<TableCause> doubt = doubts.about(claim))
            passedOver.push_back({*doubt, place, claim.name + " = " + claim.text});
        else if (StatedAnswer& answer = settled[claim.kind]; !answer.isRight)
            answer = {claim.kind,
                      claim.text,
                      place,
                      valuesOf(claim.links.front()),
                      judge.expected(claim.kind),
                      judge.accepts(claim),
                      claim.line,
                      claim.line + 1};
    }
    std::vector<StatedAnswer> answers;
    for (auto& [kind, answer] : settled)
        answers.push_back(std::move(answer));
    return answers;
}

std::vector<Item> judgeClaims(const AnswerSource& source, const Problem& problem, const std::vector<Result>& asked,
                              const Watch& watch)
{
    std::vector<TableError> passedOver;
    std::vector<StatedAnswer> answers;
    if (problem.isZeroSum())
        answers = checkAnswers(source, problem.game(), passedOver, watch);
    std::vector<Item> items;
    for (const Result& result : asked) {
        if (result.isWorking())
            continue;
        Item& item = items.emplace_back(Item{result});
        for (const StatedAnswer& answer : answers) {
            if (nameOf(answer.kind) == result.name)
                item = {result,
                        answer.isRight ? Item::Status::Right : Item::Status::Wrong,
                        {},
                        answer.text,
                        answer.place,
                        answer.firstLine,
                        answer.endLine};
        }
    }
    return items;
}

} // namespace maximin
