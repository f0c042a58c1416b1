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
    return blocks;
}

} // namespace maximin
