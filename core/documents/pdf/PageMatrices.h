#pragma once

#include "core/documents/pdf/PageWord.h"

#include <vector>

namespace maximin {

/// What stands between two tall brackets.
struct PageMatrix {
    QRectF box; ///< Of its cells
    std::vector<PageWord> cells;
};

/// Takes each matrix and its brackets out of the words, and leaves other tall brackets as plain ones on their line.
/// The matrices come in the order of their tops, and the words in that of their middles.
[[nodiscard]] std::vector<PageMatrix> takeMatrices(std::vector<PageWord>& words, const PageInk& ink);

} // namespace maximin
