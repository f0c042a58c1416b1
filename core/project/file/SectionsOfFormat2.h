#pragma once

#include "core/project/Task.h"

#include <QJsonObject>

namespace maximin {

/// Format 2 worked a report's sections out from what the user had seen, and then applied the ticks of the task and the
/// `common` ones. This makes them what the task asks, and names the parts of its lecture after their methods.
void takeSectionsOfFormat2(const QJsonObject& old, const QMap<QString, bool>& common, Task& task);

} // namespace maximin
