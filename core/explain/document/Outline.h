#pragma once

#include "core/explain/methods/Methods.h"
#include "core/project/Project.h"

#include <map>

namespace maximin {

inline constexpr char titlePagePart[] = "title-page";
inline constexpr char contentsPart[] = "contents";
/// Whether the report has one of those two.
[[nodiscard]] bool hasPart(const Project& project, const QString& part);

/// What is asked; but for a task that is set by hand, only its statement and the student's own working and words.
[[nodiscard]] QStringList reportedOf(const Task& task);
/// All that the task's report can have: what is asked, and the other methods that fit.
[[nodiscard]] std::vector<const Method*> sectionsOf(const Task& task);

/// Notes in their order, each with the number of parts that stand before it.
using PlacedNotes = std::multimap<int, Note>;
/// Among `sectionsOf(task)`. A note whose section is gone stands last.
[[nodiscard]] PlacedNotes notesOf(const Task& task);
/// Among the tasks and, after them, the conclusion.
[[nodiscard]] PlacedNotes notesOf(const Project& project);
[[nodiscard]] QString sourcesTitle(const Voice& voice);
/// Of the note that is so far along `notesOf` a task, or for the task −1 the project.
[[nodiscard]] QString anchorOfNote(int task, qsizetype index);

/// What `Pages::placeOf` knows a task's section by, or with no section the task itself.
[[nodiscard]] QString anchorOf(int task, const QString& section = {});

} // namespace maximin
