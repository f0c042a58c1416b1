#pragma once

#include "core/report/Report.h"

namespace maximin {

/// The tabs' pages come first, in the order of the tabs.
enum class HelpTopic {
    Iterations,
    Geometry,
    Solution,
    Experiment,
    Practice,
    Check,
    Compare,
    Keys,
    PureValues,
    Dominance,
    TwoByTwo,
    LinearPrograms,
    InverseMatrix
};

inline constexpr int helpTopicCount = static_cast<int>(HelpTopic::InverseMatrix) + 1;

struct HelpPage {
    Text title;
    Blocks blocks;
};

struct KeyUse {
    QString keys;
    Text effect;

    bool operator==(const KeyUse&) const = default;
};

/// `commands` are the window's own shortcuts, which only the page of keys lists.
[[nodiscard]] HelpPage helpPage(const Voice& voice, HelpTopic topic, const std::vector<KeyUse>& commands = {});

} // namespace maximin
