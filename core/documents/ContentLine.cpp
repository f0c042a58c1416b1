#include "core/documents/ContentLine.h"

#include <algorithm>

namespace maximin {

QStringView ContentLine::cell(int k) const
{
    for (const QStringView each : cells()) {
        if (k-- == 0)
            return each;
    }
    return {};
}

std::vector<ContentLines> blocksOf(ContentLines lines)
{
    const auto endsBlock = [](const ContentLine& line, const ContentLine& next) {
        return (!line.isRow() && line.kind != ContentKind::Listing) || line.kind != next.kind ||
               line.table != next.table || line.place.notebookCell != next.place.notebookCell;
    };
    std::vector<ContentLines> blocks;
    for (auto first = lines.begin(); first != lines.end(); first += std::ssize(blocks.back()))
        blocks.emplace_back(first, std::min(std::adjacent_find(first, lines.end(), endsBlock), lines.end() - 1) + 1);
    return blocks;
}

} // namespace maximin
