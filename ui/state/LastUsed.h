#pragma once

#include "core/project/Project.h"

class QSettings;

namespace maximin {

// The conventions, title page and report sections that the user set last are those of the next project.

/// An empty project that has them, but for the last work's number, topic and aim.
[[nodiscard]] Project lastUsed(const QSettings& store);
/// Gives `project` the title page and the sections, if it has none of its own.
[[nodiscard]] Project withLastUsed(Project project, const QSettings& store);
/// Keeps those that an edit has changed.
void rememberLastUsed(QSettings& store, const Project& before, const Project& after);

} // namespace maximin
