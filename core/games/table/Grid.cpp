#include "core/games/table/Grid.h"

#include "core/documents/NumberReader.h"
#include "core/games/table/Wording.h"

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

bool GridRow::isMostlyNumbers() const
{
    const int found = numbers();
    return found > 0 && 2 * found >= filled() - (startsWithWord() ? 1 : 0);
}

ReadError GridRow::errorAt(int cell, ReadCause cause, int found, int expected) const
{
    if (cell < size())
        return {cause, {line, cells[cell].column}, cells[cell].text.toString(), found, expected};
    return {cause, {line, cells.back().column + static_cast<int>(cells.back().text.size())}, {}, found, expected};
}

} // namespace maximin
