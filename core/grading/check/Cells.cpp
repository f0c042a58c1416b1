#include "core/grading/check/Cells.h"

#include "core/documents/NumberReader.h"
#include "core/games/text/Splitting.h"
#include <QRegularExpression>

namespace maximin {

namespace {

/// A spreadsheet's further digits are the noise of binary arithmetic.
constexpr int mostPlaces = 12;

QStringList cellsOf(QStringView line, char16_t separator)
{
    QStringList ownTexts;
    QStringList cells;
    for (const GridCell& cell : splitCells({line}, {separator}, ownTexts).cells) {
        // A spreadsheet keeps ="1/2" from becoming a date.
        cells << cell.text.toString().remove(u'"');
    }
    return cells;
}

/// "6" of "3+3=6", without the signs that stand for underlining, overlining and bold, in plain text or in TeX.
QString resultOf(const QString& cell)
{
    static const QRegularExpression marks(
        R"([_‾\x{332}\x{305}]|^\*+|[*↑↓!]+$|\\(underline|overline|boxed|mathbf|,)|[{}$])");
    if (std::ranges::all_of(cell, [](QChar sign) { return sign.isDigit() || QStringView(u"-−.,/").contains(sign); }))
        return cell;
    return cell.mid(std::max(cell.lastIndexOf(u'='), cell.lastIndexOf(u'≈')) + 1).remove(marks).trimmed();
}

} // namespace

std::vector<Splitting> splittingsOf(const QString& line)
{
    // A PDF has tabs at the wide gaps of a table that is ruled with bars.
    if (line.trimmed().contains(u'\t') && line.count(u'|') < 3)
        return {Splitting::Tabs};
    if (line.contains(u'|'))
        return {Splitting::Bars};
    static const QRegularExpression brackets(R"([\[(][^\])]*[\])])");
    const QString outside = QString(line).remove(brackets);
    if (outside.contains(u';'))
        return {Splitting::Semicolons};
    std::vector<Splitting> ways{Splitting::Spaces};
    // In an aligned table a single space groups thousands.
    if (outside.trimmed().contains("  "))
        ways.push_back(Splitting::WideGaps);
    if (outside.contains(u','))
        ways.push_back(Splitting::Commas);
    return ways;
}

QStringList splitRow(const QString& line, Splitting splitting)
{
    static const QRegularExpression spacedOperator(
        QStringLiteral(" ?([=≈]) ?| ([-+−–]) (?=[^ ]*(?: ?[-+−–] ?[^ ]+)* ?=)"));
    static const QRegularExpression wideGap(" {2,}");
    static const QRegularExpression listMarks(
        R"([\[\]]|[,;](?= )|(?<![^ ])\((?=[^)=]*[,; ][^)=]*\)(?: |$))|\)(?= |$))");
    switch (splitting) {
    case Splitting::Tabs:
        return cellsOf(line, u'\t');
    case Splitting::Semicolons:
        return cellsOf(line, u';');
    case Splitting::Bars:
        return cellsOf(QString(line).replace(u'\t', u' '), u'|');
    case Splitting::Commas:
        return cellsOf(line, u',');
    case Splitting::WideGaps:
        return cellsOf(line.trimmed().replace(wideGap, "\t"), u'\t');
    case Splitting::Spaces:
        break;
    }
    return cellsOf(line.trimmed().replace(spacedOperator, "\\1\\2").replace(listMarks, " ").trimmed(), u' ');
}

QStringList partsOf(const QString& cell)
{
    static const QRegularExpression brackets(R"(^[\[({]|[\])}]$)");
    static const QRegularExpression spaced(R"([,;]? +|;)");
    if (cell.size() < 3 || cell.contains(u'=') ||
        (cell.back().isDigit() && !cell.contains(u' ') && !cell.contains(u';')))
        return {cell};
    const QString inside = QString(cell).remove(brackets).trimmed();
    const bool isBracketed = inside.size() < cell.size();
    if (!isBracketed && hasNumberForm(cell))
        return {cell};
    QStringList parts = inside.split(spaced, Qt::SkipEmptyParts);
    if (parts.size() == 1 && isBracketed)
        parts = inside.split(u',');
    return parts.size() > 1 && std::ranges::all_of(parts, isFigure) ? parts : QStringList{cell};
}

bool isDots(const QString& line)
{
    static const QRegularExpression dots(QStringLiteral(R"(^[\s|;,]*(?:(?:…|⋮|⋯|\.\s?\.\s?\.+)[\s|;,]*)+$)"));
    return dots.match(line).hasMatch();
}

bool isBlank(const QString& cell)
{
    return QStringView(u"-–—").contains(cell);
}

bool isFigure(const QString& cell)
{
    return hasNumberForm(resultOf(cell));
}

bool mayBeInStep(const QString& cell)
{
    return cell.size() <= 1 || isFigure(cell) || ordinalOf(cell) > 0 || partsOf(cell).size() > 1;
}

WrittenCell readFigure(const QString& cell)
{
    const QString result = resultOf(cell);
    WrittenCell figure{cell.toStdString()};
    const qsizetype mark = std::max(result.lastIndexOf(u'.'), result.lastIndexOf(u','));
    const auto places = static_cast<int>(mark < 0 ? 0 : result.size() - mark - 1);
    const bool isGroupedTwice = result.count(u'.') + result.count(u',') > 1;
    // With a further zero, 1,500 is not refused as doubtful. The game will tell whether it meant thousands.
    const bool isDoubtful = places == 3 && !isGroupedTwice && result.back().isDigit();
    if (auto number = readNumber(isDoubtful ? QString(result + u'0') : result)) {
        figure.value = std::move(number->value);
        figure.mayGroupThousands = isDoubtful && figure.value->abs() >= 1;
        if (!result.contains(u'/'))
            figure.places = std::min(isDoubtful ? places : placesWritten(result), mostPlaces);
    }
    return figure;
}

StepCount ordinalOf(const QString& cell)
{
    static const QRegularExpression form(R"(^\p{L}?(\d{1,12}|\d{1,3}(?:[.,]\d{3})+)(?:[.)]|[.,]0)?$)");
    bool isPlain = false;
    if (const StepCount plain = cell.toLongLong(&isPlain); isPlain)
        return std::max<StepCount>(plain, 0);
    return form.match(resultOf(cell).normalized(QString::NormalizationForm_KC).remove(u' '))
        .captured(1)
        .remove(u'.')
        .remove(u',')
        .toLongLong();
}

std::optional<int> readChoice(const QString& cell, const Problem& problem, Player player)
{
    const int count = problem.game().strategies(player);
    // A name that is a number, as in a word problem, would be taken for a place.
    for (int k = 0; problem.hasStrategyNames() && !cell.isEmpty() && !isFigure(cell) && k < count; ++k) {
        if (cell.compare(QString::fromStdString(problem.strategyName(player, k)), Qt::CaseInsensitive) == 0)
            return k;
    }
    StepCount place = ordinalOf(cell) - 1;
    for (const QStringView alphabet : {u"abcdefghijklmnopqrst", u"αβγδεζηθικλμνξοπρστυ", u"абвгдежзиклмнопрстуф"}) {
        if (cell.size() == 1 && alphabet.contains(cell, Qt::CaseInsensitive))
            place = alphabet.indexOf(cell, 0, Qt::CaseInsensitive);
    }
    return place >= 0 && place < count ? std::optional(static_cast<int>(place)) : std::nullopt;
}

} // namespace maximin
