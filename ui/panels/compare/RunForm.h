#pragma once

#include "core/math/play/PlaySettings.h"
#include "ui/panels/common/Panel.h"

class QComboBox;
class QLabel;

namespace maximin {

/// The scheme, the start and the tie rule of a run to be added.
class RunForm : public Panel {
    Q_OBJECT

public:
    explicit RunForm(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] PlaySettings settings() const;

protected:
    void retranslate() override;
    void refresh() override;

private:
    QComboBox* scheme_;
    QComboBox* start_;
    QComboBox* ties_;
    QList<QLabel*> captions_;
};

} // namespace maximin
