#pragma once

#include "core/explain/picture/PictureLesson.h"

namespace maximin {

/// The picture as it stands at a stage. A `probe` marks that x and what it guarantees.
[[nodiscard]] Figure pictureFigure(const Voice& voice, const PictureLesson& lesson, int stage,
                                   const std::optional<Rational>& probe = std::nullopt);

} // namespace maximin
