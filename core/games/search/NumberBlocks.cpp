#include "core/games/search/NumberBlocks.h"

namespace maximin {

std::vector<NumberBlock> readBlocks(const Contents& contents, std::size_t first, std::size_t end,
                                    const ReadOptions& options, const Watch& watch)
{
    std::vector<NumberBlock> blocks;
    while (first < end) {
        std::size_t next = first;
        while (next < end && contents[next].table == contents[first].table)
            ++next;
        if (contents[first].table == 0)
            addTextBlocks(contents, first, next, options, watch, blocks);
        else
            addTableBlocks(contents, first, next, options, watch, blocks);
        first = next;
    }
    for (NumberBlock& block : blocks) {
        if (block.reading || !block.isWhole || block.isIterationsOrTableau || options.margins == false)
            continue;
        if (auto framed = readFramed(block.cells, contents[block.firstLine].place.line))
            block.reading = std::move(*framed);
    }
    return blocks;
}

} // namespace maximin
