#pragma once

#include "core/grading/marking/StudentList.h"
#include "core/report/Voice.h"

namespace maximin {

/// Who is first and last, and which lines were left out, so that a shifted list is seen before it is used.
[[nodiscard]] Text describe(const Voice& voice, const StudentList& list);

} // namespace maximin
