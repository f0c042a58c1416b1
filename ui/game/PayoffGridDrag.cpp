// The dragging of payoffs in `PayoffGrid`.
#include "ui/game/PayoffGrid.h"

#include "core/project/TaskEdits.h"
#include "core/render/Colors.h"
#include <QMouseEvent>
#include <QPainter>

namespace maximin {

QRect PayoffGrid::gripOf(const QModelIndex& index) const
{
    const QRect cell =
        model_->flags(index).testFlag(Qt::ItemIsEditable) && model_->problem().kind() != GameKind::Bimatrix
            ? visualRect(index)
            : QRect();
    return cell.adjusted(cell.width() - std::min(fontMetrics().height(), cell.width() / 3), 0, 0, 0);
}

void PayoffGrid::hover(const QModelIndex& index)
{
    if (hovered_ != index)
        viewport()->update(gripOf(std::exchange(hovered_, index)) | gripOf(index));
}

void PayoffGrid::nudge(int direction, bool isFine)
{
    const Game& game = model_->problem().game();
    workspace_.dragPayoff(cursor_, game.at(cursor_.row, cursor_.column) + dragUnit(game, isFine) * direction, true);
    workspace_.document.endDrag();
}

void PayoffGrid::mousePressEvent(QMouseEvent* event)
{
    rowStart_.reset();
    CellView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && !editor_ && gripOf(index).contains(event->pos())) {
        const Game& game = model_->problem().game();
        grip_ = {{index.row(), index.column()},
                 game.at(index.row(), index.column()),
                 dragUnit(game, event->modifiers().testFlag(Qt::ShiftModifier)),
                 event->pos().y()};
    }
}

void PayoffGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (grip_ && event->buttons().testFlag(Qt::LeftButton)) {
        const int units = (grip_->y - event->pos().y()) / fontMetrics().height();
        if (units != 0 || workspace_.document.isDragging())
            workspace_.dragPayoff(grip_->cell, grip_->payoff + grip_->unit * units, true);
        return;
    }
    hover(indexAt(event->pos()));
    viewport()->setCursor(gripOf(hovered_).contains(event->pos()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    CellView::mouseMoveEvent(event);
}

void PayoffGrid::mouseReleaseEvent(QMouseEvent* event)
{
    grip_.reset();
    workspace_.document.endDrag();
    CellView::mouseReleaseEvent(event);
}

void PayoffGrid::leaveEvent(QEvent* event)
{
    hover({});
    CellView::leaveEvent(event);
}

void PayoffGrid::paintEvent(QPaintEvent* event)
{
    CellView::paintEvent(event);
    const QRectF grip = gripOf(hovered_);
    if (grip.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::of(palette()).muted);
    const double half = grip.width() / 4;
    for (const double direction : {-1, 1})
        painter.drawPolygon(QPolygonF({QPointF(-half, 1.5 * direction), QPointF(half, 1.5 * direction),
                                       QPointF(0, (1.5 + 1.3 * half) * direction)})
                                .translated(grip.center() - QPointF(2, 0)));
}

} // namespace maximin
