#pragma once

#include "core/documents/pdf/PageWord.h"

#include <vector>

namespace maximin {

/// What stands between two tall brackets.
struct PageMatrix {
    QRectF box; ///< Of its cells
    std::vector<PageWord> cells;
};

/// Takes each matrix and its brackets out of the words. The matrices come in the order of their tops.
[[nodiscard]] std::vector<PageMatrix> takeMatrices(std::vector<PageWord>& words);

} // namespace maximin
