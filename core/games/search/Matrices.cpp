#include "core/games/search/Matrices.h"

#include "core/games/search/Headings.h"
#include "core/games/search/NumberBlocks.h"

namespace maximin {

std::vector<DocumentTask> findTasks(const Contents& contents, const Watch& watch)
{
    const std::vector<HeadedPart> sections = sectionsOf(contents);
    std::vector<DocumentTask> tasks;
    for (const HeadedPart& section : sections) {
        DocumentTask task{section.title, section.firstLine, section.endLine};
        bool holdsRows = false;
        for (NumberBlock& block : readBlocks(contents, section.firstLine, section.endLine, {}, watch)) {
            if (block.shape != NumberBlock::Shape::Matrix)
                continue;
            holdsRows = true;
            if (block.reading && !block.isIterationsOrTableau)
                task.matrices.push_back({std::move(block.reading->project.task().problem), block.firstLine,
                                         block.endLine, block.firstCell});
        }
        if (!section.title.isEmpty() || sections.size() == 1 || (holdsRows && !sections.back().isReport))
            tasks.push_back(std::move(task));
    }
    return tasks;
}

} // namespace maximin
