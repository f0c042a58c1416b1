#include "core/grading/check/Sample.h"

#include "core/grading/check/Headings.h"

namespace maximin {

Sample::Sample(const Contents& contents, const StepRows& block, const Problem& problem) : columns(block.width())
{
    constexpr int mostRows = 30;
    for (; rows < std::min<int>(mostRows, static_cast<int>(block.lines.size())) && block.steps[rows] == rows + 1;
         ++rows) {
        const QStringList cells = block.cellsOf(contents[block.lines[rows]].text);
        for (int k = 0; k < block.width(); ++k) {
            columns[k].figures.push_back(readFigure(cells[k]));
            for (const Player player : bothPlayers)
                columns[k].choices[player].push_back(readChoice(cells[k], problem, player));
        }
    }
    for (int k = 0; k < block.width(); ++k) {
        Column& column = columns[k];
        column.named = meaningsOf(block.headings[k], problem);
        column.isNumeric =
            2 * std::ranges::count_if(column.figures, [](const WrittenCell& cell) { return cell.value.has_value(); }) >
            rows;
    }
}

std::optional<int> placesOfWholeNumbers(const std::vector<WrittenCell>& column, bool isAverage)
{
    int finest = 0;
    bool hasFractions = false;
    for (const WrittenCell& cell : column) {
        finest = std::max(finest, cell.places.value_or(0));
        hasFractions = hasFractions || (cell.value && !cell.places);
    }
    return finest == 0 && (hasFractions || !isAverage) ? std::nullopt : std::optional(finest);
}

} // namespace maximin
