#include "ui/tabs/practice/LinePicker.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace maximin {

LinePicker::LinePicker(QWidget* parent) : PlotView(parent)
{
    setMouseTracking(true);
    // The keys work in the table of lines.
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(130);
}

void LinePicker::offer(Figure figure, std::vector<DrillQuestion::Target> targets)
{
    plain_ = std::move(figure);
    targets_ = std::move(targets);
    pointAt(std::nullopt);
}

void LinePicker::pointAt(std::optional<Cell> cell)
{
    Figure lit = plain_;
    for (const DrillQuestion::Target& target : targets_) {
        if (target.cell == cell)
            lit.curves.push_back({{target.line.p1(), target.line.p2()}, Tone::Plain, Figure::Weight::Bold});
    }
    present(std::move(lit), std::nullopt);
}

std::optional<Cell> LinePicker::targetAt(QPointF place) const
{
    if (targets_.empty() || mapping().plot.isEmpty())
        return std::nullopt;
    // Beside the plot, a line's label counts as its end.
    const double x = std::clamp(mapping().toData(place).x(), 0.0, 1.0);
    const auto distance = [&](const DrillQuestion::Target& target) {
        return std::abs(mapping().toDevice(target.line.pointAt(x)).y() - place.y());
    };
    const auto nearest = std::ranges::min_element(targets_, {}, distance);
    return distance(*nearest) <= 0.7 * fontMetrics().height() ? std::optional(nearest->cell) : std::nullopt;
}

void LinePicker::mousePressEvent(QMouseEvent* event)
{
    if (const auto cell = targetAt(event->position()); cell && event->button() == Qt::LeftButton)
        emit picked(*cell);
}

void LinePicker::mouseMoveEvent(QMouseEvent* event)
{
    const auto cell = targetAt(event->position());
    pointAt(cell);
    setCursor(cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LinePicker::leaveEvent(QEvent*)
{
    pointAt(std::nullopt);
}

} // namespace maximin
