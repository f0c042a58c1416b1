#pragma once

#include "core/explain/methods/Methods.h"
#include "core/project/Project.h"

namespace maximin {

inline constexpr char titlePagePart[] = "title-page";
inline constexpr char contentsPart[] = "contents";
/// Whether the report has one of those two.
[[nodiscard]] bool hasPart(const Project& project, const QString& part);

/// All that the task's report can have: what is asked, and the other methods that fit.
[[nodiscard]] std::vector<const Method*> sectionsOf(const Task& task);

/// What `Pages::placeOf` knows a task's section by, or with no section the task itself.
[[nodiscard]] QString anchorOf(int task, const QString& section = {});

} // namespace maximin
