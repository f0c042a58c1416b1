#pragma once

#include "core/project/Deal.h"
#include "core/report/Report.h"

namespace maximin {

enum class KeyDetail : bool { Answers, Workings };

/// A row for each variant, and with `KeyDetail::Workings` each task worked after that.
[[nodiscard]] Report variantKey(const Voice& voice, const Deal& deal, KeyDetail detail, const Watch& watch = {});

/// An instructor's own games as the variants of one task.
[[nodiscard]] Deal dealOf(std::vector<Problem> games);

} // namespace maximin
