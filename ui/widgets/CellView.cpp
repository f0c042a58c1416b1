#include "ui/widgets/CellView.h"

#include "core/render/CellPainter.h"
#include "ui/widgets/Roles.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace maximin {

namespace {

QColor backgroundOf(Marks marks, int shade, const Colors& colors)
{
    if (shade == (Shade::RowOfA | Shade::ColumnOfB))
        return colors.wash(QColor(0x8a4f9e), 0.22);
    if (shade & (Shade::RowOfA | Shade::ColumnOfB))
        return colors.wash(shade & Shade::RowOfA ? colors.playerA : colors.playerB);
    if (shade & Shade::Current || marks & Mark::Highlighted)
        return colors.highlight;
    return marks & Mark::Heading ? colors.heading : colors.paper;
}

void paintRuledCell(QPainter& painter, const QRect& rect, const TableCell& cell, int shade, const QVariant& alignment,
                    const QWidget& view, int column = -1, double scale = 1)
{
    const Colors colors = Colors::of(view.palette());
    const QRect inner = rect.adjusted(0, 0, -1, -1);
    painter.fillRect(rect, colors.rule);
    painter.fillRect(inner, backgroundOf(cell.marks, shade, colors));
    const Qt::Alignment align = alignment.isValid() ? Qt::Alignment(alignment.toInt()) : Qt::AlignCenter;
    // Numbers line up on the right, but as a block under the middle of their title.
    const int slack =
        align & Qt::AlignRight ? rect.width() - static_cast<const CellView&>(view).contentWidth(column) : 0;
    paintCell(painter, cell, inner.adjusted(slack / 2, 0, -slack / 2, 0), align,
              scale < 1 ? scaledFont(view.font(), scale) : view.font(), colors);
}

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// The view asks for this at any news of the cell, even of its tint. What is typed or selected must outlast that.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        auto* line = static_cast<QLineEdit*>(editor);
        if (const QString text = index.data(Qt::EditRole).toString(); !line->isModified() && line->text() != text) {
            line->setText(text);
            line->selectAll();
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintRuledCell(*painter, option.rect, index.data(CellRole).value<TableCell>(), index.data(ShadeRole).toInt(),
                       index.data(Qt::TextAlignmentRole), *option.widget, index.column());
        if (!(index.flags() & Qt::ItemIsEditable))
            return;
        QColor accent = Colors::of(option.palette).playerA;
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(QPen(accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        } else if (option.state & QStyle::State_Selected && option.widget->hasFocus()) {
            accent.setAlphaF(0.18F);
            painter->fillRect(option.rect, accent);
        }
    }
};

} // namespace

class CellHeader : public QHeaderView {
public:
    CellHeader(Qt::Orientation orientation, QWidget* view) : QHeaderView(orientation, view)
    {
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
        setMinimumSectionSize(8);
    }

    std::vector<Table::Group> groups;

    // Measuring would visit rows, so the view fixes the size.
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const auto data = [&](int role) { return model()->headerData(section, orientation(), role); };
        QRect own = rect;
        for (const Table::Group& group : groups) {
            const int first = group.first - 1;
            if (group.title.isEmpty() || section < first || section >= first + group.count)
                continue;
            // The title keeps to the part of its group that is in view.
            const int last = first + group.count - 1;
            const int left = std::max(0, sectionViewportPosition(first));
            const int right = std::min(viewport()->width(), sectionViewportPosition(last) + sectionSize(last));
            painter->save();
            painter->setClipRect(rect);
            paintRuledCell(*painter, {left, rect.top(), right - left, rect.height() / 2},
                           {group.title, {}, Mark::Heading}, 0, {}, *parentWidget(), -1, groupScale_);
            painter->restore();
            own.setTop(rect.top() + rect.height() / 2);
        }
        auto cell = data(CellRole).value<TableCell>();
        cell.marks |= Mark::Heading;
        paintRuledCell(*painter, own, cell, data(ShadeRole).toInt(), data(Qt::TextAlignmentRole), *parentWidget());
    }

    void paintEvent(QPaintEvent* event) override
    {
        groupScale_ = groupScale();
        QHeaderView::paintEvent(event);
        const int end = length() - offset();
        QPainter(viewport())
            .fillRect(viewport()->rect().translated(orientation() == Qt::Vertical ? QPoint(0, end) : QPoint(end, 0)),
                      palette().base());
    }

