#pragma once

#include "ui/state/Workspace.h"

class QIODevice;

namespace maximin {

using Writing = std::function<void(QIODevice& file, const Watch& watch)>;

/// Saves atomically, with progress and Cancel, and ends with a notice. `write` must own its inputs.
void writeInBackground(Workspace& workspace, const QString& path, const Writing& write);

} // namespace maximin
