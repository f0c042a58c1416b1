#pragma once

#include <algorithm>
#include <vector>

namespace maximin {

/// The hidden rows of a sheet, or its hidden columns. All are counted from 1.
class HiddenRuns {
public:
    /// In ascending order; any other run is ignored.
    void add(int first, int count)
    {
        if (count > 0 && first > runs_.back().last)
            runs_.push_back({first + count - 1, shownUpTo(first - 1)});
    }

    [[nodiscard]] int shownUpTo(int number) const
    {
        const auto next = std::ranges::upper_bound(runs_.begin() + 1, runs_.end(), number, {}, &Run::last);
        const int shown = next[-1].shownBefore + number - next[-1].last;
        return next == runs_.end() ? shown : std::min(shown, next->shownBefore);
    }

    /// The sheet's own number for one of those that show.
    [[nodiscard]] int numberOf(int shown) const
    {
        const Run& run = std::ranges::lower_bound(runs_.begin() + 1, runs_.end(), shown, {}, &Run::shownBefore)[-1];
        return run.last + shown - run.shownBefore;
    }

    [[nodiscard]] bool isEmpty() const { return runs_.size() == 1; }

private:
    struct Run {
        int last;
        int shownBefore;
    };
    std::vector<Run> runs_{{0, 0}};
};

struct HiddenCells {
    HiddenRuns rows;
    HiddenRuns columns;
};

} // namespace maximin
