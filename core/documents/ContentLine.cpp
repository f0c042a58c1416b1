#include "core/documents/ContentLine.h"

namespace maximin {

QStringView ContentLine::cell(int k) const
{
    for (const QStringView each : cells()) {
        if (k-- == 0)
            return each;
    }
    return {};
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
