#include "core/games/table/Layout.h"

#include "core/games/table/Wording.h"

#include <algorithm>
#include <functional>

namespace maximin {

namespace {

bool hasCorner(const GridRow& row)
{
    return row.size() > 1 && (row.cells.front().kind == GridCell::Kind::Empty || isCornerLabel(row.name()));
}

/// How many of the last items are margins. None, if such labels also stand among the others, as in min, mid, max.
int countMargins(const auto& items, auto label)
{
    const auto isMargin = [&](const auto& item) { return isMarginLabel(std::invoke(label, item)); };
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
               const QStringView first = row.name();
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
    return split == Grid::Split::Spaces && !rows[0].startsWithWord() && rows[0].size() + 1 == rows[1].size() &&
           std::ranges::all_of(rows.subspan(1), &GridRow::startsWithWord);
}

/// Moves the header, if there is one, out of the layout's titles or rows.
const GridRow* takeHeader(Layout& layout)
{
    const GridRow* above = layout.titles.empty() ? nullptr : &layout.titles.back();
    const bool sure = above && isSurelyHeader(*above, layout.split);
    if (!(sure && above->size() >= layout.rows.front().size()) && startsWithNumericHeader(layout.rows, layout.split)) {
        const GridRow* header = &layout.rows.front();
        layout.rows = layout.rows.subspan(1);
        if (header->count(GridCell::Kind::Number) > 0 && !isCornerLabel(header->name()))
            layout.notices.push_back({ReadNotice::Kind::NumbersAsNames, header->line});
        return header;
    }
    if (!above || above->numbers() > 0)
        return nullptr;
    const int size = usualSize(layout.rows);
    const bool named = layout.rows.front().startsWithWord();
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
    const auto words = std::ranges::count_if(rows, &GridRow::startsWithWord);
    return size > 1 && (2 * words > std::ssize(rows) || areNumbered(rows));
}

void readHeader(Layout& layout, const GridRow& header)
{
    layout.columnNames = header.cells;
    if (layout.named && (header.size() > layout.columns || hasCorner(header)))
        layout.columnNames = layout.columnNames.subspan(1);
    if (const int names = static_cast<int>(layout.columnNames.size()); names != layout.columns)
        throw header.errorAt(0, ReadCause::HeaderMismatch, names, layout.columns);
    // A row of dashes is a row without its payoffs.
    const auto isGap = [&](const GridCell& cell) {
        return cell.kind == GridCell::Kind::Sign && (!hasCorner(header) || cell.text == header.cells.back().text);
    };
    if (std::ranges::all_of(layout.columnNames, isGap))
        throw header.errorAt(header.size() - layout.columns, ReadCause::NotANumber);
    layout.marginColumns = countMargins(layout.columnNames, &GridCell::text);
    layout.columns -= layout.marginColumns;
    layout.columnNames = layout.columnNames.first(layout.columns);
}

/// Without a corner to vouch for the first column, it holds names only if each of its cells is one.
void checkNames(GridRows rows, bool vouched, Grid::Split split)
{
    for (std::size_t k = 0; k < rows.size(); ++k) {
        if (!vouched && !rows[k].startsWithWord()) {
            const auto odd = rows[k].cells.front().isNumeric() ? std::ranges::find_if(rows, &GridRow::startsWithWord)
                                                               : rows.begin() + k;
            throw odd->errorAt(0, odd->cells.front().kind == GridCell::Kind::Empty ? ReadCause::EmptyCell
                                                                                   : ReadCause::NotANumber);
        }
        // The 1 of "Plan 1" would become a payoff.
        if (split == Grid::Split::Spaces && k > 0 && rows[k].name() == rows[k - 1].name())
            throw rows[k].errorAt(0, ReadCause::RepeatedName);
    }
}

} // namespace

void layOut(Layout& layout, const ReadOptions& options)
{
    const GridRow* header = takeHeader(layout);
    const int marginRows = countMargins(layout.rows, &GridRow::name);
    const int firstMarginLine = marginRows > 0 ? layout.rows.last(marginRows).front().line : 0;
    layout.rows = layout.rows.first(layout.rows.size() - marginRows);

    // The maximin stands in one row only, and the others may end before its column.
    const bool endsInMargin = header && isMarginLabel(header->cells.back().text);
    const int usual = endsInMargin ? 0 : usualSize(layout.rows);
    const int size = usual > 0 ? usual : std::ranges::max_element(layout.rows, {}, &GridRow::size)->size();
    layout.named = hasNames(layout.rows, header, size);
    layout.columns = size - (layout.named ? 1 : 0);
    if (header)
        readHeader(layout, *header);
    if (layout.named && !areNumbered(layout.rows))
        checkNames(layout.rows, header && header->size() == size, layout.split);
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
}

} // namespace maximin
