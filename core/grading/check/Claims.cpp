#include "core/grading/check/Claims.h"

#include "core/grading/check/Cells.h"
#include "core/math/Mixture.h"
#include <QRegularExpression>

namespace maximin {

namespace {

using Stated = StatedAnswer::Kind;

constexpr Stated statedKinds[] = {Stated::Alpha, Stated::Beta, Stated::Value, Stated::MixtureOfA, Stated::MixtureOfB};
constexpr const char* claimedNumber = R"([-−–]? ?(?:\d+ \d+/\d+|\d* ?[¼-¾⅐-⅞]|\d+(?:[.,]\d+)?(?:/\d+)?))";
// A claim is not a part of a longer formula at either end.
constexpr const char* claimStart = R"((?<![\w+\-−·*/≤≥<>=‾])(?<![+\-−·*/≤≥<>=] ))";
constexpr const char* claimEnd = R"((?![.,]?\d| \d+/|\s*[-+−·*/=≈<>≤≥(%^√]|\w))";

QRegularExpression claimPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

QRegularExpression patternFor(Stated kind)
{
    const QStringList names{R"(α(?: ?= ?β)?|[vVν]\x{332}|(?i:нижняя цена(?: игры)?|lower value(?: of the game)?))",
                            R"(β|[vVν][\x{304}\x{305}]|(?i:верхняя цена(?: игры)?|upper value(?: of the game)?))",
                            R"([vVνg](?:\^?\*)?|(?<!няя )(?i:цена игры)|(?<!er )(?i:value of the game))",
                            R"((?:[pPxX]|S\*?_?[AА])(?:\^?\*)?)", R"((?:[qQyY]|S\*?_?[BВ])(?:\^?\*)?)"};
    const QString link = kind >= Stated::MixtureOfA ? R"([(\[][^()\[\]=]+[)\]])" : claimedNumber;
    // A bound may be worked out on the way, as in α = max(1; 0) = 1.
    return claimPattern(
        claimStart +
        QString(R"((%1)\s*(?:[=≈:—]|равна|is)\s*%3(%2(?:\s*[=≈]\s*%2)*))")
            .arg(names[static_cast<int>(kind)], link, kind <= Stated::Beta ? R"((?:m(?:ax|in)[^=]*=\s*)*)" : "") +
        claimEnd);
}

/// Markdown holds its formulas as TeX.
QString withoutTex(QString text)
{
    static const QRegularExpression fraction(R"(\\[dt]?frac\{(\d+)\}\{(\d+)\})");
    static const QRegularExpression braced(R"(\{([-/.,])\})");
    static const QRegularExpression ornament(R"(\\text\{(?=m)|(?<=max |min )\}|\\left|\\right|\\[, ]|\$)");
    if (!text.contains(u'\\') && !text.contains(u'$'))
        return text;
    text.replace(fraction, R"( \1/\2)").replace(braced, R"(\1)").remove(ornament);
    return text.replace("\\approx", "≈").replace("\\alpha", "α").replace("\\beta", "β").simplified();
}

int sizeOf(Stated kind, const Game& game)
{
    return kind == Stated::MixtureOfA ? game.rows() : kind == Stated::MixtureOfB ? game.columns() : 1;
}

/// The row, the column, or the probabilities under the names of strategies that an equation holds, as "(1/2; 0; 1/2)".
QString tupleIn(ContentLines lines, int size)
{
    QStringList cells;
    for (std::size_t k = 0;
         k < lines.size() && lines[k].table != 0 && lines[k].table == lines[0].table && cells.size() <= 2 * size; ++k)
        cells << splitRow(lines[k].text, Splitting::Tabs);
    if (const qsizetype named = std::ranges::find_if(cells, isFigure) - cells.begin();
        named > 0 && cells.size() == 2 * named) {
        QStringList shares(size, "0");
        for (qsizetype k = 0; k < named; ++k) {
            const StepCount place = ordinalOf(cells[k]);
            if (place < 1 || place > size)
                return {};
            shares[place - 1] = cells[named + k];
        }
        cells = shares;
    }
    return u'(' + cells.join("; ") + u')';
}

void addClaim(std::vector<Claim>& claims, Claim claim, int size)
{
    static const QRegularExpression equals("[=≈]");
    for (const QString& link : claim.text.split(equals)) {
        Claim::Figures figures;
        for (const QString& part : size == 1 ? QStringList{link.trimmed()} : partsOf(link.trimmed()))
            figures.push_back(readFigure(part));
        if (std::ssize(figures) == size &&
            std::ranges::all_of(figures, [](const WrittenCell& cell) { return cell.value.has_value(); }))
            claim.links.push_back(std::move(figures));
    }
    // The plans of linear programs are x and y too, and they are far from adding up to 1.
    if (!claim.links.empty() &&
        (claim.kind < Stated::MixtureOfA || (sum(valuesOf(claim.links.back())) - 1).abs() <= Rational(1, 4)))
        claims.push_back(std::move(claim));
}

/// p1 = 0.4, p2 = 0.6, on one line or on neighbouring ones.
void findListed(const QStringList& texts, Stated kind, int size, std::vector<Claim>& claims)
{
    const auto shareOf = [](const char* letters) {
        return claimPattern(
            claimStart +
            QString(R"(([%1])\*?_?([\d₀-₉]+)(?:\^?\*)?\s*[=≈]\s*(?:%2\s*[=≈]\s*)*(%2))").arg(letters, claimedNumber) +
            claimEnd);
    };
    static const PerPlayer<QRegularExpression> patterns{shareOf("pPxXрх"), shareOf("qQyYу")};
    Claim claim{kind};
    QStringList shares;
    const auto finish = [&] {
        claim.text = u'(' + std::exchange(shares, {}).join("; ") + u')';
        claim.isListed = true;
        addClaim(claims, claim, size);
    };
    for (qsizetype line = 0, latest = 0; line < texts.size(); ++line) {
        for (const QRegularExpressionMatch& match :
             patterns[kind == Stated::MixtureOfA ? Player::A : Player::B].globalMatch(texts[line])) {
            const StepCount place = ordinalOf(match.captured(2));
            if (place != shares.size() + 1 || match.captured(1) != claim.name || line > latest + 2) {
                finish();
                claim = {kind, static_cast<std::size_t>(line), match.captured(1)};
            }
            if (place == shares.size() + 1)
                shares << match.captured(3).trimmed();
            latest = line;
        }
    }
    finish();
}

} // namespace

std::vector<Claim> findClaims(ContentLines lines, const Game& game, const Watch& watch)
{
    static const QRegularExpression answer = claimPattern(R"((?i)^[\W\d]*(?:ответ|answer)\b)");
    static const std::vector<QRegularExpression> patterns{patternFor(Stated::Alpha), patternFor(Stated::Beta),
                                                          patternFor(Stated::Value), patternFor(Stated::MixtureOfA),
                                                          patternFor(Stated::MixtureOfB)};
    QStringList texts;
    for (const ContentLine& line : lines)
        texts << (std::ranges::any_of(line.text, [](QChar sign) { return sign.isLetter(); })
                      ? withoutTex(line.text).trimmed()
                      : QString());
    std::vector<Claim> claims;
    for (const Stated kind : statedKinds) {
        const int size = sizeOf(kind, game);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            watch.check();
            QString text = texts[static_cast<qsizetype>(line)];
            if (text.isEmpty())
                continue;
            if (size > 1 && text.endsWith(u'='))
                text += tupleIn(lines.subspan(line + 1), size);
            for (const QRegularExpressionMatch& match : patterns[static_cast<int>(kind)].globalMatch(text))
                addClaim(claims, {kind, line, match.captured(1), match.captured(2).simplified()}, size);
        }
        if (size > 1)
            findListed(texts, kind, size, claims);
    }
    std::ranges::stable_sort(claims, {}, &Claim::line);
    constexpr std::size_t linesOfAnswer = 5;
    for (Claim& claim : claims) {
        const auto before = lines.first(claim.line + 1).last(std::min(linesOfAnswer, claim.line + 1));
        claim.isFinal =
            std::ranges::any_of(before, [](const ContentLine& line) { return answer.match(line.text).hasMatch(); });
    }
    return claims;
}

Vector valuesOf(const Claim::Figures& figures)
{
    Vector values;
    for (const WrittenCell& cell : figures)
        values.push_back(*cell.value);
    return values;
}

Rational slackOf(const Claim::Figures& figures)
{
    int places = 0;
    for (const WrittenCell& cell : figures)
        places = std::max(places, cell.places.value_or(0));
    return places == 0 ? Rational() : Rational(1, powerOfTen(places));
}

} // namespace maximin
