#pragma once

#include "app/cli/Command.h"
#include "core/explain/solution/Methods.h"

#include <QJsonObject>

namespace maximin {

/// What a method of `solve` found, and what it adds to the JSON.
struct Answer {
    Solution solution;
    QJsonObject fields;
};

struct Method {
    QString name;
    SolutionMethod working; ///< What the text form shows
    /// Throws a `Refusal` if the method does not apply.
    Answer (*answer)(const Call& call, const Problem& problem, SolutionMethod method, const Watch& watch);
    bool needsWorking = false; ///< It has an answer only if its working reaches one
};

/// The default first.
[[nodiscard]] const std::vector<Method>& methods();

/// Throws the `Refusal` of a method that does not apply.
[[noreturn]] void refuseMethod(const Call& call, const Text& obstacle);

} // namespace maximin
