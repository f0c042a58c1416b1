#include "core/documents/NumberReader.h"
#include "core/games/table/Layout.h"
#include "core/games/table/Wording.h"

#include <algorithm>
#include <limits>
#include <map>

namespace maximin {

namespace {

/// What most rows of the table are like.
struct RowShape {
    Grid::Split split;
    int size = 0;
    bool named = false;
    int spacing = 1; ///< Lines from one row to the next; the course's file has 2
};

RowShape shapeOf(GridRows rows, Grid::Split split)
{
    RowShape shape{split, usualSize(rows)};
    int namedLead = 0;
    int spacing = std::numeric_limits<int>::max();
    const GridRow* previous = nullptr;
    for (const GridRow& row : rows) {
        if (row.size() != shape.size || !row.isMostlyNumbers())
            continue;
        namedLead += row.startsWithWord() ? 1 : -1;
        if (previous)
            shape.spacing = spacing = std::min(spacing, row.line - previous->line);
        previous = &row;
    }
    shape.named = namedLead > 0;
    return shape;
}

enum class Role { Words, DoubtfulWords, Row };

Role roleWithoutNumbers(const GridRow& row, const RowShape& shape, bool apart)
{
    if (apart || readsAsSentence(row.text) || readsAsCaption(row.text))
        return Role::Words;
    if (row.filled() == 1 && shape.named)
        return Role::DoubtfulWords;
    const bool wordsLikely = shape.split == Grid::Split::Spaces || shape.size == 1;
    if (row.size() != shape.size)
        return Role::Words;
    return wordsLikely && hasLongWord(row.text) ? Role::DoubtfulWords : Role::Row;
}

/// For a line at either end. `apart` says that a blank line or words stand between it and the table.
Role roleOf(const GridRow& row, const RowShape& shape, bool apart)
{
    const int numbers = row.numbers();
    if (readsAsNumbers(row.text) && !(apart && hasDateForm(row.text)))
        return Role::Row;
    if (numbers == 0)
        return roleWithoutNumbers(row, shape, apart);
    if (!readsAsWords(row.text))
        return apart && row.count(GridCell::Kind::Number) == 0 && row.size() != shape.size ? Role::Words : Role::Row;
    const bool complete = numbers + (shape.named ? 1 : 0) >= shape.size && row.isMostlyNumbers();
    if (complete && (numbers >= 2 || shape.named) && (shape.split != Grid::Split::Spaces || numbers + 1 >= row.size()))
        return Role::Row;
    if (readsAsCaption(row.text) && (apart || row.size() != shape.size || shape.split == Grid::Split::Spaces))
        return Role::Words;
    if (shape.split == Grid::Split::Spaces && !shape.named && numbers == 1 && row.name().contains(u' ')) {
        // Words before a number were joined as a name, though this table has no names.
        const bool fillsRow = row.size() + row.name().count(u' ') == shape.size;
        return fillsRow && !readsAsSentence(row.text) ? Role::Row : Role::Words;
    }
    const bool delimited =
        shape.split == Grid::Split::Delimiters || (shape.split == Grid::Split::Commas && !readsAsSentence(row.text));
    const bool mayBeRow =
        row.size() == shape.size || delimited || (row.isMostlyNumbers() && (shape.named || numbers > 1));
    if (!mayBeRow)
        return Role::Words;
    return apart && !(numbers >= 2 && row.size() == shape.size) ? Role::DoubtfulWords : Role::Row;
}

} // namespace

int usualSize(GridRows rows)
{
    std::map<int, int> rowsOfSize;
    for (const GridRow& row : rows) {
        if (row.isMostlyNumbers() && !(row.numbers() == 1 && readsAsCaption(row.text)))
            rowsOfSize[row.size()] += isMarginLabel(row.name()) ? 1 : 2 + std::min(row.numbers(), 2);
    }
    // Between equals the longer wins, because a number is more often lost than added.
    const auto weight = [](const auto& entry) { return std::pair(entry.second, entry.first); };
    return rowsOfSize.empty() ? 0 : std::ranges::max_element(rowsOfSize, {}, weight)->first;
}

Layout findBlock(GridRows rows, Grid::Split split)
{
    const RowShape shape = shapeOf(rows, split);
    Layout block{.split = split, .amongWords = true};
    const auto belongs = [&](std::size_t at, std::size_t inner) {
        const bool apart = inner < rows.size() &&
                           (std::abs(rows[at].line - rows[inner].line) > shape.spacing || rows[inner].numbers() == 0);
        const Role role = roleOf(rows[at], shape, apart);
        if (role == Role::DoubtfulWords)
            block.notices.push_back({ReadNotice::Kind::LineSkipped, rows[at].line});
        return role == Role::Row;
    };
    std::size_t first = 0;
    while (first < rows.size() &&
           !((rows[first].numbers() > 0 || readsAsNumbers(rows[first].text)) && belongs(first, first + 1)))
        ++first;
    if (first == rows.size())
        throw ReadError{ReadCause::NoNumbers, {1, 1}};
    std::size_t last = rows.size() - 1;
    while (last > first && !belongs(last, last - 1))
        --last;
    block.titles = rows.first(first);
    block.rows = rows.subspan(first, last - first + 1);
    return block;
}

bool isSurelyHeader(const GridRow& row, Grid::Split split)
{
    if (row.filled() < 2 || row.numbers() > 0)
        return false;
    if (split == Grid::Split::Delimiters || (split == Grid::Split::Commas && !row.text.contains(u", ")))
        return true;
    const auto indexed = std::ranges::count_if(row.cells, isIndexedLetter, &GridCell::text);
    return indexed >= 2 || (isMarginLabel(row.cells.back().text) && !readsAsSentence(row.text));
}

std::string titleAmong(GridRows rows)
{
    const auto title = std::ranges::find_if(rows, [](const GridRow& row) {
        return row.cells.front().kind != GridCell::Kind::Empty && hasLongWord(row.text);
    });
    if (title == rows.end())
        return {};
    return (title->size() == 1 ? title->name() : title->text).toString().simplified().toStdString();
}

} // namespace maximin
