#include "core/games/search/Blocks.h"

namespace maximin {

std::vector<Block> readBlocks(const Contents& contents, std::size_t first, std::size_t end, const ReadOptions& options,
                              const Watch& watch)
{
    std::vector<Block> blocks;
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
