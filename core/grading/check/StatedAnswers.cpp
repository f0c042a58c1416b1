#include "core/grading/check/StatedAnswers.h"

#include "core/grading/check/ClaimJudge.h"
#include "core/grading/check/ClaimText.h"
#include <map>
#include <set>
#include <utility>

namespace maximin {

namespace {

/// What one claim comes to. One that is neither right nor in doubt is wrong.
struct Hearing {
    const Claim* claim = nullptr;
    bool isRight = false;
    std::optional<TableCause> doubt;
    bool isAside = false; ///< It is surely of something else, or adds nothing
};

Hearing hearingOf(const Claim& claim, Agreement agreement)
{
    const bool isDoubtful = agreement == Agreement::None ? claim.isLoose : agreement != Agreement::Full;
    return {&claim, agreement == Agreement::Full, isDoubtful ? std::optional(TableCause::Unclear) : std::nullopt};
}

bool saysTheSame(const Hearing& one, const Hearing& other)
{
    const auto figures = [](const Claim& claim) {
        return claim.links.empty() ? Vector() : valuesOf(claim.links.back());
    };
    return one.isRight == other.isRight && (one.isRight || (one.claim->choices == other.claim->choices &&
                                                            figures(*one.claim) == figures(*other.claim)));
}

/// The last statement counts, unless an earlier one differs and no "Answer" stands between them.
Hearing lastWord(std::vector<Hearing> hearings)
{
    std::erase_if(hearings, [](const Hearing& each) { return each.isAside; });
    const auto counted =
        std::find_if(hearings.rbegin(), hearings.rend(), [](const Hearing& each) { return !each.doubt; });
    if (counted == hearings.rend())
        return hearings.empty() ? Hearing() : hearings.back();
    for (auto later = hearings.rbegin(); later != counted; ++later) {
        // After p come the x of a linear program, which take nothing back.
        if (!later->claim->isMixture() || later->claim->answer > 0 || later->claim->name.size() > 3 ||
            later->claim->name.front().toLower() == counted->claim->name.front().toLower())
            return *later;
    }
    const int answer = counted->claim->answer;
    const bool isContradicted = std::any_of(counted, hearings.rend(), [&](const Hearing& earlier) {
        return !earlier.doubt && (answer == 0 || earlier.claim->answer == answer) && !saysTheSame(earlier, *counted);
    });
    return isContradicted ? Hearing{counted->claim, false, TableCause::Contradiction} : *counted;
}

/// Hears the claims about a zero-sum game, and knows why one that fails may yet be no mistake.
class Hearings {
public:
    /// Where nothing is known to be asked, an estimate from play counts, and a letter may mean more things.
    Hearings(const AnswerSource& source, const Game& game, const std::vector<Claim>& claims, bool isAsked,
             const Watch& watch)
        : judge(game, watch), source_(source), game_(game), watch_(watch), endOfGame_(source.lines.size()),
          isAsked_(isAsked),
          play_(source.table && source.table->lastState && source.table->lastState->step > 0 ? &*source.table->lastState
                                                                                             : nullptr)
    {
        static const QRegularExpression play = claimPattern(
            "(?i)браун|робинсон|итера[цт]|частот|приближ|имитац|brown|fictitious|iterat|frequenc|approximat|simulat");
        static const QRegularExpression weight =
            claimPattern("(?i)гурви|гурві|оптимизм|пессимизм|hurwi|optimism|pessimism");
        static const QRegularExpression nextTask =
            claimPattern(R"((?i)^\W*(?:задача|пример|упражнение|exercise|example|problem)\s*(?:[\d№#.:]|$))");
        static const QRegularExpression strategy = claimPattern("[Сс]тратеги|[Ss]trateg");
        static const QRegularExpression bareDigits = claimPattern(R"(^[\d\s−-]+$)");
        for (std::size_t line = source.lines.size(); line-- > 0;) {
            const QString& text = source.lines[line].text;
            speaksOfPlay_ = speaksOfPlay_ || text.contains(play);
            speaksOfWeight_ = speaksOfWeight_ || text.contains(weight);
            if (source.gameLine && line > *source.gameLine && text.contains(nextTask))
                endOfGame_ = line;
            if (text.contains(strategy))
                calledStrategy_.insert({line, line + 1, line + 2});
            if (source.stacksFractions && !source.lines[line].isRow() && text.contains(bareDigits))
                besideDigits_.insert({line - 1, line + 1});
        }
        const auto isCalledV = [&](const char* bound) {
            return std::ranges::any_of(
                claims, [&](const Claim& claim) { return claim.result == u"v" && isBound(claim, bound); });
        };
        hasLostBars_ = isCalledV("alpha") && isCalledV("beta");
        hasSmallV_ =
            std::ranges::any_of(claims, [](const Claim& claim) { return claim.name == u"v" && claim.answer > 0; });
    }

