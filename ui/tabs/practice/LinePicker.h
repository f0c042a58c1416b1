#pragma once

#include "core/explain/practice/Drill.h"
#include "ui/widgets/PlotView.h"

namespace maximin {

/// A question's figure, in which a target's line lights up under the pointer and a click picks it.
class LinePicker : public PlotView {
    Q_OBJECT

public:
    explicit LinePicker(QWidget* parent = nullptr);

    void offer(Figure figure, std::vector<DrillQuestion::Target> targets);
    /// Lights up the line of that target, or none.
    void pointAt(std::optional<Cell> cell);

signals:
    void picked(maximin::Cell cell);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    /// The second click would pick a neighbour.
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] std::optional<Cell> targetAt(QPointF place) const;

    Figure plain_;
    std::vector<DrillQuestion::Target> targets_;
};

} // namespace maximin
