#pragma once

#include "ui/state/Computed.h"
#include "ui/widgets/Panel.h"

namespace maximin {

class ShareBars;
class TextLabel;

/// The frequencies, an estimate of v and, when wanted, the others and the error, at the step in view.
class SummaryPanel : public Panel {
    Q_OBJECT

public:
    explicit SummaryPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    /// What the optimal strategies nearest to some frequencies depend on.
    struct Target {
        Game game;
        Solution solution;
        PerPlayer<bool> unique;
        PerPlayer<Vector> frequencies;

        bool operator==(const Target&) const = default;
    };

    [[nodiscard]] static PerPlayer<Vector> findNearest(const Target& target, const Watch& watch);
    [[nodiscard]] bool showsAll() const;
    void showFrequencies(const PerPlayer<Vector>& frequencies);

    TextLabel* estimates_;
    TextLabel* heading_;
    PerPlayer<ShareBars*> bars_;
    TextLabel* key_;
    std::optional<bool> showsAll_; ///< Until the user says, they are shown if the task works with bounds
    Computed<Target, PerPlayer<Vector>> nearest_{workspace_.activity, findNearest,
                                                 [] { return tr("Finding the nearest optimal strategy…"); }};
};

} // namespace maximin
