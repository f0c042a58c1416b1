#pragma once

#include "core/math/marking/Marking.h"
#include "core/report/Table.h"
#include "core/report/Voice.h"

namespace maximin {

/// The student's table as it was written, with a sign on each finding. The note is the key to the signs.
[[nodiscard]] Table markedTable(const Voice& voice, const std::shared_ptr<const Marking>& marking);

} // namespace maximin
