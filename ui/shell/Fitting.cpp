#include "ui/shell/Fitting.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

#include <utility>

namespace maximin {

namespace {

/// The buttons stay in view below the rest.
void makeScrollable(QDialog& dialog)
{
    auto* buttons = dialog.findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly);
    if (!buttons || !dialog.layout() || qobject_cast<QMessageBox*>(&dialog) || qobject_cast<QFileDialog*>(&dialog))
        return;
    // The buttons alone may be too wide, and another scroll area would not help.
    if (dialog.findChild<QScrollArea*>("fittingArea", Qt::FindDirectChildrenOnly))
        return;
    // A box that is moved shows all its buttons.
    QList<QAbstractButton*> hidden = buttons->buttons();
    hidden.removeIf([](const QAbstractButton* button) { return !button->isHidden(); });
    QWidget* const focused = dialog.focusWidget();
    auto* contents = new QWidget;
    contents->setLayout(dialog.layout());
    contents->layout()->setContentsMargins({});
    auto* area = new QScrollArea;
    area->setObjectName("fittingArea");
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(contents);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{area, buttons}) {
        layout->addWidget(part);
        part->show();
    }
    for (QAbstractButton* button : std::as_const(hidden))
        button->hide();
    if (focused)
        focused->setFocus();
    dialog.setMinimumSize(0, 0);
    dialog.resize(dialog.size() + QSize(area->verticalScrollBar()->sizeHint().width(), 0));
}

QSize roomFor(const QDialog& dialog)
{
    // The frame's size is not known before the dialog is on the screen.
    return dialog.screen()->availableSize() - QSize(16, 40);
}

bool isTooLarge(const QDialog& dialog)
{
    return dialog.minimumSize().boundedTo(roomFor(dialog)) != dialog.minimumSize();
}

void fitToScreen(QDialog& dialog)
{
    if (isTooLarge(dialog))
        makeScrollable(dialog);
    dialog.resize(dialog.size().boundedTo(roomFor(dialog)));
}

class DialogFitter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show && !event->spontaneous()) {
            if (auto* dialog = qobject_cast<QDialog*>(watched))
                fitToScreen(*dialog);
        } else if (event->type() == QEvent::Resize) {
            // A part that appears later may ask for more than the screen. Its layout is still at work.
            if (auto* dialog = qobject_cast<QDialog*>(watched); dialog && dialog->isVisible() && isTooLarge(*dialog))
                QMetaObject::invokeMethod(
                    dialog, [dialog] { fitToScreen(*dialog); }, Qt::QueuedConnection);
        }
        return false;
    }
};

class WordDropper : public QObject {
public:
    WordDropper(QToolBar& bar, QList<QToolButton*> buttons) : QObject(&bar), bar_(bar), buttons_(std::move(buttons)) {}

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        // Fitting asks for a layout itself, so it must wait for a real change.
        const QEvent::Type type = event->type();
        if ((type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Paint) && bar_.isVisible() &&
            state() != fitted_) {
            for (QToolButton* button : std::as_const(buttons_))
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            for (QToolButton* button : std::as_const(buttons_)) {
                if (bar_.sizeHint().width() > bar_.width())
                    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            }
            fitted_ = state();
        }
        return false;
    }

private:
    [[nodiscard]] std::pair<int, int> state() const { return {bar_.width(), bar_.sizeHint().width()}; }

    QToolBar& bar_;
    QList<QToolButton*> buttons_;
    std::pair<int, int> fitted_;
};

} // namespace

void keepDialogsOnScreen(QObject& owner)
{
    qApp->installEventFilter(new DialogFitter(&owner));
}

void dropWordsToFit(QToolBar& bar, const QList<QToolButton*>& buttons)
{
    bar.installEventFilter(new WordDropper(bar, buttons));
}

} // namespace maximin
