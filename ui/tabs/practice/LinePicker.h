#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "ui/widgets/PlotView.h"

namespace maximin {

/// A worksheet's figure. An option's line lights up under the pointer and a click picks it; a click also gives a
/// height.
class LinePicker : public PlotView {
    Q_OBJECT

public:
    explicit LinePicker(QWidget* parent = nullptr);

    void offer(Figure figure, const Question& question);

signals:
    void picked(int option);
    /// In the figure's own coordinates.
    void placed(QPointF point);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    /// The second click would answer the next question.
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void leaveEvent(QEvent*) override { light(std::nullopt); }

private:
    void light(std::optional<int> option);
    [[nodiscard]] std::optional<int> optionAt(QPointF place) const;

    Figure plain_;
    std::vector<PickOption> options_;
    bool takesHeights_ = false;
};

/// Draws an option's line, or its point, over the figure.
void addOption(Figure& figure, const PickOption& option, Tone tone);

} // namespace maximin
