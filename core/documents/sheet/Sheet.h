#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Archive.h"
#include "core/documents/sheet/BinaryNumber.h"
#include "core/documents/sheet/Hidden.h"

#include <QRect>

namespace maximin {

/// Turns the filled cells of a workbook, given in reading order, into lines. Throws a `ReadError` past the limits.
class Sheets {
public:
    /// More lines or columns than any spreadsheet has.
    static constexpr int farthest = 1 << 26;

    /// Those of the open sheet, which must be told before their cells are given.
    [[nodiscard]] HiddenCells& hidden() { return hidden_; }
    void addCells(int column, const SheetValue& value, int count = 1);
    void endRow(int line, int count = 1);
    /// x is the column and y the line.
    void merge(QRect cells);
    void endSheet(const QString& name);
    [[nodiscard]] Contents finish() &&;

private:
    void makeRoom(std::int64_t characters, int lines = 0);
    void hideCoveredCells();

    Contents contents_;
    Contents rows_; ///< Of the open sheet, each from its first filled cell
    HiddenCells hidden_;
    ContentLine open_;
    int lastColumn_ = 0;
    std::vector<QRect> merged_;
    std::int64_t characters_ = 0;
    int sheets_ = 0;
};

/// Both read the sheets that are not hidden. `path` is that of the list of sheets.
[[nodiscard]] Contents readXlsx(Archive& archive, const QString& path);
[[nodiscard]] Contents readOds(Archive& archive);

} // namespace maximin
