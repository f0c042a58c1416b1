#include "core/documents/ContentLine.h"

#include <algorithm>

namespace maximin {

namespace {

/// An offset for every cell would take as much memory as the text of a large sheet.
constexpr int cellsPerOffset = 16;

} // namespace

void ContentLine::indexCells()
{
    offsets.clear();
    const std::u16string_view all(QStringView(text).utf16(), text.size());
    for (int at = 0, tabs = 0; at < std::ssize(all); ++at) {
        if (all[at] == u'\t' && ++tabs % cellsPerOffset == 0)
            offsets.push_back(at + 1);
    }
}

int ContentLine::cellCount() const
{
    const QStringView rest = QStringView(text).mid(offsets.empty() ? 0 : offsets.back());
    return static_cast<int>(std::ssize(offsets) * cellsPerOffset + rest.count(u'\t') + 1);
}

QStringView ContentLine::cell(int k) const
{
    const int known = std::clamp(k / cellsPerOffset, 0, static_cast<int>(offsets.size()));
    int at = known * cellsPerOffset;
    for (const QStringView each : QStringView(text).mid(known == 0 ? 0 : offsets[known - 1]).tokenize(u'\t')) {
        if (at++ == k)
            return each;
    }
    return {};
}

QSize ContentLine::span(int k) const
{
    const auto merged = std::ranges::find_if(
        notes, [&](const CellNote& note) { return note.cell == k && note.kind == CellNote::Kind::Merged; });
    return merged == notes.end() ? QSize(1, 1) : merged->span;
}

std::vector<ContentBlock> blocksOf(ContentLines lines)
{
    std::vector<ContentBlock> blocks;
    for (std::size_t k = 0; k < lines.size(); ++k) {
        const ContentLine& line = lines[k];
        const bool continues = k > 0 && (line.isRow() || line.kind == ContentKind::Listing) &&
                               line.kind == lines[k - 1].kind && line.table == lines[k - 1].table &&
                               line.place.notebookCell == lines[k - 1].place.notebookCell;
        if (!continues)
            blocks.push_back({line.kind, k, k, line.place});
        ++blocks.back().endLine;
    }
    return blocks;
}

} // namespace maximin
