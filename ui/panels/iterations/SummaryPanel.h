#pragma once

#include "ui/panels/common/Panel.h"

namespace maximin {

class ShareBars;
class TextLabel;

/// The frequencies, both estimates of v and the error, at the step in view.
class SummaryPanel : public Panel {
    Q_OBJECT

public:
    explicit SummaryPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    TextLabel* estimates_;
    TextLabel* heading_;
    PerPlayer<ShareBars*> bars_;
    TextLabel* key_;
};

} // namespace maximin
