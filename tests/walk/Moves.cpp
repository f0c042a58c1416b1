#include "tests/walk/Moves.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>

namespace maximin::test {

namespace {

using Moves = std::vector<Move>;

QString anyEntry(Dice& dice)
{
    static const QStringList odd = QString("|0|-3|1/3|0,25|0.001|2500|1000000000000|1e99|1/0|-|abc|Ёж|<b>&amp;|%1 $x$|"
                                           "1/2 1/2|1..4|a - b")
                                       .split(u'|');
    return dice.between(0, 1) == 0 ? QString::number(dice.between(1, 6)) : pick(dice, odd);
}

QString anyTable(Dice& dice)
{
    QString table;
    const int columns = dice.between(1, 5);
    const bool isSound = dice.between(0, 3) > 0;
    for (int cell = dice.between(1, 5) * columns; cell > 0; --cell)
        table +=
            (isSound ? QString::number(dice.between(-9, 9)) : anyEntry(dice)) + ((cell - 1) % columns ? '\t' : '\n');
    return table;
}

QString nameOf(const QObject& object)
{
    return object.objectName().isEmpty() ? object.metaObject()->className() : object.objectName();
}

void addActions(const QWidget& widget, Dice& dice, Moves& moves)
{
    for (QAction* action : widget.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            addActions(*menu, dice, moves);
        } else {
            moves.push_back({"action " + nameOf(*action) + " " + action->text(), [alive = QPointer(action)] {
                                 if (alive)
                                     alive->trigger();
                             }});
        }
    }
}

void addButton(QAbstractButton& button, Dice&, Moves& moves)
{
    moves.push_back({"button " + nameOf(button) + " " + button.text(), [&button] { button.click(); }});
}

void addTab(QTabBar& bar, Dice& dice, Moves& moves)
{
    const int index = dice.between(0, std::max(0, bar.count() - 1));
    moves.push_back({"tab " + bar.tabText(index), [&bar, index] { bar.setCurrentIndex(index); }});
}

void addChoice(QComboBox& box, Dice& dice, Moves& moves)
{
    const int index = dice.between(0, std::max(0, box.count() - 1));
    if (box.model()->index(index, 0).flags().testFlag(Qt::ItemIsEnabled)) {
        moves.push_back({"choose " + box.itemText(index), [&box, index] {
                             box.setCurrentIndex(index);
                             emit box.activated(index);
                         }});
    }
}

void enter(QLineEdit& field, const QString& text)
{
    field.setFocus();
    field.selectAll();
    field.insert(text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void addEntry(QLineEdit& field, Dice& dice, Moves& moves)
{
    const QString text = anyEntry(dice);
    if (!field.isReadOnly())
        moves.push_back({"enter " + text + " in " + nameOf(field), [&field, text] { enter(field, text); }});
}

void addText(QPlainTextEdit& field, Dice& dice, Moves& moves)
{
    const QString text = dice.between(0, 1) == 0 ? anyEntry(dice) : anyTable(dice);
    if (!field.isReadOnly())
        moves.push_back({"write " + text.simplified(), [&field, text] { field.setPlainText(text); }});
}

void addCell(QAbstractItemView& view, Dice& dice, Moves& moves)
{
    const QAbstractItemModel* model = view.model();
    const QModelIndex root = view.rootIndex();
    if (!model || model->rowCount(root) == 0 || view.inherits("QHeaderView"))
        return;
    const int row = dice.between(0, model->rowCount(root) - 1);
    const int column = view.inherits("QTableView") ? dice.between(0, std::max(0, model->columnCount() - 1)) : 0;
    const QModelIndex cell = model->index(row, column, root);
    const QString place = QString("%1 (%2, %3)").arg(nameOf(view)).arg(row).arg(column);
    moves.push_back({"click " + place, [&view, cell] {
                         view.scrollTo(cell);
                         QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
                     }});
    if (!cell.flags().testFlag(Qt::ItemIsEditable))
        return;
    const QString text = anyEntry(dice);
    const Move edit{"enter " + text + " in " + place, [&view, cell, text] {
                        view.setFocus();
                        view.setCurrentIndex(cell);
                        QTest::keyClick(&view, Qt::Key_F2);
                        if (auto* editor = qobject_cast<QLineEdit*>(view.indexWidget(cell)))
                            enter(*editor, text);
                    }};
    moves.insert(moves.end(), 4, edit);
    const QString table = anyTable(dice);
    moves.push_back({"paste " + table.simplified() + " in " + place, [&view, cell, table] {
                         QApplication::clipboard()->setText(table);
                         view.setFocus();
                         view.setCurrentIndex(cell);
                         QTest::keyClick(&view, Qt::Key_V, Qt::ControlModifier);
                     }});
}

void addLinks(QLabel& label, Dice&, Moves& moves)
{
    static const QRegularExpression anchor("href=\"([^\"]*)\"");
    for (const QRegularExpressionMatch& match : anchor.globalMatch(label.text())) {
        const QString link = match.captured(1);
        moves.push_back({"link " + link, [&label, link] { emit label.linkActivated(link); }});
    }
}

void addPoke(QWidget& widget, Dice& dice, Moves& moves)
{
    static const std::vector<Qt::Key> keys{
        Qt::Key_Up,       Qt::Key_Down,  Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Home,   Qt::Key_End, Qt::Key_PageUp,
        Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_7};
    const QPoint point(widget.width() * dice.between(1, 99) / 100, widget.height() * dice.between(1, 99) / 100);
    if (!widget.childAt(point) && !qobject_cast<QAbstractButton*>(&widget)) {
        moves.push_back({QString("click %1 at %2, %3").arg(nameOf(widget)).arg(point.x()).arg(point.y()),
                         [&widget, point] { QTest::mouseClick(&widget, Qt::LeftButton, {}, point); }});
    }
    const Qt::Key key = pick(dice, keys);
    if (widget.focusPolicy() & Qt::TabFocus) {
        moves.push_back({"key " + QKeySequence(key).toString() + " in " + nameOf(widget), [&widget, key] {
                             widget.setFocus();
                             QTest::keyClick(&widget, key);
                         }});
    }
}

template <typename Widget>
Moves collect(QWidget& front, Dice& dice, void (*add)(Widget&, Dice&, Moves&))
{
    Moves moves;
    // A menu that is about to show may rebuild itself.
    const QWidgetList widgets = front.findChildren<QWidget*>() << &front;
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(widgets.begin(), widgets.end())) {
        auto* wanted = qobject_cast<Widget*>(widget.data());
        if (wanted && widget->window() == &front && widget->isVisible() && widget->isEnabled())
            add(*wanted, dice, moves);
    }
    return moves;
}

Move answer(QFileDialog& dialog, const QDir& folder, Dice& dice)
{
    const QString filter = dialog.nameFilters().isEmpty() ? QString() : pick(dice, dialog.nameFilters());
    const QStringList files = folder.entryList(QDir::Files) << "none";
    const QString name = dialog.fileMode() == QFileDialog::Directory      ? QString(".")
                         : dialog.acceptMode() == QFileDialog::AcceptSave ? "file" + QString::number(dice.between(1, 3))
                                                                          : pick(dice, files);
    return {"file " + name + " " + filter, [&dialog, filter, path = folder.filePath(name)] {
                dialog.selectNameFilter(filter);
                emit dialog.filterSelected(filter);
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog&>(dialog).accept();
            }};
}

void disablePrinting(const QWidget& front)
{
    for (auto* button : front.findChildren<QAbstractButton*>()) {
        if (button->text().remove(u'&').startsWith("Print") || button->text().remove(u'&').startsWith(u"Печат"))
            button->setEnabled(false);
    }
}

} // namespace

QWidget* frontDialog()
{
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
}

Move chooseMove(QWidget& front, const QDir& folder, Dice& dice)
{
    disablePrinting(front);
    Move close{"close " + nameOf(front), [&front] { front.close(); }};
    if (&front == frontDialog() && dice.between(0, 6) == 0)
        return close;
    if (auto* dialog = qobject_cast<QFileDialog*>(&front))
        return answer(*dialog, folder, dice);

    // A kind is drawn first, or the many actions would crowd out the few cells and tabs.
    const Moves actions = collect(front, dice, addActions);
    const Moves buttons = collect(front, dice, addButton);
    const Moves cells = collect(front, dice, addCell);
    std::vector<Moves> kinds{actions,
                             actions,
                             buttons,
                             buttons,
                             cells,
                             cells,
                             collect(front, dice, addTab),
                             collect(front, dice, addChoice),
                             collect(front, dice, addEntry),
                             collect(front, dice, addText),
                             collect(front, dice, addLinks),
                             collect(front, dice, addPoke)};
    std::erase_if(kinds, [](const Moves& moves) { return moves.empty(); });
    return kinds.empty() ? close : pick(dice, pick(dice, kinds));
}

} // namespace maximin::test
