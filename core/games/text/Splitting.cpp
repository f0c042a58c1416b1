#include "core/games/text/Splitting.h"

#include "core/games/table/Wording.h"

#include <algorithm>

namespace maximin {

namespace {

qsizetype endOfCell(QStringView text, qsizetype at, Separator separator)
{
    const char16_t* const characters = text.utf16();
    for (const qsizetype size = text.size(); at < size; ++at) {
        if (separator.mark == u' ') {
            if (QChar::isSpace(characters[at]) && !groupsThousands(text, at))
                break;
        } else if (characters[at] == separator.mark) {
            if (!separator.needsSpace || at + 1 == size || text[at + 1].isSpace())
                break;
        }
    }
    return at;
}

QStringView unquoted(QStringView inside, QStringList& ownTexts)
{
    if (!inside.contains(u'"'))
        return inside.trimmed();
    ownTexts << inside.trimmed().toString().replace("\"\"", "\"");
    return ownTexts.constLast();
}

void join(GridRow& row, int first, int last, QStringList& ownTexts)
{
    QStringList words;
    for (int k = first; k <= last; ++k)
        words << row.cells[k].text.toString();
    ownTexts << words.join(u' ');
    row.cells[first] = GridCell(ownTexts.constLast(), row.cells[first].column);
    row.cells.erase(row.cells.begin() + first + 1, row.cells.begin() + last + 1);
}

/// Spaces also cut up "Winter rye" before its payoffs, and "a = min(Ai)" at the end of a header.
void rejoinNames(GridRow& row, QStringList& ownTexts)
{
    const int last = row.size() - 1;
    if (last >= 2 && row.cells[last - 1].text == u"=" && isMarginLabel(row.cells[last].text))
        join(row, last - 2, last, ownTexts);
    // So is "MIN выигрыш A" after "B1 B2".
    const auto afterNames = std::find_if(row.cells.rbegin(), row.cells.rend(), [](const GridCell& cell) {
                                return cell.isNumeric() || isIndexedLetter(cell.text);
                            }).base();
    if (row.cells.end() - afterNames >= 2 && afterNames - row.cells.begin() >= 2 && row.numbers() == 0 &&
        std::ranges::count_if(afterNames, row.cells.end(), hintsAtMargin, &GridCell::text) == 1 &&
        std::any_of(afterNames, row.cells.end(),
                    [](const GridCell& cell) { return hasLongWord(cell.text) && !hintsAtMargin(cell.text); }))
        join(row, static_cast<int>(afterNames - row.cells.begin()), row.size() - 1, ownTexts);

    if (!row.startsWithWord() || isCornerLabel(row.name()))
        return;
    const auto number = std::ranges::find_if(row.cells, &GridCell::isNumeric);
    const auto lastWord = static_cast<int>(number - row.cells.begin()) - 1;
    if (number == row.cells.end() || lastWord == 0)
        return;
    // The "−" of "A1 − 3" and the "x" of "A1 x 3" belong to the payoffs.
    const QStringView ending = row.cells[lastWord].text;
    if (ending.size() > 1 || ending == u"=" || ending == u"№" ||
        (ending.size() == 1 && lastWord > 1 && hintsAtMargin(row.name())))
        join(row, 0, lastWord, ownTexts);
}

} // namespace

bool groupsThousands(QStringView text, qsizetype at)
{
    const auto isDigit = [&](qsizetype place) { return place >= 0 && place < text.size() && text[place].isDigit(); };
    return text[at].unicode() > 0x7f && isDigit(at - 1) && isDigit(at + 1) && isDigit(at + 2) && isDigit(at + 3) &&
           !isDigit(at + 4);
}

GridRow splitCells(const TextLine& line, Separator separator, QStringList& ownTexts)
{
    QStringView text = line.text;
    const bool bySpaces = separator.mark == u' ';
    const auto isTrailing = [&](QChar last) {
        return last.isSpace() || last == separator.mark || (bySpaces && (last == u';' || last == u','));
    };
    while (!text.isEmpty() && isTrailing(text.back()))
        text.chop(1);

    GridRow row{{}, text, line.number};
    for (qsizetype at = 0; at < text.size() && row.size() <= limits::cells;) {
        while (text[at].isSpace() && (bySpaces || text[at] != separator.mark))
            ++at;
        const qsizetype quote = closingQuote(text, at);
        const qsizetype end = endOfCell(text, std::max(at, quote), separator);
        const QStringView cell = text.mid(at, end - at).trimmed();
        const bool quoted = quote == at + cell.size() - 1 && quote > at;
        row.cells.emplace_back(quoted ? unquoted(cell.mid(1, cell.size() - 2), ownTexts) : cell, at + 1);
        at = end + 1;
    }
    while (!row.cells.empty() && row.cells.back().kind == GridCell::Kind::Empty)
        row.cells.pop_back();
    return row;
}

GridRow splitLine(const TextLine& line, Separator separator, QStringList& ownTexts)
{
    GridRow row = splitCells(line, separator, ownTexts);
    if (separator.mark == u' ' && !row.cells.empty())
        rejoinNames(row, ownTexts);
    return row;
}

} // namespace maximin
