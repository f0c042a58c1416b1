#pragma once

#include "core/grading/marking/Examiner.h"
#include "core/report/Voice.h"

namespace maximin {

/// The name of the item of a worksheet's working is this and the worksheet's own.
inline constexpr QStringView sheetItemPrefix = u"worksheet:";

/// Marks by the tables of methods and worksheets. What it says of slips is in this voice.
[[nodiscard]] Examiner examinerIn(const Voice& voice);

} // namespace maximin
