#pragma once

#include "core/report/Table.h"

namespace maximin {

/// A decimal as precise as a spreadsheet can hold. Never a fraction, since 7/12 would be read as a date.
[[nodiscard]] QString spreadsheetNumber(const Rational& number, QChar decimalMark);

struct Delimiters {
    QChar separator;
    QChar decimalMark;
};

/// Passes on one line of titles, and then a line per row.
void writeDelimited(const Table& table, Delimiters delimiters, const std::function<void(const QString&)>& putLine,
                    const Watch& watch);
/// In quotes if the words need them, and after an apostrophe if a spreadsheet would take them for a formula.
[[nodiscard]] QString delimitedField(const Text& text, QChar separator);

} // namespace maximin
