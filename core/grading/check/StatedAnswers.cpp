#include "core/grading/check/StatedAnswers.h"

#include "core/grading/check/Cells.h"
#include "core/math/Mixture.h"
#include "core/math/PureAnalysis.h"
#include "core/math/methods/ShortestWay.h"
#include <QRegularExpression>
#include <functional>

namespace maximin {

namespace {

using Figures = std::vector<WrittenCell>;

/// "v = 13/11 ≈ 1.18" has two links, and holds if either does.
struct Statement {
    std::size_t line;
    QString text;
    std::vector<Figures> links;
};

QRegularExpression patternFor(StatedAnswer::Kind kind)
{
    const QString number = R"([-−–]? ?\d+(?:[.,]\d+)?(?:/\d+)?)";
    const QString tuple = R"([(\[][^()\[\]=]+[)\]])";
    const bool isMixture = kind >= StatedAnswer::Kind::MixtureOfA;
    const QStringList names{R"(α(?: ?= ?β)?|(?i:нижняя цена(?: игры)?|lower value(?: of the game)?))",
                            R"(β|(?i:верхняя цена(?: игры)?|upper value(?: of the game)?))",
                            R"([vVν]\*?|(?<!няя )(?i:цена игры)|(?<!er )(?i:value of the game))",
                            R"([pPxX]\*?|S_?[AА]\*?)", R"([qQyY]\*?|S_?[BВ]\*?)"};
    const QString link = isMixture ? tuple : number;
    // Not a part of a longer formula at either end. A bound may be worked out on the way, as in α = max(1; 0) = 1.
    return QRegularExpression(
        QString(
            R"((?<![\w+\-−·*/≤≥<>=])(?<![+\-−·*/≤≥<>=] )(?:%1)\s*(?:[=≈:—]|равна|is)\s*%3(%2(?:\s*[=≈]\s*%2)*)(?![.,]?\d|\s*[-+−·*/=≈<>≤≥(]|\w))")
            .arg(names[static_cast<int>(kind)], link,
                 kind <= StatedAnswer::Kind::Beta ? R"((?:m(?:ax|in)[^=]*=\s*)*)" : ""),
        QRegularExpression::UseUnicodePropertiesOption);
}

/// Markdown holds its formulas as TeX.
QString withoutTex(QString text)
{
    static const QRegularExpression fraction(R"(\\[dt]?frac\{(\d+)\}\{(\d+)\})");
    static const QRegularExpression braced(R"(\{([-/.,])\})");
    static const QRegularExpression ornament(R"(\\text\{(?=m)|(?<=max |min )\}|\\left|\\right|\\[, ]|\$)");
    if (!text.contains(u'\\') && !text.contains(u'$'))
        return text;
    text.replace(fraction, R"(\1/\2)").replace(braced, R"(\1)").remove(ornament);
    return text.replace("\\approx", "≈").replace("\\alpha", "α").replace("\\beta", "β");
}

std::vector<Statement> findStatements(const AnswerSource& source, const Game& game, StatedAnswer::Kind kind,
                                      const Watch& watch)
{
    static const QRegularExpression equals("[=≈]");
    static const std::vector<QRegularExpression> patterns{
        patternFor(StatedAnswer::Kind::Alpha), patternFor(StatedAnswer::Kind::Beta),
        patternFor(StatedAnswer::Kind::Value), patternFor(StatedAnswer::Kind::MixtureOfA),
        patternFor(StatedAnswer::Kind::MixtureOfB)};
    const int size = kind == StatedAnswer::Kind::MixtureOfA   ? game.rows()
                     : kind == StatedAnswer::Kind::MixtureOfB ? game.columns()
                                                              : 1;
    std::vector<Statement> found;
    for (std::size_t line = 0; line < source.lines.size(); ++line) {
        watch.check();
        const QString text = withoutTex(source.lines[line].text);
        if (std::ranges::none_of(text, [](QChar sign) { return sign.isLetter(); }))
            continue;
        for (const QRegularExpressionMatch& match : patterns[static_cast<int>(kind)].globalMatch(text)) {
            Statement statement{line, match.captured(1).simplified()};
            for (const QString& link : statement.text.split(equals)) {
                Figures figures;
                for (const QString& part : size == 1 ? QStringList{link.trimmed()} : partsOf(link.trimmed()))
                    figures.push_back(readFigure(part));
                const bool isWhole =
                    std::ranges::all_of(figures, [](const WrittenCell& cell) { return cell.places == 0; });
                if (std::ssize(figures) == size &&
                    std::ranges::all_of(figures, [](const WrittenCell& cell) { return cell.value.has_value(); }) &&
                    !(isWhole && source.stacksFractions && kind >= StatedAnswer::Kind::Value))
                    statement.links.push_back(std::move(figures));
            }
            if (!statement.links.empty())
                found.push_back(std::move(statement));
        }
    }
    return found;
}

Vector valuesOf(const Figures& figures)
{
    Vector values;
    for (const WrittenCell& cell : figures)
        values.push_back(*cell.value);
    return values;
}

/// How far the figures may be from what they stand for, if they are rounded or cut off.
Rational slackOf(const Figures& figures)
{
    int places = 0;
    for (const WrittenCell& cell : figures)
        places = std::max(places, cell.places.value_or(0));
    return places == 0 ? Rational() : Rational(1, powerOfTen(places));
}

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

/// A work states many things on its way. If it has a part headed "Answer", only that is final.
void keepFinal(std::vector<Statement>& statements, const AnswerSource& source)
{
    static const QRegularExpression answer(R"(^[\W\d]*(?:ответ|answer)\b)",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
    constexpr std::size_t linesOfAnswer = 5;
    const auto isFinal = [&](const Statement& statement) {
        const auto before = source.lines.first(statement.line + 1).last(std::min(linesOfAnswer, statement.line + 1));
        return std::ranges::any_of(before, [](const ContentLine& line) { return answer.match(line.text).hasMatch(); });
    };
    if (std::ranges::any_of(statements, isFinal))
        std::erase_if(statements, std::not_fn(isFinal));
}

} // namespace

QString nameOf(StatedAnswer::Kind kind)
{
    return QStringList{"alpha", "beta", "v", "p", "q"}[static_cast<int>(kind)];
}

std::vector<StatedAnswer> checkAnswers(const AnswerSource& source, const Game& game, const Watch& watch)
{
    std::vector<StatedAnswer> answers;
    std::optional<Judge> judge;
    for (const StatedAnswer::Kind kind :
         {StatedAnswer::Kind::Alpha, StatedAnswer::Kind::Beta, StatedAnswer::Kind::Value,
          StatedAnswer::Kind::MixtureOfA, StatedAnswer::Kind::MixtureOfB}) {
        std::vector<Statement> statements = findStatements(source, game, kind, watch);
        // The plans of linear programs are x and y too, and they are far from adding up to 1.
        std::erase_if(statements, [kind](const Statement& statement) {
            return kind >= StatedAnswer::Kind::MixtureOfA &&
                   (sum(valuesOf(statement.links.back())) - 1).abs() > Rational(1, 4);
        });
        keepFinal(statements, source);
        if (statements.empty())
            continue;
        if (!judge)
            judge.emplace(game, source.table, watch);
        const auto right = std::ranges::find_if(statements, [&](const Statement& statement) {
            return std::ranges::any_of(statement.links,
                                       [&](const Figures& link) { return judge->accepts(kind, link); });
        });
        const Statement& shown = right != statements.end() ? *right : statements.back();
        answers.push_back({kind, shown.text, source.lines[shown.line].place, valuesOf(shown.links.front()),
                           judge->expected(kind), right != statements.end()});
    }
    return answers;
}

} // namespace maximin
