#pragma once

#include "ui/widgets/Panel.h"

class QAction;

namespace maximin {

class StepBar;

/// A page on the right of the window. The shell and the presentation know a tab only by this.
class Tab : public Panel {
    Q_OBJECT

public:
    using Panel::Panel;

    /// A clicker's key: Step or Back, by the sign. Returns whether the tab had such a step left.
    bool turn(int direction);
    /// Those whose keys bring this tab to the front.
    [[nodiscard]] virtual QList<QAction*> summoningActions() const { return {}; }
    /// Offers it a file that is opened or dropped while it is in front. Returns whether it took the file.
    virtual bool takeFile(const QString&) { return false; }
    /// Whether the matrix tints the moves of the step in view.
    [[nodiscard]] virtual bool showsMoves() const { return false; }

protected:
    /// Null if the tab does not step now.
    [[nodiscard]] virtual StepBar* stepBar() const { return nullptr; }
};

} // namespace maximin
