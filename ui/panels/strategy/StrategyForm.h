#pragma once

#include "ui/panels/solution/LessonForm.h"

namespace maximin {

class MixtureField;
class TextLabel;

/// Takes the p and q of "Check a strategy".
class StrategyForm : public LessonForm {
    Q_OBJECT

public:
    explicit StrategyForm(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] LessonJob job() const override;

protected:
    void retranslate() override;
    void refresh() override;

private:
    PerPlayer<TextLabel*> captions_;
    PerPlayer<MixtureField*> fields_;
};

} // namespace maximin
