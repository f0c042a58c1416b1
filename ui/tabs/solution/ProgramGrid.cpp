#include "ui/tabs/solution/ProgramGrid.h"

#include "core/documents/NumberReader.h"
#include "ui/tabs/solution/ProgramModel.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace maximin {

ProgramGrid::ProgramGrid(ProgramModel& model, QWidget* parent) : CellView(parent), model_(model)
{
    setObjectName("program");
    setModel(&model);
    setSelectionMode(SingleSelection);
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked);
    // Tab leaves the grid, except while typing, when it goes on to the next entry.
    setTabKeyNavigation(false);
}

void ProgramGrid::measure()
{
    constexpr int linesInView = 6;
    const int em = fontMetrics().height();
    std::vector<int> widths{
        widthFor(model_.headerData(model_.rowCount() - 2, Qt::Vertical, Qt::DisplayRole).toString())};
    for (int column = 0; column < model_.columnCount(); ++column) {
        int width = 2 * em;
        for (int row = 0; row < model_.rowCount(); ++row)
            width = std::max(width, widthFor(model_.index(row, column).data().toString()));
        widths.push_back(std::min(width, 9 * em));
    }
    setRowHeights(1.35);
    setColumnWidths(std::move(widths));
    setFixedHeight(linesInView * verticalHeader()->defaultSectionSize() + 2 * frameWidth());
    viewport()->update();
}

bool ProgramGrid::event(QEvent* event)
{
    // Otherwise the window's shortcut would paste into the game.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        event->accept();
        return true;
    }
    return CellView::event(event);
}

void ProgramGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        model_.paste(QApplication::clipboard()->text(),
                     {std::max(0, currentIndex().row()), std::max(0, currentIndex().column())});
    else if (event->key() == Qt::Key_Delete)
        model_.setData(currentIndex(), "0", Qt::EditRole);
    else
        CellView::keyPressEvent(event);
}

void ProgramGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    // After Enter or Tab a bad entry stays open, to be mended. The model has said what is wrong.
    const bool isLeft = hint == QAbstractItemDelegate::NoHint || hint == QAbstractItemDelegate::RevertModelCache;
    const auto* line = qobject_cast<QLineEdit*>(editor);
    if (isLeft || !line || readNumber(line->text()))
        CellView::closeEditor(editor, hint);
}

} // namespace maximin
