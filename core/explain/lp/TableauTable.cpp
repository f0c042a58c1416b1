#include "core/explain/lp/TableauTable.h"

namespace maximin {

namespace {

struct Sheet {
    Voice voice;
    Subgame kept;
    Tableau tableau;
    std::optional<Cell> pivot;
};

TableCell numberCell(const Voice& voice, const Rational& number)
{
    return amountCell(voice, number, Spelling::Fraction);
}

TableCell ratioCell(const Sheet& sheet, Cell cell)
{
    if (cell.row == sheet.tableau.rows())
        return {};
    const std::optional<Rational> ratio = sheet.tableau.ratio(cell);
    return ratio ? numberCell(sheet.voice, *ratio) : TableCell{QString("—"), {}, {}, Tone::Muted};
}

void markPivot(TableRow& cells, int index, Cell pivot)
{
    TableCell& inPivotColumn = cells[pivot.column + 1];
    inPivotColumn.marks |= Mark::Highlighted;
    if (index != pivot.row)
        return;
    for (TableCell& cell : cells)
        cell.marks |= Mark::Highlighted;
    inPivotColumn.marks |= Mark::Pivot;
    cells.back().marks |= Mark::Chosen;
}

TableRow buildRow(const Sheet& sheet, int index)
{
    const Tableau& tableau = sheet.tableau;
    const bool isObjective = index == tableau.rows();
    const Tableau::Row& row = isObjective ? tableau.objective() : tableau.row(index);
    const Formula name =
        isObjective ? objectiveLetter(Player::B) : tableauVariable(sheet.kept, tableau.basicVariable(index));
    TableRow cells{{name, {}, Mark::Heading}};
    for (const Rational& coefficient : row.coefficients)
        cells.push_back(numberCell(sheet.voice, coefficient));
    cells.push_back(numberCell(sheet.voice, row.constant));
    if (sheet.pivot) {
        cells.push_back(ratioCell(sheet, {index, sheet.pivot->column}));
        markPivot(cells, index, *sheet.pivot);
    }
    return cells;
}

} // namespace

Formula planLetter(Player player)
{
    return Formula::symbol(player == Player::A ? "x" : "y");
}

Formula objectiveLetter(Player player)
{
    return Formula::symbol(player == Player::A ? "F" : "Z");
}

Formula tableauVariable(const Subgame& kept, int variable)
{
    const int firstSlack = static_cast<int>(kept.b.size());
    return variable < firstSlack ? Formula::indexed(planLetter(Player::B).text, kept.b[variable])
                                 : Formula::indexed("s", kept.a[variable - firstSlack]);
}

Table tableauTable(const Voice& voice, const Subgame& kept, Tableau tableau, std::optional<Cell> pivot,
                   const Text& caption)
{
    Table table{.caption = caption, .rowCount = tableau.rows() + 1};
    table.columns.push_back({voice.say("Basis"), {}, TableColumn::Align::Left});
    for (int j = 0; j < tableau.variables(); ++j)
        table.columns.push_back({tableauVariable(kept, j), {}, TableColumn::Align::Centre});
    table.columns.push_back({voice.say("Constant"), {}, TableColumn::Align::Centre});
    if (pivot)
        table.columns.push_back({voice.say("Ratio"), {}, TableColumn::Align::Centre});
    const auto sheet = std::make_shared<const Sheet>(Sheet{voice, kept, std::move(tableau), pivot});
    table.open = [sheet]() -> Table::Reader {
        return [sheet](std::int64_t row, const Watch&) { return buildRow(*sheet, static_cast<int>(row)); };
    };
    return table;
}

} // namespace maximin
