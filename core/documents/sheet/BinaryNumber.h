#pragma once

#include <QString>

namespace maximin {

/// Writes a spreadsheet's stored number as what it stands for: 0.333333333333333 as 1/3, 0.10000000000000001 as 0.1.
/// A number that is near no simple fraction keeps the 15 digits that spreadsheets show. Other text stays as it is.
[[nodiscard]] QString intendedNumber(const QString& stored);

/// Those 15 digits.
[[nodiscard]] QString shownNumber(double number);

} // namespace maximin
