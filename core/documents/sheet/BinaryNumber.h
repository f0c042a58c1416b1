#pragma once

#include <QString>

namespace maximin {

/// Writes a spreadsheet's stored number as what it stands for: 0.333333333333333 as 1/3, 0.10000000000000001 as 0.1.
/// A number that is near no simple fraction keeps the 15 digits that spreadsheets show. Other text stays as it is.
[[nodiscard]] QString intendedNumber(const QString& stored);

/// Those 15 digits.
[[nodiscard]] QString shownNumber(double number);

/// The result of a formula, less the error that subtraction leaves: 10.3 − 10.1 is 0.2, and 0.1 + 0.2 − 0.3 is 0.
[[nodiscard]] QString withoutNoise(const QString& stored);

} // namespace maximin
