#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/contents/FileFormat.h"
#include "core/math/Expected.h"
#include "core/math/Watch.h"

namespace maximin {

[[nodiscard]] Expected<Contents, ReadError> readContents(const IdentifiedFile& file, const Watch& watch = {});

} // namespace maximin