    ClaimJudge judge;

    [[nodiscard]] Hearing hear(const Claim& claim)
    {
        watch_.check();
        const std::size_t size = claim.isMixture() ? game_.strategies(claim.player()) : 1;
        // The plans of linear programs are x and y too, and they are far from adding up to 1.
        if (claim.links.empty() ||
            std::ranges::any_of(claim.links, [&](const Claim::Figures& link) { return link.size() != size; }) ||
            (claim.isMixture() && (sum(valuesOf(claim.links.back())) - 1).abs() > Rational(1, 4)))
            return {&claim, false, TableCause::Unclear};
        const Vector values = valuesOf(claim.links.back());
        const bool isWhole = std::ranges::all_of(values, &Rational::isInteger);
        if (isWhole && besideDigits_.contains(claim.line))
            return {&claim, false, TableCause::HalfFraction};
        if (mayBeWeight(claim) && speaksOfWeight_)
            return {&claim, false, TableCause::OtherMeaning, claim.answer == 0};
        const Agreement exact = judge.exactly(claim, claim.result);
        if (exact == Agreement::Full)
            return {&claim, true};
        if (const Agreement played = play_ ? judge.asPlayed(claim, *play_) : Agreement::None; played == Agreement::Full)
            return isAsked_ ? Hearing{&claim, false, TableCause::Estimate,
                                      claim.isRough || claim.answer == 0 ||
                                          (hasSmallV_ && (claim.name == u"V" || claim.name == u"W"))}
                            : Hearing{&claim, true};
        else if (played != Agreement::None || exact != Agreement::None)
            return {&claim, false, TableCause::Unclear, exact == Agreement::Coarse && claim.answer == 0};
        if (mayMeanAnother(claim))
            return {&claim, false, TableCause::OtherMeaning, claim.name == u"W" && claim.answer == 0};
        if (mayBeOfAnotherGame(claim))
            return {&claim, false, TableCause::OtherGame};
        if (!isWhole && ((speaksOfPlay_ && judge.isWithin(claim, Rational(1, play_ ? 100 : 10))) ||
                         (isAsked_ && play_ && claim.isRough)))
            return {&claim, false, TableCause::Estimate};
        const bool mayHaveOtherSign =
            claim.followsDash && agreementWith(claim, negated(judge.expected(claim.result))) != Agreement::None;
        return hearingOf(claim, mayHaveOtherSign ? Agreement::Near : Agreement::None);
    }

    /// V and W are those of the student's own table, so a slip in it is paid for once.
    [[nodiscard]] Hearing hearEstimate(const Claim& claim, const Result& asked, bool isValueAsked)
    {
        Agreement agreement = agreementWith(claim, asked.numbers);
        // With no slip, a table that ends elsewhere than the only right one is not whole.
        if (play_ && (!asked.isUnique || source_.table->firstMistake()))
            agreement = std::max(agreement, agreementWith(claim, {play_->average(averageOf(asked)).result}));
        if (agreement == Agreement::Full)
            return {&claim, true};
        Hearing other = hear(claim);
        other.isAside = std::exchange(other.isRight, false) || isValueAsked;
        if (!other.doubt && (agreement != Agreement::None || (!play_ && !asked.isUnique)))
            other.doubt = TableCause::Estimate;
        return other;
    }

    /// What the table's last row says of n, V or W.
    [[nodiscard]] std::optional<Claim> lastRowOn(const Result& asked) const
    {
        if (!play_ || source_.table->rowsChecked < source_.table->table.size())
            return std::nullopt;
        const WrittenTable& table = source_.table->table;
        WrittenCell cell{std::to_string(play_->step), Rational(play_->step)};
        if (asked.name != u"n") {
            const std::optional<int> column = table.columnOf({averageOf(asked)});
            cell = column ? table.row(table.size() - 1)[*column] : WrittenCell();
        }
        return cell.value ? std::optional(Claim{.result = "v",
                                                .name = asked.name,
                                                .text = QString::fromStdString(cell.text),
                                                .links = {{cell}}})
                          : std::nullopt;
    }

private:
    static Quantity::Kind averageOf(const Result& asked)
    {
        return asked.name == u"W" ? Quantity::Kind::BestEstimate : Quantity::Kind::Estimate;
    }

