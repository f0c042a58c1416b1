#include "core/documents/NumberReader.h"
#include "core/games/table/Layout.h"
#include "core/games/table/Wording.h"

#include <algorithm>

namespace maximin {

namespace {

/// A table seen from one side, so that margins to the right and below are found by the same code.
struct Side {
    const Layout& layout;
    bool transposed;
    int lines;  ///< Of payoffs
    int places; ///< Along a line

    [[nodiscard]] std::optional<Rational> at(int line, int place) const
    {
        const GridRow& row = layout.rows[transposed ? place : line];
        const int cell = (transposed ? line : place) + (layout.named ? 1 : 0);
        const auto number = readNumber(cell < row.size() ? row.cells[cell].text : QStringView());
        return number ? std::optional(number->value) : std::nullopt;
    }

    [[nodiscard]] QStringView nameOf(int place) const
    {
        if (transposed)
            return layout.named ? layout.rows[place].name() : QStringView();
        return layout.columnNames.empty() ? QStringView() : layout.columnNames[place].text;
    }

    /// Whether each line has at `place` the least of what comes before, or else the greatest.
    [[nodiscard]] bool holdsExtremes(int place, bool least) const
    {
        for (int line = 0; line < lines; ++line) {
            const auto figure = at(line, place);
            bool met = false;
            for (int k = 0; figure && k < place; ++k) {
                const auto payoff = at(line, k);
                if (!payoff || (least ? *payoff < *figure : *payoff > *figure))
                    return false;
                met = met || *payoff == *figure;
            }
            if (!met)
                return false;
        }
        return true;
    }

    /// `places` if there is none. Hints all along, as in "worst, usual, best", are names.
    [[nodiscard]] int firstMargin() const
    {
        constexpr int mostMargins = 12;
        if (hintsAtMargin(nameOf(0)))
            return places;
        for (int place = std::max(2, places - mostMargins); place < places; ++place) {
            if (hintsAtMargin(nameOf(place)) && (holdsExtremes(place, true) || holdsExtremes(place, false)))
                return place;
        }
        return places;
    }

    /// A name such as B4 says that it is a strategy.
    [[nodiscard]] bool mayEndInMargin() const
    {
        return places > 2 && lines >= 2 && !isIndexedLetter(nameOf(places - 1)) &&
               holdsExtremes(places - 1, !transposed);
    }
};

} // namespace

bool nextColumnIsStrategy(const Layout& layout)
{
    const Side side{layout, false, static_cast<int>(layout.rows.size()), layout.columns + 1};
    for (int line = 0; line < side.lines; ++line) {
        if (!side.at(line, layout.columns))
            return false;
    }
    return !side.holdsExtremes(layout.columns, true) && !side.holdsExtremes(layout.columns, false);
}

bool dropFiguredMargins(Layout& layout, std::optional<bool> wanted)
{
    const auto allRows = static_cast<int>(layout.rows.size());
    int payoffRows = std::min(2, allRows);
    while (payoffRows < allRows && !(layout.named && hintsAtMargin(layout.rows[payoffRows].name())))
        ++payoffRows;
    int columns = Side{layout, false, payoffRows, layout.columns}.firstMargin();
    int rows = Side{layout, true, columns, allRows}.firstMargin();
    if (rows > payoffRows)
        columns = Side{layout, false, rows, layout.columns}.firstMargin();

    if (rows == allRows && columns == layout.columns && layout.marginColumns == 0 && wanted.value_or(true)) {
        const bool both = Side{layout, false, rows - 1, columns}.mayEndInMargin() &&
                          Side{layout, true, columns - 1, rows}.mayEndInMargin();
        const Side across{layout, false, rows, columns};
        const Side down{layout, true, columns, rows};
        // One alone is common in a game with dominance, so it takes a name that stands out, or a longer table.
        const auto alone = [](const Side& side) {
            constexpr int fewestWithoutName = 4;
            return (isIndexedLetter(side.nameOf(0)) || side.lines >= fewestWithoutName) && side.mayEndInMargin();
        };
        const bool column = both || alone(across);
        const bool row = both || (!column && alone(down));
        if ((column || row) && !wanted)
            layout.notices.push_back(
                {ReadNotice::Kind::MarginsPossible, layout.rows.front().line, ReadOptions{.margins = true}});
        columns -= column && wanted ? 1 : 0;
        rows -= row && wanted ? 1 : 0;
    }
    if (rows == allRows && columns == layout.columns)
        return false;

    layout.rows = layout.rows.first(rows);
    layout.marginColumns += layout.columns - columns;
    layout.columns = columns;
    layout.columnNames = layout.columnNames.first(std::min<std::size_t>(columns, layout.columnNames.size()));
    return true;
}

} // namespace maximin
