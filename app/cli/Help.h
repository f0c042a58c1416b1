#pragma once

#include "app/cli/Command.h"

namespace maximin {

/// "-o" or "--output".
[[nodiscard]] QString dashed(const QString& name);

/// The usage line, the commands with their options, and the options that all of them take.
[[nodiscard]] QString helpText(const Voice& voice, const std::vector<Command>& commands, const Options& common);

} // namespace maximin
