#include "core/games/table/Layout.h"

#include "core/games/table/Margins.h"
#include "core/games/table/Wording.h"

#include <algorithm>

namespace maximin {

namespace {

bool startsWithWord(const GridRow& row)
{
    return row.cells.front().kind == GridCell::Kind::Word;
}

bool hasCorner(const GridRow& row)
{
    return row.size() > 1 && (row.cells.front().kind == GridCell::Kind::Empty || isCornerLabel(row.cells.front().text));
}

/// How many of the last items are margins. None, if such labels also stand among the others, as in min, mid, max.
template <typename Item, typename Label>
int countMargins(std::span<const Item> items, Label label)
{
    const auto isMargin = [&](const Item& item) { return isMarginLabel(label(item)); };
    const auto kept = std::find_if_not(items.rbegin(), items.rend(), isMargin);
    if (kept == items.rend() || std::any_of(kept, items.rend(), isMargin))
        return 0;
    return static_cast<int>(kept - items.rbegin());
}

/// Rows that start with "1." and "2.", or with "1)" and "2)".
bool areNumbered(GridRows rows)
{
    int expected = 0;
    return rows.size() > 1 && std::ranges::all_of(rows, [&](const GridRow& row) {
               const QString number = QString::number(++expected);
               const QStringView first = row.cells.front().text;
               return row.size() > 1 && !row.cells[1].text.endsWith(u'.') &&
                      (first == number + '.' || first == number + ')');
           });
}

/// Numbers name the columns under a corner, or over rows that all have a name and as many payoffs.
bool startsWithNumericHeader(GridRows rows, Grid::Split split)
{
    if (rows.size() < 2)
        return false;
    if (hasCorner(rows[0]) && !hasCorner(rows[1]))
        return true;
    return split == Grid::Split::Spaces && !startsWithWord(rows[0]) && rows[0].size() + 1 == rows[1].size() &&
           std::ranges::all_of(rows.subspan(1), startsWithWord);
}

/// Moves the header, if there is one, out of the layout's titles or rows.
const GridRow* takeHeader(Layout& layout, Grid::Split split)
{
    const GridRow* above = layout.titles.empty() ? nullptr : &layout.titles.back();
    const bool sure = above && isSurelyHeader(*above, split);
    if (!(sure && above->size() >= layout.rows.front().size()) && startsWithNumericHeader(layout.rows, split)) {
        const GridRow* header = &layout.rows.front();
        layout.rows = layout.rows.subspan(1);
        if (header->count(GridCell::Kind::Number) > 0 && !isCornerLabel(header->cells.front().text))
            layout.notices.push_back({ReadNotice::Kind::NumbersAsNames, header->line});
        return header;
    }
    if (!above || above->numbers() > 0)
        return nullptr;
    const int size = usualSize(layout.rows);
    const bool named = startsWithWord(layout.rows.front());
    const bool fits = above->size() == size || (named && above->size() == size - 1);
    const bool adjacent = above->line + 1 == layout.rows.front().line;
    const bool title = readsAsSentence(above->text) || readsAsCaption(above->text) || above->size() == 1;
    const bool header = fits ? sure || hasCorner(*above) || !title || isIndexedLetter(above->text.trimmed())
                             : sure && (adjacent || hasCorner(*above) || isMarginLabel(above->cells.back().text));
    if (!header)
        return nullptr;
    layout.titles = layout.titles.first(layout.titles.size() - 1);
    return above;
}

bool hasNames(GridRows rows, const GridRow* header, int size)
{
    if (header && header->size() == size && size > 1) {
        const auto isFirstColumn = [](QStringView name) { return isIndexedLetter(name) && name.mid(1) == u"1"; };
        if (hasCorner(*header) || (isFirstColumn(header->cells[1].text) && !isIndexedLetter(header->cells[0].text)))
            return true;
    }
    const auto words = std::ranges::count_if(rows, startsWithWord);
    return size > 1 && (2 * words > std::ssize(rows) || areNumbered(rows));
}

std::optional<ReadError> readHeader(Layout& layout, const GridRow& header)
{
    layout.columnNames = header.cells;
    if (layout.named && (header.size() > layout.columns || hasCorner(header)))
        layout.columnNames = layout.columnNames.subspan(1);
    if (std::ssize(layout.columnNames) != layout.columns) {
        ReadError error = header.errorAt(0, ReadCause::HeaderMismatch);
        error.found = std::ssize(layout.columnNames);
        error.expected = layout.columns;
        return error;
    }
    // A row of dashes is a row without its payoffs.
    const auto isGap = [&](const GridCell& cell) {
        return cell.kind == GridCell::Kind::Sign && (!hasCorner(header) || cell.text == header.cells.back().text);
    };
    if (std::ranges::all_of(layout.columnNames, isGap))
        return header.errorAt(header.size() - layout.columns, ReadCause::NotANumber);
    layout.marginColumns = countMargins(layout.columnNames, [](const GridCell& cell) { return cell.text; });
    layout.columns -= layout.marginColumns;
    layout.columnNames = layout.columnNames.first(layout.columns);
    return std::nullopt;
}

/// Without a corner to vouch for the first column, it holds names only if each of its cells is one.
std::optional<ReadError> checkNames(GridRows rows, bool vouched, Grid::Split split)
{
    if (areNumbered(rows))
        return std::nullopt;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        if (!vouched && !startsWithWord(rows[k])) {
            const auto odd =
                rows[k].cells.front().isNumeric() ? std::ranges::find_if(rows, startsWithWord) : rows.begin() + k;
            return odd->errorAt(0, odd->cells.front().kind == GridCell::Kind::Empty ? ReadCause::EmptyCell
                                                                                    : ReadCause::NotANumber);
        }
        // The 1 of "Plan 1" would become a payoff.
        if (split == Grid::Split::Spaces && k > 0 && rows[k].cells.front().text == rows[k - 1].cells.front().text)
            return rows[k].errorAt(0, ReadCause::RepeatedName);
    }
    return std::nullopt;
}

} // namespace

