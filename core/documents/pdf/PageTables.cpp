#include "core/documents/pdf/Page.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace maximin {
namespace {

bool isNamedRow(const ContentLine& line)
{
    static const QRegularExpression form(R"(^(?=[^\t]*\p{L})[^\t]*+(?:\t[-−–+(□]* ?\d[-−–□\d.,;/() ]*+)++$)");
    return line.kind == ContentKind::Paragraph && line.extents.size() > 2 && line.text.contains(form);
}

/// Whether the cells stand in the columns from the given one on. Names may be of any width.
bool linesUp(const ContentLine& line, std::span<const Reach> columns, std::size_t first)
{
    if (line.kind != ContentKind::Paragraph || line.extents.empty() || first + line.extents.size() > columns.size())
        return false;
    for (std::size_t k = std::max<std::size_t>(first, 1); k < first + line.extents.size(); ++k) {
        const Reach cell = line.extents[k - first];
        if (cell.left < columns[k - 1].right || (k + 1 < columns.size() && cell.right > columns[k + 1].left))
            return false;
    }
    return true;
}

/// The line of headings above a row, with a cell for each column, or null. It takes in the further lines of a heading
/// that is wrapped, and leaves them empty.
ContentLine* headingsOf(std::span<ContentLine> above, std::span<const Reach> columns)
{
    const auto columnOf = [&](const ContentLine& line) -> std::size_t {
        for (std::size_t k = 1; k < columns.size() && line.extents.size() == 1; ++k) {
            if (linesUp(line, columns, k) && line.extents[0].right > columns[k].left &&
                line.extents[0].left < columns[k].right)
                return k;
        }
        return 0;
    };
    const std::size_t wrapped = above.size() > 1 ? columnOf(above.back()) : 0;
    const std::size_t at = above.size() - (wrapped > 0 ? 2 : 1);
    ContentLine& head = above[at];
    const std::size_t lacking = columns.size() - head.extents.size();
    if (lacking > 1 || !linesUp(head, columns, lacking))
        return nullptr;
    QStringList cells = head.text.split(u'\t');
    if (lacking > 0) {
        cells.prepend({});
        head.extents.insert(head.extents.begin(), columns.front());
    }
    if (wrapped > 0) {
        QString& cell = cells[static_cast<qsizetype>(wrapped)];
        cell += u' ' + std::exchange(above.back().text, {});
        if (at > 0 && columnOf(above[at - 1]) == wrapped)
            cell.prepend(std::exchange(above[at - 1].text, {}) + u' ');
    }
    head.text = cells.join(u'\t');
    return &head;
}

} // namespace

void markTables(Contents& lines)
{
    int table = lines.empty() ? 0 : std::ranges::max_element(lines, {}, &ContentLine::table)->table;
    for (auto first = lines.begin(); (first = std::find_if(first, lines.end(), isNamedRow)) != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), [&](const ContentLine& line) {
            return !isNamedRow(line) || !linesUp(line, first->extents, 0);
        });
        // A table that goes on in some other shape is left whole, as lines of text.
        const bool whole = end - first > 1 && first != lines.begin() && (end == lines.end() || !isNamedRow(*end));
        if (ContentLine* head = whole ? headingsOf({lines.begin(), first}, first->extents) : nullptr) {
            head->kind = ContentKind::TableRow;
            head->table = ++table;
            // High rows leave no gaps, which would stand for empty ones.
            Place place = head->place;
            for (ContentLine& row : std::span(first, end)) {
                row.place.line = row.place.page == place.page ? place.line + 1 : row.place.line;
                place = row.place;
                row.kind = ContentKind::TableRow;
                row.table = table;
            }
        }
        first = end;
    }
    std::erase_if(lines, [](const ContentLine& line) { return line.text.isEmpty(); });
}

} // namespace maximin
