#pragma once

#include "core/math/Problem.h"
#include "core/math/check/WrittenTable.h"
#include <QStringList>

namespace maximin {

// The cells of an iteration table, as students write them.

/// How one table's lines fall into cells.
enum class Splitting { Tabs, Semicolons, Bars, WideGaps, Spaces, Commas };

/// The likeliest first.
[[nodiscard]] std::vector<Splitting> splittingsOf(const QString& line);
/// Empty cells at the end are dropped.
[[nodiscard]] QStringList splitRow(const QString& line, Splitting splitting);
/// The sums of a cell such as [4, 1, 5], or else the cell alone.
[[nodiscard]] QStringList partsOf(const QString& cell);

[[nodiscard]] bool isDots(const QString& line);
[[nodiscard]] bool isBlank(const QString& cell);
/// A number, a choice such as x2 or β, or a dash.
[[nodiscard]] bool mayBeInStep(const QString& cell);
[[nodiscard]] bool isFigure(const QString& cell);

/// It has no value if it is not a number. The result of 3+3=6 counts, and marks such as 6* do not.
[[nodiscard]] WrittenCell readFigure(const QString& cell);
/// 2, 2., 2.0, k2 or 1 000; zero for anything else.
[[nodiscard]] StepCount ordinalOf(const QString& cell);
/// From 0: of 2, A2, x₂, the strategy's name, or a letter in order.
[[nodiscard]] std::optional<int> readChoice(const QString& cell, const Problem& problem, Player player);

} // namespace maximin
