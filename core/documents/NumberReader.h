#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include "core/math/Problem.h"

#include <QStringView>

namespace maximin {

/// Reads one delimited cell: −3, 0,5, 1e3, 7/12, -1 1/2, ½, 25%, 12 500. The error has no place.
[[nodiscard]] Expected<Payoff, ReadError> readNumber(QStringView cell);

/// The decimal places that the number is written to: 3 for 0.330 and for 33.0%, and 0 for 1 or 1/3.
[[nodiscard]] int placesWritten(QStringView cell);

/// Whether the cell is written like a number, even like one that `readNumber` refuses, such as 1/0. Builds nothing.
[[nodiscard]] bool hasNumberForm(QStringView cell);
/// 01.фев, 2-Jan, 01.02.2024
[[nodiscard]] bool hasDateForm(QStringView cell);

/// "2.1" or "21/10", by its spelling; `readNumber` reads it back.
[[nodiscard]] QString writeNumber(const Payoff& payoff);

} // namespace maximin
