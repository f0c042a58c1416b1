#include "core/explain/lp/TableauTable.h"

namespace maximin {

namespace {

constexpr int objectiveRow = -1;

struct Sheet {
    Voice voice;
    WorkedTableau tableau;
    Player whose;
    std::optional<Cell> pivot;
    std::vector<int> rows = tableau.rowVariables(whose);
    std::vector<int> columns = tableau.columnVariables(whose);

    /// The variables of the pivot's row and column.
    [[nodiscard]] int leaving() const
    {
        return whose == Player::B ? tableau.numbers().basicVariable(pivot->row) : pivot->column;
    }
    [[nodiscard]] int entering() const
    {
        return whose == Player::A ? tableau.numbers().basicVariable(pivot->row) : pivot->column;
    }
};

TableCell numberCell(const Voice& voice, const Rational& number)
{
    return amountCell(voice, number, Spelling::Fraction);
}

/// The coefficients are by variable.
Tableau::Row numbersOf(const Sheet& sheet, int variable)
{
    const Tableau& ofB = sheet.tableau.numbers();
    const bool isObjective = variable == objectiveRow;
    if (sheet.whose == Player::B)
        return isObjective ? ofB.objective() : ofB.row(*sheet.tableau.rowOf(variable));
    const auto entryOf = [&](const Tableau::Row& row) {
        return isObjective ? row.constant : row.coefficients[variable];
    };
    Tableau::Row row{Vector(ofB.variables()), entryOf(ofB.objective())};
    for (int i = 0; i < ofB.rows(); ++i)
        row.coefficients[ofB.basicVariable(i)] = -entryOf(ofB.row(i));
    if (!isObjective)
        row.coefficients[variable] = 1;
    return row;
}

TableCell ratioCell(const Sheet& sheet, int variable)
{
    const std::optional<int> row = sheet.tableau.rowOf(variable);
    const std::optional<Rational> ratio =
        row ? sheet.tableau.numbers().ratio({*row, sheet.pivot->column}) : std::nullopt;
    TableCell cell = ratio ? numberCell(sheet.voice, *ratio) : TableCell{QString("—"), {}, {}, Tone::Muted};
    if (row == sheet.pivot->row)
        cell.marks = Mark::Chosen | Mark::Highlighted;
    return cell;
}

/// `cells` starts with its heading.
template <typename Cells>
void placeConstant(const Sheet& sheet, Cells& cells, typename Cells::value_type constant)
{
    cells.insert(sheet.tableau.isCondensed() ? cells.begin() + 1 : cells.end(), std::move(constant));
}

TableRow ratioRow(const Sheet& sheet, const Text& title)
{
    TableRow cells{{title, {}, Mark::Heading}};
    for (const int variable : sheet.columns)
        cells.push_back(ratioCell(sheet, variable));
    placeConstant(sheet, cells, {});
    return cells;
}

TableRow buildRow(const Sheet& sheet, int variable)
{
    const Voice& voice = sheet.voice;
    const Tableau::Row row = numbersOf(sheet, variable);
    const bool isPivotRow = sheet.pivot && variable == sheet.leaving();
    TableRow cells{{variable == objectiveRow ? math(sheet.whose == Player::A ? u"F" : u"Z")
                                             : sheet.tableau.name(voice, sheet.whose, variable),
                    {},
                    Mark::Heading}};
    for (const int column : sheet.columns) {
        cells.push_back(numberCell(voice, row.coefficients[column]));
        if (sheet.pivot && column == sheet.entering())
            cells.back().marks = isPivotRow ? Mark::Pivot : Mark::Highlighted;
    }
    placeConstant(sheet, cells, numberCell(voice, row.constant));
    if (sheet.pivot && sheet.whose == Player::B)
        cells.push_back(variable == objectiveRow ? TableCell() : ratioCell(sheet, variable));
    if (isPivotRow) {
        for (TableCell& cell : cells)
            cell.marks |= Mark::Highlighted;
    }
    return cells;
}

} // namespace

Table tableauTable(const Voice& voice, WorkedTableau tableau, Player whose, std::optional<Cell> pivot,
                   const Text& caption)
{
    using Align = TableColumn::Align;
    const auto sheet = std::make_shared<const Sheet>(Sheet{voice, std::move(tableau), whose, pivot});
    const Text ratio = voice.say("Ratio");
    Table table{.caption = caption, .rowCount = std::ssize(sheet->rows) + (pivot && whose == Player::A ? 2 : 1)};
    table.columns.push_back({voice.say("Basis"), {}, Align::Left});
    for (const int variable : sheet->columns)
        table.columns.push_back({sheet->tableau.name(voice, whose, variable), {}, Align::Centre});
    placeConstant(*sheet, table.columns, {voice.say("Constant"), {}, Align::Centre});
    if (pivot && whose == Player::B)
        table.columns.push_back({ratio, {}, Align::Centre});
    table.readers = [sheet, ratio](Table::Detail) -> Table::Reader {
        return [sheet, ratio](std::int64_t row, const Watch&) {
            const std::int64_t count = std::ssize(sheet->rows);
            return row > count ? ratioRow(*sheet, ratio)
                               : buildRow(*sheet, row < count ? sheet->rows[row] : objectiveRow);
        };
    };
    return table;
}

Text tableauRule(const Voice& voice, bool isCondensed)
{
    if (isCondensed) {
        return voice.say(
            "To get the next tableau, exchange the variables of the pivot row and the pivot column. Replace the pivot by its reciprocal. Divide the rest of its row by the pivot, and the rest of its column by the pivot with the opposite sign. From every other entry subtract the product of the old entries that face it in the pivot row and the pivot column, divided by the pivot.");
    }
    return voice.say(
        "To get the next tableau, divide the pivot row by the pivot. Then subtract from every other row the multiple of the new row that leaves a zero in the pivot column.");
}

} // namespace maximin
