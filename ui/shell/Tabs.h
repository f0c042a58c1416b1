#pragma once

#include "ui/widgets/Tab.h"

#include <QTabWidget>

class QToolButton;

namespace maximin {

class StartGuide;

/// The tabs on the right. The one in front is that of the project's position.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    Tabs(Workspace& workspace, QWidget* parent);

    [[nodiscard]] Tab& at(int index) const { return *tabs_[index]; }
    /// While the grid is empty, the guide.
    [[nodiscard]] Tab& front() const;
    [[nodiscard]] StartGuide& guide() const { return *guide_; }
    [[nodiscard]] QString frontName() const;
    /// The name of the page of theory for what is in view.
    [[nodiscard]] QString theoryName() const;
    /// Those that bring each tab to the front.
    [[nodiscard]] const QList<QAction*>& showingActions() const { return showing_; }
    /// Brings to the front the tab that has this key among its summoning actions, and triggers that.
    bool summon(const QKeySequence& key);
    void retranslate();

private:
    /// Shows only the tabs that suit the kind of game, or Practice alone for a task set by hand, and numbers their
    /// keys.
    void followKind();
    void followPosition();
    /// A tab of the menu “More” is in the bar only while it is in front.
    void showBar();
    void showFront();

    Workspace& workspace_;
    std::vector<Tab*> tabs_;
    QList<QAction*> showing_;
    StartGuide* guide_;
    QToolButton* more_;
    std::optional<std::pair<GameKind, bool>> suited_; ///< The kind of game, and whether the solver is closed
};

} // namespace maximin
