#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/pdf/PageWord.h"

namespace maximin {

/// Groups words into lines by their places. Scripts stay on their line, a stacked fraction becomes 7/12, a gap wider
/// than a space becomes a tab, and the numbers of the page and of a listing's lines are dropped. A matrix in tall
/// brackets becomes a table, which follows the words to its left.
[[nodiscard]] Contents linesOfPage(std::vector<PageWord> words, int page, const PageInk& ink);

} // namespace maximin
