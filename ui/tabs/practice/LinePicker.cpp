#include "ui/tabs/practice/LinePicker.h"

#include <QMouseEvent>

#include <algorithm>

namespace maximin {

void addOption(Figure& figure, const PickOption& option, Tone tone)
{
    if (option.line && option.line->isNull())
        figure.markers.push_back({option.line->p1(), tone});
    else if (option.line)
        figure.curves.push_back({{option.line->p1(), option.line->p2()}, tone, Figure::Weight::Bold});
}

LinePicker::LinePicker(QWidget* parent) : PlotView(parent)
{
    // The keys work in the blanks.
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(260, 170);
}

void LinePicker::offer(Figure figure, const Question& question)
{
    plain_ = std::move(figure);
    options_ = question.options;
    takesHeights_ = std::ranges::any_of(question.blanks, [](const Blank& blank) { return blank.axis.has_value(); });
    light(std::nullopt);
}

void LinePicker::light(std::optional<int> option)
{
    Figure lit = plain_;
    if (option)
        addOption(lit, options_[*option], Tone::Plain);
    present(std::move(lit), std::nullopt);
}

std::optional<int> LinePicker::optionAt(QPointF place) const
{
    std::optional<int> nearest;
    double least = 0.7 * fontMetrics().height();
    for (int k = 0; k < std::ssize(options_) && !mapping().plot.isEmpty(); ++k) {
        const std::optional<QLineF>& line = options_[k].line;
        if (!line)
            continue;
        const QPointF from = mapping().toDevice(line->p1());
        const QPointF along = mapping().toDevice(line->p2()) - from;
        const double share =
            along.isNull() ? 0 : QPointF::dotProduct(place - from, along) / QPointF::dotProduct(along, along);
        if (const double distance = QLineF(from + std::clamp(share, 0.0, 1.0) * along, place).length();
            distance < least) {
            least = distance;
            nearest = k;
        }
    }
    return nearest;
}

void LinePicker::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || mapping().plot.isEmpty())
        return;
    if (takesHeights_)
        emit placed(mapping().toData(event->position()));
    else if (const auto option = optionAt(event->position()))
        emit picked(*option);
}

void LinePicker::mouseMoveEvent(QMouseEvent* event)
{
    const auto option = optionAt(event->position());
    light(option);
    setCursor(option ? Qt::PointingHandCursor : takesHeights_ ? Qt::CrossCursor : Qt::ArrowCursor);
}

} // namespace maximin
