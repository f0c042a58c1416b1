#pragma once

#include "core/math/Rational.h"
#include "core/math/Watch.h"
#include "core/report/Text.h"

#include <QFlags>

#include <memory>

namespace maximin {

/// What a cell means. Each medium has its own way to show it.
enum class Mark {
    Minimum = 1 << 0,     ///< Underlined
    Maximum = 1 << 1,     ///< Overlined
    Chosen = 1 << 2,      ///< Bold
    Pivot = 1 << 3,       ///< Boxed
    Struck = 1 << 4,      ///< Struck through
    Highlighted = 1 << 5, ///< Shaded
    Heading = 1 << 6      ///< It names its row
};
Q_DECLARE_FLAGS(Marks, Mark)
Q_DECLARE_OPERATORS_FOR_FLAGS(Marks)

struct TableCell {
    Text text;
    std::optional<Rational> number; ///< What the text stands for; spreadsheets get this
    Marks marks;
    Tone tone = Tone::Plain;
};

using TableRow = std::vector<TableCell>;

struct TableColumn {
    enum class Align { Left, Centre, Right };

    Text title;
    Text group; ///< Neighbours with the same group share a header above their titles
    Align align = Align::Right;
    /// For a table too long to measure: about as wide as the column's widest cell.
    Text widest;
};

struct LiveSheet;

/// Yields its rows on demand, because an iteration table may have 10^12.
struct Table {
    /// Rows count from 0 and come cheapest in order. A reader belongs to one thread.
    using Reader = std::function<TableRow(std::int64_t row, const Watch& watch)>;

    /// With `Numbers`, a reader may save time by leaving out the text and the marks of the numbers.
    enum class Detail { Full, Numbers };

    struct Group {
        int first = 0;
        int count = 0;
        Text title; ///< Empty above a single column that has no group
    };

    Text caption;
    Text note; ///< Stands below: the conventions that made the table, or the key to its marks
    std::vector<TableColumn> columns;
    std::int64_t rowCount = 0;
    std::function<Reader(Detail)> readers;
    std::shared_ptr<const LiveSheet> live; ///< How a spreadsheet can compute the table itself
    /// The sentence that refers to the table in a formal report. It holds `Text::ownNumber()`.
    Text mention;
    bool inAppendix = false; ///< In a formal report only the mention stays in place

    [[nodiscard]] static Table of(Text caption, std::vector<TableColumn> columns, std::vector<TableRow> rows);

    [[nodiscard]] Reader open(Detail detail = Detail::Full) const { return readers(detail); }
    /// The upper line of the header; empty if no column has a group.
    [[nodiscard]] std::vector<Group> groups() const;
    /// `count` rows from `first` on.
    [[nodiscard]] Table slice(std::int64_t first, std::int64_t count) const;
    /// The first and the last rows, with a row of dots between.
    [[nodiscard]] Table ends(std::int64_t head, std::int64_t tail) const;
    /// The first row and then every `period`-th, with a row of dots in each gap.
    [[nodiscard]] Table everyNth(std::int64_t period) const;
    /// Visits every row in order, and reports progress.
    void forEachRow(const std::function<void(const TableRow&)>& visit, const Watch& watch = {}) const;
};

} // namespace maximin
