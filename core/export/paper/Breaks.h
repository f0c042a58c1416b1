#pragma once

#include "core/export/paper/Paper.h"

namespace maximin {

// Where a line may end, in every format with pages.

/// Whether a matrix or a system stands in it.
[[nodiscard]] bool hasLines(const Formula& formula);

/// Cuts a formula into pieces about `room` ems wide at most, after operators and separators. LibreOffice never breaks
/// an equation, and Word breaks no matrix or fraction, so those are written along the line if they are too wide.
[[nodiscard]] std::vector<Formula> brokenToFit(const Formula& formula, double room);

/// The same for a displayed formula: lines of about equal length, each later one opening with the sign at the break.
[[nodiscard]] std::vector<Formula> displayedLines(const Formula& formula, const Paper& paper, bool isNumbered);

/// The pieces of a sentence's formula between which a line may end. A short formula is one piece. A list or a long
/// tuple breaks after its separators and a long sum after its signs; a long chain breaks before a relation.
[[nodiscard]] std::vector<Formula> unbrokenPieces(const Formula& formula);

/// A sentence in whose words no line ends beside a relation, or before a dash or a lone “0.”
[[nodiscard]] Text tiedUp(Text text);

/// The same with its formulas tied too, to be set as plain characters.
[[nodiscard]] Text tiedAsCharacters(Text text);

} // namespace maximin
