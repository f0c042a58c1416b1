#pragma once

#include "app/cli/Command.h"

namespace maximin {

/// All of `maximin-cli`. The first argument is the program's name.
[[nodiscard]] ExitStatus runProgram(const QStringList& arguments);

} // namespace maximin