    [[nodiscard]] bool isBound(const Claim& claim, const char* bound) const
    {
        return judge.exactly(claim, bound) != Agreement::None;
    }

    static bool mayBeWeight(const Claim& claim)
    {
        const Rational& value = *claim.links.back().front().value;
        return (claim.name == u"α" || claim.name == u"β") && value >= 0 && value <= 1;
    }

    [[nodiscard]] bool mayMeanAnother(const Claim& claim) const
    {
        const Vector values = valuesOf(claim.links.back());
        if (claim.isMixture()) {
            // p1, p2 are the chances of nature's states too, and some books give the letters the other way round.
            const bool mayBePlan = QStringView(u"xyху").contains(claim.name.front().toLower()) &&
                                   (sum(values) - 1).abs() > Rational(1, 50);
            const bool mayBeChances =
                ((claim.isListed && !isAsked_) || speaksOfWeight_) && !calledStrategy_.contains(claim.line);
            return (claim.answer == 0 && (mayBePlan || mayBeChances)) ||
                   (claim.name.size() <= 2 && !claim.name.startsWith(u'S') &&
                    judge.exactly(claim, claim.result == u"p" ? "q" : "p") == Agreement::Full);
        }
        // Most files lose the line over or under a v.
        if (claim.result == u"v")
            return claim.name.startsWith(u'g') || claim.name.startsWith(u'W') ||
                   (hasLostBars_ && (isBound(claim, "alpha") || isBound(claim, "beta")));
        return mayBeWeight(claim) && !values.front().isInteger() && judge.expected(claim.result).front().isInteger();
    }

    [[nodiscard]] bool mayBeOfAnotherGame(const Claim& claim)
    {
        if (source_.hasStrangeTable || claim.line >= endOfGame_ ||
            (claim.answer == 0 && source_.gameLine &&
             (claim.line < *source_.gameLine || claim.line > source_.lastNearLine)))
            return true;
        constexpr int mostTried = 8;
        int above = 0;
        for (const auto& [line, game] : source_.laterGames) {
            if (line <= claim.line &&
                (++above > mostTried ||
                 others_.try_emplace(game, *game, watch_).first->second.exactly(claim, claim.result) !=
                     Agreement::None))
                return true;
        }
        return false;
    }

