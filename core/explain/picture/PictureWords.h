#pragma once

#include "core/explain/picture/PictureLesson.h"
#include "core/report/Report.h"

namespace maximin {

/// What is drawn at a stage, and why.
[[nodiscard]] Text explainStage(const Voice& voice, const PictureLesson& lesson, int stage);
/// What the mixture (1 − x, x) guarantees, and against which reply.
[[nodiscard]] Text explainMixture(const Voice& voice, const PictureLesson& lesson, const Rational& x);
/// Why a game in which nobody has two strategies has no picture.
[[nodiscard]] Text explainNoPicture(const Voice& voice, const Game& game);

/// The whole geometric solution in words, with its figure. It leaves the closing v, p and q to `stateAnswer`.
[[nodiscard]] Blocks explainPicture(const Voice& voice, const PictureLesson& lesson);
/// The same for a picture of the whole game.
[[nodiscard]] Blocks explainPicture(const Voice& voice, const Problem& problem, const Picture& picture);

} // namespace maximin
