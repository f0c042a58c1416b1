#pragma once

#include "core/grading/Result.h"
#include "core/grading/marking/MarkedWork.h"
#include "core/project/Deal.h"

namespace maximin {

/// One file that was handed in.
class HandedWork {
public:
    HandedWork(const Expected<QByteArray, ReadError>& bytes, const Watch& watch);

    /// Against the games that it holds. Empty if it holds no work.
    [[nodiscard]] std::vector<MarkedTask> markByItself() const;
    /// A verdict for each task of the deal.
    [[nodiscard]] std::vector<MarkedTask> markAs(const Deal& deal, int variant, AskedResults resultsOf) const;
    /// Those of `candidates` whose games it works on.
    [[nodiscard]] std::vector<int> variantsWorkedOn(const Deal& deal, const std::vector<int>& candidates) const;
    /// Why it may hold no work.
    [[nodiscard]] const TableError& error() const { return error_; }

private:
    [[nodiscard]] MarkedTask find(const Deal& deal, int variant, int task) const;
    [[nodiscard]] const CheckedTask* ownTaskWith(const Game& game) const;
    [[nodiscard]] std::optional<CheckedTask> tableFor(const Problem& problem) const;

    const Watch& watch_;
    std::optional<Work> work_;
    std::vector<CheckedTask> own_;
    mutable TableError error_;
};

} // namespace maximin
