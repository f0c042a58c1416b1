#pragma once

#include "ui/widgets/Panel.h"

class QComboBox;
class QHBoxLayout;
class QToolButton;

namespace maximin {

class MixtureField;
class TextLabel;

/// Who plays one side of the experiment: with a field for a given mixture, or with a person's buttons.
class SideRow : public Panel {
    Q_OBJECT

public:
    SideRow(Workspace& workspace, Player player, QWidget* parent = nullptr);

    /// Keeps a button down while the other person has yet to choose.
    void setPending(std::optional<int> strategy);

signals:
    void moveChosen(int strategy);

protected:
    void retranslate() override;
    void refresh() override;

private:
    void setSource(MoveSource sources);
    void takeMixture();
    void showButtons(int count);

    Player player_;
    TextLabel* caption_;
    QComboBox* conduct_;
    MixtureField* mixture_;
    TextLabel* remark_;
    QHBoxLayout* buttonRow_;
    std::vector<QToolButton*> buttons_;
    std::optional<int> pending_;
};

} // namespace maximin
