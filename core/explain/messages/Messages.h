#pragma once

#include "core/documents/Saving.h"
#include "core/games/read/GameReader.h"
#include "core/report/Voice.h"

namespace maximin {

/// "Cell B2", "Table 2, row 3, cell 1" or "Page 4, line 7". Empty for a line of a text.
[[nodiscard]] QString describePlace(const Voice& voice, const Place& place);
/// The cause, and what to do. Such a place is named first: "Cell B2: …"
[[nodiscard]] QString describe(const Voice& voice, const ReadError& error);
/// "Line 2, column 3: …", or the cell of a sheet
[[nodiscard]] QString describeWithPlace(const Voice& voice, const ReadError& error);
[[nodiscard]] QString describe(const Voice& voice, const ReadNotice& notice);
/// Why a block was not taken for a game.
[[nodiscard]] QString describePassedOver(const Voice& voice, const Candidate& candidate);
/// The cause, and what to do. The caller names the file.
[[nodiscard]] QString describe(const Voice& voice, const WriteError& error);
[[nodiscard]] QString describeTooManyTasks(const Voice& voice);

} // namespace maximin
