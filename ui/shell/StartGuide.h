#pragma once

#include "ui/widgets/Tab.h"

namespace maximin {

class TextLabel;

/// Stands in for every tab while the grid is empty, and tells the way from there to a report.
class StartGuide : public Tab {
    Q_OBJECT

public:
    StartGuide(Workspace& workspace, QWidget* parent);

signals:
    /// By the name of its action.
    void commandAsked(const QString& name);

protected:
    void refresh() override;

private:
    TextLabel* heading_;
    std::vector<std::pair<TextLabel*, TextLabel*>> steps_; ///< A number and its words
    TextLabel* otherWays_;
};

} // namespace maximin
