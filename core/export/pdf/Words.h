#pragma once

#include "core/render/Typeset.h"

namespace maximin {

/// What stands between two spaces, or places where a line may break.
struct Word {
    Typeset set;
    bool followsSpace = false;
    bool isTied = false; ///< That space stretches as any other, but ends no line
};

/// Cuts at spaces, and long formulas after their operators; a short product stays whole. A word may still be wider
/// than `room` if it holds a matrix or a fraction that is.
[[nodiscard]] std::vector<Word> wordsOf(const Text& text, const QFont& font, double room, Typeset::Fractions fractions);

} // namespace maximin
