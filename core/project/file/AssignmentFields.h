#pragma once

#include "core/project/Assignment.h"
#include "core/project/file/Fields.h"

namespace maximin {

void tieAssignment(Fields& fields, Assignment& assignment);

} // namespace maximin