private:
    /// Titles side by side are set in one size, at which each of them fits.
    [[nodiscard]] double groupScale() const
    {
        const QFont& font = parentWidget()->font();
        double scale = 1;
        for (const Table::Group& group : groups) {
            if (group.title.isEmpty())
                continue;
            double room = -1;
            for (int k = 0; k < group.count; ++k)
                room += sectionSize(group.first - 1 + k);
            scale =
                std::min(scale, scaleToFit(typesetCell({group.title, {}, Mark::Heading}, font).width(), room, font));
        }
        return scale;
    }

    double groupScale_ = 1; ///< Of the paint in progress
};

class CellView::Corner : public QWidget {
public:
    using QWidget::QWidget;

    Text title;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintRuledCell(painter, rect(), {title, {}, Mark::Heading}, 0, {}, *parentWidget());
    }
};

CellView::CellView(QWidget* parent)
    : QTableView(parent), columnHeader_(new CellHeader(Qt::Horizontal, this)), corner_(new Corner(this))
{
    setHorizontalHeader(columnHeader_);
    setVerticalHeader(new CellHeader(Qt::Vertical, this));
    setItemDelegate(new CellDelegate(this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, columnHeader_->viewport(), qOverload<>(&QWidget::update));
    // Qt would follow new widths a turn later, with a second painting. `spreadColumns` sees to the geometry.
    disconnect(columnHeader_, &QHeaderView::sectionResized, this, nullptr);
    connect(columnHeader_, &QHeaderView::sectionResized, viewport(), qOverload<>(&QWidget::update));
}

void CellView::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    if (!model)
        return;
    // For any new title Qt would lay out and paint all the cells again, but here no size follows from a title.
    disconnect(model, &QAbstractItemModel::headerDataChanged, this, nullptr);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        disconnect(model, &QAbstractItemModel::headerDataChanged, header, nullptr);
        connect(model, &QAbstractItemModel::headerDataChanged, header, &QHeaderView::headerDataChanged);
    }
}

void CellView::finishEditing()
{
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void CellView::setHeadings(const Text& corner, std::vector<Table::Group> groups)
{
    corner_->title = corner;
    corner_->update();
    columnHeader_->groups = std::move(groups);
    columnHeader_->viewport()->update();
}

int CellView::widthFor(const Text& text) const
{
    return qCeil(Typeset(text.bold(), font()).width() + 2 * cellPadding(font())) + 1;
}

void CellView::setRowHeights(double lines)
{
    const int height = qRound(lines * fontMetrics().height());
    if (verticalHeader()->defaultSectionSize() != height)
        verticalHeader()->setDefaultSectionSize(height);
    columnHeader_->setFixedHeight(columnHeader_->groups.empty() ? height : 2 * height);
}

void CellView::setColumnWidths(std::vector<int> widths)
{
    if (widths != contentWidths_)
        viewport()->update();
    contentWidths_ = std::move(widths);
    spreadColumns();
}

void CellView::widenForGroups(double titleScale)
{
    widths_ = contentWidths_;
    for (const Table::Group& group : columnHeader_->groups) {
        const auto first = widths_.begin() + group.first;
        const int lacking = qRound(widthFor(group.title) * titleScale) - std::accumulate(first, first + group.count, 0);
        if (lacking > 0)
            std::for_each(first, first + group.count, [&](int& width) { width += lacking / group.count + 1; });
    }
}

int CellView::contentWidth(int column) const
{
    return column + 1 < std::ssize(contentWidths_) ? contentWidths_[column + 1] : 0;
}

int CellView::leastWidth() const
{
    return std::accumulate(widths_.begin(), widths_.end(), 0);
}

void CellView::spreadColumns()
{
    const int count = static_cast<int>(contentWidths_.size());
    const auto& groups = columnHeader_->groups;
    if (count != model()->columnCount() + 1 || (!groups.empty() && groups.back().first + groups.back().count != count))
        return;
    const int room = viewport()->geometry().right() + 1 - frameWidth();
    widenForGroups(0.94);
    // A title set smaller is better than a column out of view.
    if (leastWidth() > room)
        widenForGroups(0.68);
    const int spare = std::max(0, room - leastWidth());
    const auto widthOf = [&](int k) { return widths_[k] + spare * (k + 1) / count - spare * k / count; };
    verticalHeader()->setFixedWidth(widthOf(0));
    for (int k = 1; k < count; ++k)
        setColumnWidth(k - 1, widthOf(k));
    updateGeometries();
}

void CellView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    spreadColumns();
}

void CellView::updateGeometries()
{
    QTableView::updateGeometries();
    corner_->setGeometry(frameWidth(), frameWidth(), verticalHeader()->width(), columnHeader_->height());
}

} // namespace maximin
