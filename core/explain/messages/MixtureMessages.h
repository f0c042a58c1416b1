#pragma once

#include "core/project/MixtureReader.h"
#include "core/report/Voice.h"

namespace maximin {

/// The cause. The caller names the strategy.
[[nodiscard]] QString describe(const Voice& voice, const MixtureError& error);
/// For a mixture that `isNormalized`.
[[nodiscard]] QString describeRounding(const Voice& voice, const TypedMixture& mixture);

} // namespace maximin