    const AnswerSource& source_;
    const Game& game_;
    const Watch& watch_;
    std::size_t endOfGame_;
    bool isAsked_;
    const Track* play_;
    std::map<const Game*, ClaimJudge> others_;
    std::set<std::size_t> calledStrategy_;
    std::set<std::size_t> besideDigits_; ///< Lines next to what may be halves of their fractions
    bool speaksOfPlay_ = false;
    bool speaksOfWeight_ = false;
    bool hasLostBars_ = false;
    bool hasSmallV_ = false; ///< The answer has a v, so a V beside it is the estimate
};

Hearing hearChoices(const Claim& claim, const Result& asked)
{
    std::vector<Cell> right = asked.cells;
    for (const int strategy : asked.strategies)
        right.push_back({strategy, 0});
    std::ranges::sort(right);
    std::vector<Cell> named = claim.choices;
    const bool isCriterion = asked.kind == Result::Kind::Strategies && !asked.numbers.empty();
    if (!claim.links.empty()) {
        // A bare number is the strategy's, unless it may be a score.
        const Rational& number = *claim.links.front().front().value;
        const bool isBest = isCriterion && placesOf(asked.numbers, number).empty() &&
                            std::ranges::any_of(asked.strategies, [&](int best) { return number == best + 1; });
        return hearingOf(claim, isBest ? Agreement::Full : Agreement::Near);
    }
    // Any choice at a tie is right. Of the cells, the others may be named in some other way.
    if (std::ranges::includes(right, named))
        return hearingOf(claim, named == right || (isCriterion && !named.empty()) ? Agreement::Full : Agreement::Near);
    return hearingOf(claim, isCriterion || asked.kind == Result::Kind::Cells ? Agreement::None : Agreement::Near);
}

/// Of a bimatrix game. With two strategies, the share of the first is enough.
Hearing hearEquilibrium(const Claim& claim, const Result& asked)
{
    const Vector values = claim.links.empty() ? Vector() : valuesOf(claim.links.back());
    const bool isWhole = values.size() == asked.numbers.size();
    if (values.empty() || (!isWhole && (values.size() != 1 || asked.numbers.size() != 2)))
        return hearingOf(claim, Agreement::Near);
    const Agreement agreement = agreementWith(claim, asked.numbers);
    if (agreement != Agreement::Full && std::ranges::all_of(values, &Rational::isInteger))
        return {&claim, false, TableCause::OtherMeaning, true};
    return hearingOf(claim, isWhole && asked.isUnique ? agreement : std::max(agreement, Agreement::Near));
}

} // namespace

QString nameOf(StatedAnswer::Kind kind)
{
    return QStringList{"alpha", "beta", "v", "p", "q"}[static_cast<int>(kind)];
}

std::vector<StatedAnswer> checkAnswers(const AnswerSource& source, const Game& game,
                                       std::vector<TableError>& passedOver, const Watch& watch)
{
    using enum StatedAnswer::Kind;
    const std::vector<Claim> claims = findClaims(source.lines, game, watch);
    if (claims.empty())
        return {};
    Hearings hearer(source, game, claims, false, watch);
    std::vector<StatedAnswer> answers;
    for (const StatedAnswer::Kind kind : {Alpha, Beta, Value, MixtureOfA, MixtureOfB}) {
        const QString result = nameOf(kind);
        std::vector<Hearing> hearings;
        for (const Claim& claim : claims) {
            if (claim.result == result)
                hearings.push_back(hearer.hear(claim));
        }
        Hearing last = lastWord(hearings);
        if (!last.claim && !hearings.empty())
            last = hearings.back();
        if (!last.claim)
            continue;
        const Claim& claim = *last.claim;
        // With no assignment, a second answer may be to another question.
        if (!last.isRight && !last.doubt &&
            std::ranges::any_of(hearings, [](const Hearing& each) { return each.isRight && each.claim->answer > 0; }))
            last.doubt = TableCause::Contradiction;
        const Place& place = source.lines[claim.line].place;
        if (!last.doubt)
            answers.push_back({kind, claim.text, place, valuesOf(claim.links.front()), hearer.judge.expected(result),
                               last.isRight, claim.line, claim.endLine});
        else if (!claim.name.isEmpty())
            passedOver.push_back({*last.doubt, place, claim.name + " = " + claim.text});
    }
    return answers;
}

std::vector<Item> judgeClaims(const AnswerSource& source, const Problem& problem, const std::vector<Result>& asked,
                              const Watch& watch)
{
    const std::vector<Claim> claims = findClaims(source.lines, problem.game(), watch);
    std::optional<Hearings> hearer;
    if (problem.isZeroSum())
        hearer.emplace(source, problem.game(), claims, true, watch);
    const bool isValueAsked = std::ranges::count(asked, QString("v"), &Result::name) > 0;
    std::vector<Item> items;
    for (const Result& result : asked) {
        if (result.isWorking())
            continue;
        Item& item = items.emplace_back(Item{result});
        const bool isEstimate = hearer && (result.name == u"V" || result.name == u"W");
        std::vector<Hearing> hearings;
        for (const Claim& claim : claims) {
            if (claim.result != (isEstimate ? QString("v") : result.name))
                continue;
            hearings.push_back(result.kind > Result::Kind::Mixture ? hearChoices(claim, result)
                               : !hearer                           ? hearEquilibrium(claim, result)
                               : isEstimate                        ? hearer->hearEstimate(claim, result, isValueAsked)
                                                                   : hearer->hear(claim));
        }
        if (const Hearing last = lastWord(std::move(hearings)); last.claim) {
            item.status = last.doubt ? Item::Status::Unseen : last.isRight ? Item::Status::Right : Item::Status::Wrong;
            item.found = last.claim->text;
            item.numbers = last.claim->links.empty() ? Vector() : valuesOf(last.claim->links.front());
            item.place = source.lines[last.claim->line].place;
            item.firstLine = last.claim->line;
            item.endLine = last.claim->endLine;
        } else if (const auto row =
                       isEstimate || (hearer && result.name == u"n") ? hearer->lastRowOn(result) : std::nullopt) {
            // A wrong cell is the table's mistake, and is not blamed twice.
            const bool isRight = isEstimate ? hearer->hearEstimate(*row, result, true).isRight
                                            : agreementWith(*row, result.numbers) == Agreement::Full;
            item.status = isRight ? Item::Status::Right : Item::Status::Unseen;
            item.found = row->text;
        }
    }
    return items;
}

} // namespace maximin
