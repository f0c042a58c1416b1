#include "core/documents/sheet/Sheet.h"

#include "core/math/Limits.h"

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

using Kind = CellNote::Kind;

constexpr int mostMerges = 100'000;

/// Empties the cells from `first` to `last`, counted from 0.
void clearCells(ContentLine& row, int first, int last)
{
    QString kept;
    int cell = 0;
    for (const QChar each : std::as_const(row.text)) {
        cell += each == u'\t' ? 1 : 0;
        if (each == u'\t' || cell < first || cell > last)
            kept += each;
    }
    while (kept.endsWith(u'\t'))
        kept.chop(1);
    row.text = kept;
    std::erase_if(row.notes, [&](const CellNote& note) { return note.cell >= first && note.cell <= last; });
}

} // namespace

void Sheets::makeRoom(std::int64_t characters, int lines)
{
    characters_ += characters;
    if (characters_ > limits::fileBytes || std::ssize(contents_) + std::ssize(rows_) + lines > mostContentLines)
        throw ReadError{ReadCause::SheetTooLarge};
}

void Sheets::addCells(int column, const SheetValue& value, int count)
{
    QString text = value.note == Kind::Uncalculated ? QString(u'?') : value.text.trimmed();
    const int last = hidden_.columns.shownUpTo(column + count - 1);
    column = hidden_.columns.shownUpTo(column - 1) + 1;
    count = last - column + 1;
    if (text.isEmpty() || count == 0)
        return;
    if (column <= lastColumn_)
        throw ReadError{ReadCause::BrokenWorkbook};
    if (lastColumn_ == 0)
        open_.place.column = lastColumn_ = column;
    const std::int64_t noteSize = value.note ? sizeof(CellNote) : 0;
    makeRoom(column - lastColumn_ + (text.size() + 1 + noteSize) * count);

    std::replace_if(
        text.begin(), text.end(), [](QChar each) { return each < u' '; }, u' ');
    for (const int end = column + count; column < end; ++column) {
        open_.text.resize(open_.text.size() + column - std::exchange(lastColumn_, column), u'\t');
        open_.text += text;
        if (value.note)
            open_.notes.push_back({column - open_.place.column, *value.note});
    }
}

void Sheets::endRow(int line, int count)
{
    const ContentLine row = std::exchange(open_, {});
    const int last = hidden_.rows.shownUpTo(line + count - 1);
    line = hidden_.rows.shownUpTo(line - 1) + 1;
    count = last - line + 1;
    if (std::exchange(lastColumn_, 0) == 0 || count == 0)
        return;
    if (!rows_.empty() && line <= rows_.back().place.line)
        throw ReadError{ReadCause::BrokenWorkbook};
    const std::int64_t size = row.text.size() + std::ssize(row.notes) * sizeof(CellNote);
    makeRoom(size * (count - 1), count);
    for (int k = 0; k < count; ++k) {
        rows_.push_back(row);
        rows_.back().place.line = line + k;
    }
}

void Sheets::merge(QRect cells)
{
    if (std::ssize(merged_) == mostMerges)
        throw ReadError{ReadCause::MergedCell, {cells.top(), cells.left(), true}};
    merged_.push_back(cells);
}

/// A merged cell shows only its first value, though the file may keep the others.
void Sheets::hideCoveredCells()
{
    const auto lineOf = [](const ContentLine& row) { return row.place.line; };
    // Merged cells do not overlap in a sound file, and so the work is bounded.
    std::int64_t work = 0;
    const auto shown = [&](QPoint cell) {
        return QPoint(hidden_.columns.shownUpTo(cell.x()), hidden_.rows.shownUpTo(cell.y()));
    };
    for (const QRect& all : merged_) {
        const QRect cells(shown(all.topLeft() - QPoint(1, 1)) + QPoint(1, 1), shown(all.bottomRight()));
        if (cells.isEmpty())
            continue;
        auto row = std::ranges::lower_bound(rows_, cells.top(), {}, lineOf);
        for (; row != rows_.end() && row->place.line <= cells.bottom() && work < limits::fileBytes; ++row) {
            const bool isTop = row->place.line == cells.top();
            const int first = cells.left() - row->place.column;
            work += row->text.size() + std::ssize(row->notes) + 10;
            clearCells(*row, first + (isTop ? 1 : 0), first + cells.width() - 1);
            if (isTop && first >= 0)
                row->notes.push_back({first, Kind::Merged, cells.size()});
        }
    }
    std::erase_if(rows_, [](const ContentLine& row) { return row.text.isEmpty(); });
}

void Sheets::endSheet(const QString& name)
{
    hideCoveredCells();
    int left = farthest;
    for (const ContentLine& row : rows_)
        left = std::min(left, row.place.column);
    for (const ContentLine& row : rows_)
        makeRoom(row.place.column - left);

    const auto hidden = hidden_.rows.isEmpty() && hidden_.columns.isEmpty()
                            ? nullptr
                            : std::make_shared<HiddenCells>(std::exchange(hidden_, {}));
    ++sheets_;
    for (ContentLine& row : rows_) {
        const int indent = row.place.column - left;
        row.text.prepend(QString(indent, u'\t'));
        for (CellNote& note : row.notes)
            note.cell += indent;
        row.place = {.line = row.place.line, .column = left, .isSheetCell = true, .sheet = name, .hidden = hidden};
        row.table = sheets_;
        row.kind = ContentKind::TableRow;
        contents_.push_back(std::move(row));
    }
    rows_.clear();
    merged_.clear();
}

Contents Sheets::finish() &&
{
    if (sheets_ == 1) {
        for (ContentLine& row : contents_)
            row.place.sheet.clear();
    }
    return std::move(contents_);
}

} // namespace maximin
