#pragma once

#include "core/report/Report.h"
#include "ui/widgets/Panel.h"

namespace maximin {

class MixtureField;
class TextLabel;

/// Takes the p and q of the expected payoff. The project keeps them as the experiment's given mixtures.
class StrategyForm : public Panel {
    Q_OBJECT

public:
    explicit StrategyForm(Workspace& workspace, QWidget* parent = nullptr);

    /// Why what is typed is not in the task; empty if it is.
    [[nodiscard]] Text objection() const;
    /// On sums that were off by rounding.
    [[nodiscard]] Blocks remarks() const;

signals:
    void typed();

protected:
    void retranslate() override;
    void refresh() override;

private:
    void keepMixtures();
    [[nodiscard]] Text about(Player player, const QString& words) const;

    PerPlayer<TextLabel*> captions_;
    PerPlayer<MixtureField*> fields_;
    PerPlayer<Vector> kept_; ///< The project's, when the fields last agreed with it
};

} // namespace maximin