Expected<Layout, ReadError> layOut(const TableBlock& block, Grid::Split split, const ReadOptions& options)
{
    Layout layout{.titles = block.above, .rows = block.rows, .notices = block.notices};
    const GridRow* header = takeHeader(layout, split);
    const int marginRows = countMargins(layout.rows, [](const GridRow& row) { return row.cells.front().text; });
    const int firstMarginLine = marginRows > 0 ? layout.rows.last(marginRows).front().line : 0;
    layout.rows = layout.rows.first(layout.rows.size() - marginRows);

    // The maximin stands in one row only, and the others may end before its column.
    const bool endsInMargin = header && isMarginLabel(header->cells.back().text);
    const int usual = endsInMargin ? 0 : usualSize(layout.rows);
    const int size = usual > 0 ? usual : std::ranges::max_element(layout.rows, {}, &GridRow::size)->size();
    layout.named = hasNames(layout.rows, header, size);
    layout.columns = size - (layout.named ? 1 : 0);
    if (const auto error = header ? readHeader(layout, *header) : std::nullopt)
        return failure(*error);
    if (const auto error =
            layout.named ? checkNames(layout.rows, header && header->size() == size, split) : std::nullopt)
        return failure(*error);
    // Max may be the name of a state or of a person. After B1 and B2 it is a margin with a slip.
    if (layout.marginColumns == 1 && marginRows == 0 && options.margins != true &&
        isBareExtreme(header->cells.back().text) && !isIndexedLetter(layout.columnNames.front().text) &&
        nextColumnIsStrategy(layout)) {
        layout.marginColumns = 0;
        layout.columnNames = std::span(header->cells).last(++layout.columns);
    }
    const int headLine = header ? header->line : layout.rows.front().line;
    if (dropFiguredMargins(layout, marginRows > 0 ? false : options.margins) || layout.marginColumns > 0 ||
        marginRows > 0)
        layout.notices.push_back({ReadNotice::Kind::MarginsDropped,
                                  layout.marginColumns > 0 || marginRows == 0 ? headLine : firstMarginLine});
    return layout;
}

} // namespace maximin
