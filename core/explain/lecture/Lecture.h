#pragma once

#include "core/explain/methods/Methods.h"
#include "core/project/Project.h"

namespace maximin {

/// The parts that the instructor has chosen, or else those that say something of this game. The statement is first.
[[nodiscard]] std::vector<const Method*> chosenParts(const Task& task);
[[nodiscard]] Method::Fit fitInLecture(const Method& method, const Task& task);

/// The task's steps are the rows to go through if they are few, and otherwise the long run to end on. With `asksClass`
/// a question comes before each row.
[[nodiscard]] Lecture composeLecture(const Voice& voice, const Task& task, bool asksClass = false,
                                     const Watch& watch = {});

/// For all the tasks, in the project's conventions.
[[nodiscard]] std::vector<Slide> slidesOf(const Voice& voice, const Project& project, const Watch& watch = {});
[[nodiscard]] Blocks handoutOf(const Voice& voice, const Project& project, const Watch& watch = {});

} // namespace maximin
