#include "core/export/paper/Breaks.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

using Kind = Formula::Kind;

constexpr double characterWidth = 0.56;
constexpr double bracketsWidth = 1;

/// A generous guess in ems, because the reader's program picks the font.
double widthOf(const Formula& formula)
{
    const bool isStacked = formula.kind == Kind::Fraction || formula.kind == Kind::System;
    const bool isMatrix = formula.kind == Kind::Matrix;
    std::vector<double> columns(isStacked ? 1 : isMatrix ? formula.columns : formula.parts.size());
    for (std::size_t k = 0; k < formula.parts.size(); ++k) {
        double& column = columns[k % columns.size()];
        column = std::max(column, widthOf(formula.parts[k]) + (isMatrix ? 1 : 0));
    }
    const double inside =
        std::accumulate(columns.begin(), columns.end(), characterWidth * static_cast<double>(formula.text.size()));
    if (isMatrix || formula.kind == Kind::System || formula.kind == Kind::Parentheses)
        return inside + bracketsWidth;
    return formula.kind == Kind::Operator || formula.kind == Kind::Separator ? inside + characterWidth : inside;
}

Formula fittedSystem(const Formula& system, double room)
{
    std::vector<Formula> lines;
    for (const Formula& line : system.parts)
        std::ranges::move(brokenToFit(line, room - bracketsWidth), std::back_inserter(lines));
    return Formula::system(std::move(lines));
}

/// Takes apart whatever is wider than the room.
void appendItems(std::vector<Formula>& items, const Formula& formula, double room)
{
    if (formula.kind == Kind::Row) {
        for (const Formula& part : formula.parts)
            appendItems(items, part, room);
    } else if (widthOf(formula) <= room) {
        items.push_back(formula);
    } else if (formula.kind == Kind::System) {
        items.push_back(fittedSystem(formula, room));
    } else if (formula.isTall() && formula.kind != Kind::Parentheses) {
        appendItems(items, formula.alongLine(), room);
    } else if (formula.kind == Kind::Parentheses) {
        appendItems(
            items,
            Formula::row({Formula::sign(formula.bracket(0)), formula.parts[0], Formula::sign(formula.bracket(1))}),
            room);
    } else if (formula.parts.empty()) {
        const qsizetype most = std::max<qsizetype>(1, static_cast<qsizetype>(room / characterWidth));
        for (qsizetype at = 0; at < formula.text.size(); at += most)
            items.push_back({formula.kind, formula.text.mid(at, most)});
    } else {
        appendItems(items, formula.parts[0], room);
        items.back() = {formula.kind, {}, {items.back(), formula.parts[1]}};
    }
}

bool allowsBreak(const Formula& item)
{
    return item.kind == Kind::Operator || item.kind == Kind::Separator ||
           (item.kind == Kind::Words && item.text.endsWith(u' '));
}

/// A product is cut only if nothing else can be.
std::vector<Formula> packed(const std::vector<Formula>& items, double room)
{
    std::vector<Formula> pieces;
    for (auto first = items.begin(); first != items.end();) {
        auto end = first + 1;
        auto afterBreak = first;
        auto afterFactor = first;
        for (double taken = widthOf(*first); end != items.end(); ++end) {
            taken += widthOf(*end);
            if (allowsBreak(*end))
                (end->text == u"·" ? afterFactor : afterBreak) = end + 1;
            else if (taken > room)
                break;
        }
        if (end != items.end())
            end = afterBreak != first ? afterBreak : afterFactor != first ? afterFactor : end;
        pieces.push_back(Formula::row({first, end}));
        first = end;
    }
    return pieces;
}

/// In characters along the line.
constexpr qsizetype longestWhole = 28;
constexpr qsizetype longestChain = 48;
constexpr qsizetype shortestPiece = 6;

qsizetype lengthOf(const Formula& formula)
{
    return Text(formula).plain().size();
}

std::vector<Formula> itemsOf(const Formula& formula)
{
    return formula.kind == Kind::Row ? formula.parts : std::vector{formula};
}

Formula withLongBracketsOpen(const Formula& formula)
{
    std::vector<Formula> items = itemsOf(formula);
    for (Formula& item : items) {
        if (item.kind == Kind::Parentheses && !hasLines(item) && lengthOf(item) > longestWhole)
            item = Formula::row({Formula::sign(item.bracket(0)), withLongBracketsOpen(item.parts[0].alongLine()),
                                 Formula::sign(item.bracket(1))});
    }
    return Formula::row(std::move(items));
}

bool isRelation(const Formula& item)
{
    return item.kind == Kind::Operator && QStringView(u"=≈≠<>≤≥→⇒∈").contains(item.text);
}

/// Cuts each piece that is longer than `longest` at the items that `isPlace` accepts, leaving no scraps. A relation
/// goes to the next piece, and any other item stays.
std::vector<Formula> cutAt(const std::vector<Formula>& pieces, qsizetype longest, bool (*isPlace)(const Formula&))
{
    std::vector<Formula> smaller;
    for (const Formula& piece : pieces) {
        qsizetype rest = lengthOf(piece);
        const bool isLong = rest > longest;
        qsizetype taken = 0;
        std::vector<Formula> items;
        for (const Formula& item : itemsOf(piece)) {
            const bool goesOn = isRelation(item);
            const qsizetype length = lengthOf(item);
            const qsizetype head = taken + (goesOn ? 0 : length);
            items.push_back(item);
            taken += length;
            if (isLong && isPlace(item) && head > (smaller.empty() || goesOn ? shortestPiece : 0) &&
                rest - taken >= shortestPiece) {
                const auto end = items.end() - (goesOn ? 1 : 0);
                smaller.push_back(Formula::row({items.begin(), end}));
                items.erase(items.begin(), end);
                rest -= head;
                taken -= head;
            }
        }
        smaller.push_back(Formula::row(std::move(items)));
    }
    return smaller;
}

