#pragma once

#include "core/math/Watch.h"
#include "core/project/Project.h"

namespace maximin {

/// What a student has done in a project, as a text that is checked like any other work: for each task the matrix,
/// the steps played with the student's own moves, and the answer if its working was opened.
[[nodiscard]] QByteArray projectAsWork(const Project& project, const Watch& watch);

} // namespace maximin
