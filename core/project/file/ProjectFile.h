#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include "core/project/Project.h"

#include <QJsonObject>

namespace maximin {

/// The newest format that this version reads, and the one that it writes.
inline constexpr int projectFormat = 6;

[[nodiscard]] QJsonObject projectToJson(Project project);
/// Takes any released format. Unknown keys are ignored, and all but `format` and the payoffs may be missing.
[[nodiscard]] Expected<Project, ReadError> projectFromJson(const QJsonObject& json);

/// Throws a `WriteError` if the file would be too large to open again.
[[nodiscard]] QByteArray writeProject(const Project& project);
[[nodiscard]] Expected<Project, ReadError> readProject(const QByteArray& json);

} // namespace maximin