void tieSigns(Formula& formula)
{
    const QChar tie = QChar::Nbsp;
    if (formula.kind == Kind::Separator)
        formula = Formula::words(formula.text + tie);
    else if (formula.kind == Kind::Operator)
        formula = Formula::words(tie + formula.text + tie);
    else if (formula.text.size() <= longestWhole)
        formula.text.replace(u' ', tie);
    // An index is set without spaces.
    for (Formula& part : formula.parts) {
        tieSigns(part);
        if (formula.kind == Kind::Subscript || formula.kind == Kind::Superscript)
            break;
    }
}

} // namespace

bool hasLines(const Formula& formula)
{
    return formula.kind == Kind::System || formula.kind == Kind::Matrix || std::ranges::any_of(formula.parts, hasLines);
}

std::vector<Formula> brokenToFit(const Formula& formula, double room)
{
    std::vector<Formula> items;
    appendItems(items, formula, room);
    return packed(items, room);
}

std::vector<Formula> displayedLines(const Formula& formula, const Paper& paper, bool isNumbered)
{
    const double room = paper.textWidthInEms() - (isNumbered ? 2 * ems::equationNumber : 0);
    std::vector<Formula> items;
    appendItems(items, formula, room);
    std::vector<Formula> lines = packed(items, room);
    if (lines.size() < 2)
        return lines;
    const double besideSign = room - 2 * characterWidth;
    lines = packed(items, besideSign);
    for (int share = 19; share > 9; --share) {
        std::vector<Formula> narrower = packed(items, besideSign * share / 20);
        const auto endsWell = [](const Formula& line) { return allowsBreak(itemsOf(line).back()); };
        if (narrower.size() == lines.size() && std::all_of(narrower.begin(), narrower.end() - 1, endsWell))
            lines = std::move(narrower);
    }
    for (std::size_t k = 1; k < lines.size(); ++k) {
        std::vector<Formula>& above = lines[k - 1].parts;
        if (lines[k - 1].kind != Kind::Row || above.back().kind != Kind::Operator)
            continue;
        // GOST 7.32 repeats the sign, and turns a dot into a cross.
        if (above.back().text == u"·")
            above.back().text = "×";
        lines[k] = Formula::row({above.back(), lines[k]});
        if (!paper.repeatsSigns)
            above.pop_back();
    }
    return lines;
}

std::vector<Formula> unbrokenPieces(const Formula& formula)
{
    std::vector<Formula> pieces{withLongBracketsOpen(formula)};
    pieces = cutAt(pieces, longestWhole, [](const Formula& item) { return item.kind == Kind::Separator; });
    pieces = cutAt(pieces, longestWhole, [](const Formula& item) {
        return item.kind == Kind::Operator && (item.text == u"+" || item.text == u"−");
    });
    pieces = cutAt(pieces, longestChain, isRelation);
    return cutAt(pieces, longestChain, [](const Formula& item) { return allowsBreak(item) && !isRelation(item); });
}

Text tiedUp(Text text)
{
    // Each formula is one sign here, so that the spaces around it are judged as those around a number.
    constexpr QChar shortFormula = u'0';
    constexpr QChar longFormula = QChar::ObjectReplacementCharacter;
    static const QRegularExpression tied(
        R"( (?=[—–=≈≠≤≥<>→] )| (?=[—–]$)|(?<= [=≈≠≤≥<>→]) | (?=(?:[−-]?\d[\d,/]{0,4}%?|\pL\d?)\.(?: |$)))");
    QString all;
    for (const Span& span : text.spans)
        all += span.isFormula() ? QString(lengthOf(span.formula) < 5 ? shortFormula : longFormula) : span.words;
    for (const QRegularExpressionMatch& match : tied.globalMatch(QString(all)))
        all[match.capturedStart()] = QChar::Nbsp;
    qsizetype at = 0;
    for (Span& span : text.spans) {
        if (!span.isFormula())
            span.words = all.mid(at, span.words.size());
        at += span.isFormula() ? 1 : span.words.size();
    }
    return text;
}

Text tiedAsCharacters(Text text)
{
    text = tiedUp(std::move(text));
    for (Span& span : text.spans) {
        if (!span.isFormula())
            continue;
        std::vector<Formula> pieces = unbrokenPieces(span.formula.alongLine());
        for (Formula& piece : pieces) {
            std::vector<Formula> items = itemsOf(piece);
            if (&piece != &pieces.front() && isRelation(items.front()))
                items.front() = Formula::words(u' ' + items.front().text + QChar(QChar::Nbsp));
            else
                tieSigns(items.front());
            const bool endsOpen = &piece != &pieces.back() && items.size() > 1 && allowsBreak(items.back());
            std::for_each(items.begin() + 1, items.end() - (endsOpen ? 1 : 0), tieSigns);
            piece = Formula::row(std::move(items));
        }
        span.formula = Formula::row(std::move(pieces));
    }
    return text;
}

} // namespace maximin
