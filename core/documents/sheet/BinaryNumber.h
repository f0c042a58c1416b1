#pragma once

#include "core/documents/ContentLine.h"

#include <optional>

namespace maximin {

/// Writes a spreadsheet's stored number as what it stands for: 0.333333333333333 as 1/3, 0.10000000000000001 as 0.1.
/// A number that is near no simple fraction keeps the 15 digits that spreadsheets show. Other text stays as it is.
[[nodiscard]] QString intendedNumber(const QString& stored);

struct SheetValue {
    QString text;
    std::optional<CellNote::Kind> note;
};

/// A stored number, to the digits that a spreadsheet shows.
[[nodiscard]] SheetValue numberValue(const QString& stored, bool isComputed);

} // namespace maximin
