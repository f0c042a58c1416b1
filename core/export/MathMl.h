#pragma once

#include "core/report/Formula.h"

namespace maximin {

/// What goes inside a `<math>` element.
[[nodiscard]] QString mathMl(const Formula& formula);

} // namespace maximin
