#pragma once

#include "core/project/Task.h"

#include <QMap>

#include "core/project/Assignment.h"
#include "core/project/Conventions.h"
#include <algorithm>

namespace maximin {

/// The fields that are filled in, by the names in `titleFields`.
using TitleTexts = QMap<QString, QString>;

struct ReportSettings {
    static constexpr int mostPlaces = 12;

    /// By name, the pages in front of the report that the user has ticked or unticked.
    QMap<QString, bool> sections;
    QString conclusion; ///< The student's own words on the whole work
    QString language;   ///< A code; empty for the window's
    bool fractions = false;
    std::optional<int> places; ///< With neither this nor `fractions`, numbers are written as in the window
    bool liveFormulas = false;
    Notes notes; ///< Those outside the tasks

    bool operator==(const ReportSettings&) const = default;
};

/// All that the user has chosen or typed, and all that a `.maximin` file holds.
struct Project {
    static constexpr int mostTasks = 200;

    Project() = default;
    explicit Project(Task only) : tasks{std::move(only)} {}

    std::vector<Task> tasks{Task()}; ///< At least one
    TitleTexts titlePage;
    Conventions conventions;
    ReportSettings report;
    Assignment assignment;
    bool opensWithAnswerHidden = false; ///< As a student's variant does
    Sitting sitting;
    Position position;

    /// The one in view.
    [[nodiscard]] const Task& task() const { return tasks[position.task]; }
    [[nodiscard]] Task& task() { return tasks[position.task]; }
    [[nodiscard]] int taskCount() const { return static_cast<int>(tasks.size()); }
    /// Null if no task has this id.
    [[nodiscard]] const Task* taskWithId(int id) const
    {
        const auto found = std::ranges::find(tasks, id, &Task::id);
        return found == tasks.end() ? nullptr : &*found;
    }

    bool operator==(const Project&) const = default;
};

} // namespace maximin
