#include "core/explain/worksheets/SheetBlocks.h"

#include "core/explain/worksheets/Worksheets.h"

namespace maximin {

namespace {

/// Nameless margins that hold nothing are there only to be clicked.
Table withoutIdleMargins(WorkBoard board)
{
    const auto isEmpty = [](const TableCell& cell) { return cell.text.isEmpty(); };
    if (board.columns.back().title.isEmpty() && std::ranges::all_of(board.rows.back(), isEmpty) &&
        std::ranges::all_of(board.rows, [&](const TableRow& row) { return isEmpty(row.back()); })) {
        board.columns.pop_back();
        board.rows.pop_back();
        for (TableRow& row : board.rows)
            row.pop_back();
    }
    return board.table();
}

/// Only the names decide, so that a blank board and a filled one look alike.
Table printedTable(const WorkBoard& board)
{
    constexpr qsizetype lettersInLine = 84;
    constexpr qsizetype lettersInBlank = 7;
    if (board.columns.size() != 2 || board.columns.back().title != board.caption)
        return withoutIdleMargins(board);
    std::vector<TableColumn> columns;
    TableRow cells;
    qsizetype letters = 0;
    for (const TableRow& row : board.rows) {
        columns.push_back({row.front().text, {}, TableColumn::Align::Centre});
        cells.push_back(row.back());
        letters += std::max(lettersInBlank, row.front().text.plain().size());
    }
    if (letters > lettersInLine)
        return board.table();
    // Names in words, or several, say what the row is. A lone letter needs the caption.
    const bool isLoneLetter = cells.size() == 1 && columns.front().title.plain().size() == 1;
    return Table::of(isLoneLetter ? board.caption : Text(), std::move(columns), {cells});
}

Text countOfHelp(const Voice& voice, const Worksheet& sheet)
{
    std::int64_t mistakes = 0;
    for (const WorksheetStep& step : sheet.steps)
        mistakes += std::ssize(step.mistakes);
    return voice.say("Mistakes made: %1. Hints taken: %2. Answers looked up: %3.", voice.count(mistakes),
                     voice.count(std::ranges::count_if(sheet.steps, &WorksheetStep::isHinted)),
                     voice.count(std::ranges::count_if(sheet.steps, &WorksheetStep::isShown)));
}

} // namespace

Blocks boardBlocks(const std::vector<WorkBoard>& boards)
{
    Blocks blocks;
    for (const WorkBoard& board : boards) {
        if (!board.rows.empty())
            blocks.emplace_back(printedTable(board));
        if (board.figure)
            blocks.emplace_back(*board.figure);
    }
    return blocks;
}

Blocks ownWorking(const Voice& voice, const Task& task)
{
    Blocks blocks;
    for (const WorksheetKind* kind : worksheetsOf(task)) {
        if (withoutDraft(task.handWork.entries.value(kind->name)).empty())
            continue;
        Worksheet sheet = workByHand(voice, task, *kind);
        blocks.emplace_back(Heading{sheet.title, 2});
        if (!sheet.obstacle.isEmpty()) {
            blocks.emplace_back(Paragraph{voice.say("The working “%1” does not apply to this game.", sheet.title)});
            continue;
        }
        for (WorkBoard& board : sheet.boards) {
            if (board.figure && board.figure->caption.isEmpty())
                board.figure->caption = sheet.title;
        }
        blocks += boardBlocks(sheet.boards);
        // A conclusion has exact figures, which would tell that rounded ones were right.
        const Text ending = Text::joined(
            {sheet.open() ? voice.say("The working is not finished.") : Text(),
             sheet.isDamaged ? voice.say("Some saved entries are damaged, and are left out.") : Text(),
             task.handWork.hasFeedback() ? Text::joined({sheet.conclusion, countOfHelp(voice, sheet)}) : Text()});
        if (!ending.isEmpty())
            blocks.emplace_back(Paragraph{ending});
    }
    return blocks;
}

} // namespace maximin
