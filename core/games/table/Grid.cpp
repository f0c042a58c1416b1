#include "core/games/table/Grid.h"

#include "core/documents/NumberReader.h"
#include "core/games/table/Wording.h"

#include <algorithm>

namespace maximin {

namespace {

GridCell::Kind kindOf(QStringView text)
{
    if (text.isEmpty())
        return GridCell::Kind::Empty;
    if (hasNumberForm(text))
        return GridCell::Kind::Number;
    const auto first = std::find_if(text.begin(), text.end(), [](QChar each) { return each.isLetterOrNumber(); });
    if (standsForMissingNumber(text) || hasDateForm(text))
        return GridCell::Kind::Slip;
    if (first == text.end())
        return GridCell::Kind::Sign;
    return first->isLetter() || text.front() == u'#' || hasLongWord(text) ? GridCell::Kind::Word : GridCell::Kind::Slip;
}

} // namespace

GridCell::GridCell(QStringView text, int column) : text(text), column(column), kind(kindOf(text)) {}

int GridRow::count(GridCell::Kind kind) const
{
    return static_cast<int>(std::ranges::count(cells, kind, &GridCell::kind));
}

bool GridRow::isMostlyNumbers() const
{
    int found = 0;
    int others = 0;
    for (const GridCell& cell : cells) {
        if (cell.isNumeric())
            ++found;
        else if (cell.kind != GridCell::Kind::Empty)
            ++others;
    }
    return found > 0 && found >= others - (cells.front().kind == GridCell::Kind::Word ? 1 : 0);
}

ReadError GridRow::errorAt(int cell, ReadCause cause) const
{
    if (cell < size())
        return {cause, {line, cells[cell].column}, cells[cell].text.toString()};
    return {cause, {line, cells.back().column + static_cast<int>(cells.back().text.size())}};
}

} // namespace maximin
