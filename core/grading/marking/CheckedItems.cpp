#include "core/grading/marking/CheckedItems.h"

#include <algorithm>
#include <set>

namespace maximin {

Item tableItem(const CheckedTask& task, StepCount steps)
{
    Item item{.expected = {"table", Result::Kind::Table}};
    if (!task.table)
        return item;
    item.place = task.tablePlace;
    item.firstLine = task.tableLine;
    item.endLine = task.tableEndLine;

    const CheckedTable& checked = *task.table;
    const WrittenTable& table = checked.table;
    const StepCount reached = std::min(steps, table.stepOf(table.size() - 1));
    const Game& game = task.problem.game();
    std::set<StepCount> wrong;
    for (const Finding& finding : checked.findings) {
        if (finding.kind == Finding::Kind::New && finding.step <= steps)
            wrong.insert(finding.step);
    }
    const bool hasSums =
        std::ranges::count(table.columns, Quantity::Kind::Sum, &Quantity::kind) >= game.rows() + game.columns();
    const bool hasRows = reached <= static_cast<StepCount>(checked.rowsChecked) && table.stepOf(reached - 1) == reached;
    // Where the figures do not show the game, a mistake may lie in our reading of the columns.
    if (!hasSums || !hasRows || checked.unlisted > 0 || (!wrong.empty() && !task.matchesGame))
        return item;
    const StepCount right = reached - std::ssize(wrong);
    item.status = right == steps ? Item::Status::Right : Item::Status::Wrong;
    if (right < steps)
        item.share = Rational(right) / steps;
    return item;
}

std::vector<Item> itemsOf(const CheckedTask& task)
{
    using enum StatedAnswer::Kind;
    std::vector<Item> items;
    const bool solves = !task.table || std::ranges::any_of(task.answers, [](const StatedAnswer& answer) {
        return answer.kind >= MixtureOfA;
    });
    for (const StatedAnswer::Kind kind : {Alpha, Beta, Value, MixtureOfA, MixtureOfB}) {
        Item item{.expected = {.name = nameOf(kind),
                               .kind = kind < MixtureOfA ? Result::Kind::Number : Result::Kind::Mixture,
                               .player = kind == MixtureOfB ? Player::B : Player::A}};
        const auto answer = std::ranges::find(task.answers, kind, &StatedAnswer::kind);
        if (answer != task.answers.end()) {
            item.expected.numbers = answer->expected;
            item.status = answer->isRight ? Item::Status::Right : Item::Status::Wrong;
            item.found = answer->text;
            item.numbers = answer->found;
            item.place = answer->place;
            item.firstLine = answer->firstLine;
            item.endLine = answer->endLine;
        }
        if (item.place || (solves && kind >= Value))
            items.push_back(std::move(item));
    }
    if (task.table)
        items.push_back(tableItem(task, task.table->table.stepOf(task.table->table.size() - 1)));
    return items;
}

} // namespace maximin
