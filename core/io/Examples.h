#pragma once

#include "core/io/Project.h"

#include <optional>

namespace maximin {

/// `languageCode` is "en" or "ru". Empty if the library has no such example.
[[nodiscard]] std::optional<Project> loadExample(const QString& id, const QString& languageCode);

/// Each title, statement and name that still has its example's wording, in any language, gets the wording in this one.
void retellExample(Project& project, const QString& languageCode);

} // namespace maximin
