#pragma once

#include "core/report/Voice.h"

namespace maximin {

/// `voice`, unless it would round `quantity` to nothing: then with the places that show two of its digits.
[[nodiscard]] Voice sharpEnoughFor(const Voice& voice, const Rational& quantity);

} // namespace maximin
