#pragma once

#include "app/cli/Command.h"
#include "core/math/Mixture.h"
#include "core/math/Problem.h"
#include "core/report/Report.h"

#include <QJsonObject>

namespace maximin {

/// What a method of `solve` found, and what it adds to each form of the output.
struct Working {
    Solution solution;
    QJsonObject fields;
    std::function<Blocks()> explain; ///< Unset if it shows no steps
};

struct Method {
    QString name;
    /// Throws a `Refusal` if the method does not apply. The call and the problem must outlive the result.
    Working (*work)(const Call& call, const Problem& problem, const Watch& watch);
};

/// The default first.
[[nodiscard]] const std::vector<Method>& methods();

} // namespace maximin
