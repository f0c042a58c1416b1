#pragma once

#include "core/export/Formats.h"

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
/// The first table with its note, as a spreadsheet in the report's language opens it by a double click.
void writeCsv(const Report& report, QIODevice& device, const Watch& watch);

} // namespace maximin
