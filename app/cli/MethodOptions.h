#pragma once

#include "app/cli/Command.h"
#include "core/project/Task.h"

namespace maximin {

[[nodiscard]] Option methodsOption(const Voice& voice);
/// The methods that --methods names, for a game of this kind.
[[nodiscard]] std::optional<QStringList> methodsAsTold(const Call& call, GameKind kind);
/// With the kind of game and what is asked, as the options say.
[[nodiscard]] Task taskAsTold(const Call& call, Task task);

} // namespace maximin
