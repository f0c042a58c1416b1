#include "core/grading/check/WrittenTableReader.h"

#include "core/grading/check/Sample.h"

namespace maximin {

namespace {

using Kind = Quantity::Kind;

struct RowReader {
    std::vector<std::pair<QString, Place>> lines;
    StepRows rows;
    Problem problem;
    std::vector<Quantity> columns;
    std::vector<std::optional<int>> wholePlaces;

    [[nodiscard]] WrittenCell cell(const QString& text, int column, const Place& place) const
    {
        const Quantity& quantity = columns[column];
        const auto fault = [&](TableCause cause) {
            return TableError{cause, place, text, column + 1, problem.game().strategies(quantity.player)};
        };
        if (quantity.kind == Kind::Unknown || quantity.kind == Kind::Step || (quantity.isAverage() && isBlank(text)))
            return {text.toStdString()};
        if (text.isEmpty())
            throw fault(TableCause::EmptyCell);
        if (quantity.kind == Kind::Choice) {
            const std::optional<int> choice = readChoice(text, problem, quantity.player);
            if (!choice)
                throw fault(TableCause::Choice);
            return {text.toStdString(), *choice + 1};
        }
        WrittenCell figure = readFigure(text);
        if (!figure.value)
            throw fault(TableCause::Figure);
        if (figure.places == 0)
            figure.places = wholePlaces[column];
        return figure;
    }

    [[nodiscard]] WrittenRow row(std::size_t index) const
    {
        const auto& [text, place] = lines[index];
        const QStringList texts = rows.cellsOf(text);
        WrittenRow cells;
        cells.reserve(columns.size());
        for (int column = 0; column < std::ssize(columns); ++column)
            cells.push_back(cell(texts[column], column, place));
        return cells;
    }
};

TableLayout nearestLayout(const std::vector<Quantity>& columns)
{
    const auto has = [&](Kind kind) { return std::ranges::count(columns, kind, &Quantity::kind) > 0; };
    if (has(Kind::Error) || has(Kind::Gap))
        return TableLayout::WithError;
    return has(Kind::Lower) || has(Kind::BestLower) ? TableLayout::WithBounds : TableLayout::Table10;
}

} // namespace

WrittenTable writtenTable(const Contents& contents, const StepRows& rows, const Problem& problem,
                          const ColumnMapping& mapping)
{
    const auto reader = std::make_shared<RowReader>(RowReader{{}, rows, problem, mapping.columns});
    reader->lines.reserve(rows.lines.size());
    for (const std::size_t line : rows.lines)
        reader->lines.emplace_back(contents[line].text, contents[line].place);
    const Sample sample(contents, rows, problem);
    for (std::size_t k = 0; k < mapping.columns.size(); ++k)
        reader->wholePlaces.push_back(placesOfWholeNumbers(sample.columns[k].figures, mapping.columns[k].isAverage()));
    return {nearestLayout(mapping.columns),
            mapping.columns,
            {},
            rows.steps,
            [reader](std::size_t index) { return reader->row(index); },
            mapping.otherMeanings};
}

} // namespace maximin
