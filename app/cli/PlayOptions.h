#pragma once

#include "app/cli/Command.h"
#include "core/io/Project.h"
#include "core/math/play/PlayRun.h"

namespace maximin {

/// The options of every command that plays fictitious games.
[[nodiscard]] Options playOptions(const Voice& voice);

/// Plays as the options say. Where they are silent, the project's own settings hold.
[[nodiscard]] PlayRun playAsTold(const Call& call, const Project& project);

} // namespace maximin
