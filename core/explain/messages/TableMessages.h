#pragma once

#include "core/grading/check/TableError.h"
#include "core/report/Voice.h"

namespace maximin {

/// The line, if there is one, and the cause.
[[nodiscard]] QString describe(const Voice& voice, const TableError& error);

} // namespace maximin
