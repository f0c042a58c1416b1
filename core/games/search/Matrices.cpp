#include "core/games/search/Matrices.h"

#include "core/games/search/NumberBlocks.h"

#include <algorithm>

namespace maximin {

std::vector<DocumentTask> findTasks(const Contents& contents, const Watch& watch)
{
    const std::vector<HeadedPart> sections = sectionsOf(contents);
    std::vector<DocumentTask> tasks;
    for (const HeadedPart& section : sections) {
        DocumentTask task{section};
        auto blocks = BlockCutter{contents, {}, watch}.cut(section.firstLine, section.endLine);
        for (NumberBlock& block : blocks) {
            if (block.isMatrix() && block.reading && !block.isIterationsOrTableau)
                task.matrices.push_back(
                    {std::move(block.reading->project.task().problem), block.firstLine, block.endLine});
        }
        const bool holdsRows = std::ranges::any_of(blocks, &NumberBlock::isMatrix);
        if (!section.title.isEmpty() || sections.size() == 1 || (holdsRows && !sections.back().isReport))
            tasks.push_back(std::move(task));
    }
    return tasks;
}

} // namespace maximin
