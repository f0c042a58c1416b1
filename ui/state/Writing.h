#pragma once

#include "core/export/Formats.h"
#include "ui/state/Workspace.h"

namespace maximin {

// Each of these runs in the background, with progress and Cancel, and ends with a notice. What they are given to run
// must own its inputs.

void runWithNotice(Workspace& workspace, const QString& label, const std::function<Notice(const Watch&)>& work);

/// Saves atomically.
void writeInBackground(Workspace& workspace, const QString& path,
                       const std::function<void(QIODevice& file, const Watch& watch)>& write);
/// Refuses a report that is past the format's limits.
void writeReportInBackground(Workspace& workspace, const QString& path, const Format& format,
                             const std::function<Report(const Watch&)>& compose);

} // namespace maximin
