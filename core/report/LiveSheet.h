#pragma once

#include "core/report/Table.h"

namespace maximin {

/// How a spreadsheet computes a table. From left to right its sheet holds the table, the workings, an empty column
/// and the inputs. Columns count across all of these, and rows from the first one under the header.
struct LiveSheet {
    /// The caption, the groups and the titles.
    static constexpr int headerRows = 3;

    /// Marks the cells of some columns while a condition holds. A cell takes the first rule that holds for it.
    struct Rule {
        int first = 0;
        int count = 0;
        QString condition; ///< As it reads in the top left cell
        Marks marks;
    };

    Table workings; ///< More computed columns, with a row for each of the table's
    Table inputs;   ///< The numbers that the user may change
    /// In English and without the "=". Empty for a cell that keeps its number.
    std::function<QString(std::int64_t row, int column)> formula;
    std::vector<Rule> rules;
    std::vector<int> unroundedColumns; ///< They show as many places as a new value needs

    /// "A" for 0 and "AA" for 26.
    [[nodiscard]] static QString letters(int column)
    {
        constexpr int alphabet = 26;
        return (column < alphabet ? QString() : letters(column / alphabet - 1)) + QChar(u'A' + column % alphabet);
    }

    /// "C4"
    [[nodiscard]] static QString cell(std::int64_t row, int column)
    {
        return letters(column) + QString::number(headerRows + row + 1);
    }

    /// "$C$4"
    [[nodiscard]] static QString fixedCell(std::int64_t row, int column)
    {
        return '$' + letters(column) + '$' + QString::number(headerRows + row + 1);
    }
};

} // namespace maximin
