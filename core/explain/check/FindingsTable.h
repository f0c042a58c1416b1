#pragma once

#include "core/grading/check/Work.h"
#include "core/report/Table.h"
#include "core/report/Voice.h"

namespace maximin {

/// The student's table as it was written, under the titles of what its columns were taken for, with a
/// sign on each finding. The note is the key to the signs.
[[nodiscard]] Table findingsTable(const Voice& voice, const CheckedTask& task);

} // namespace maximin
