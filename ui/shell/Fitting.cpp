#include "ui/shell/Fitting.h"

#include <QApplication>
#include <QDialog>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

#include <utility>

namespace maximin {

namespace {

class DialogFitter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // The frame's size is not known before the dialog is on the screen.
        constexpr QSize frame(16, 40);
        if (event->type() == QEvent::Show && !event->spontaneous()) {
            if (auto* dialog = qobject_cast<QDialog*>(watched))
                dialog->resize(dialog->size().boundedTo(dialog->screen()->availableSize() - frame));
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
        if ((event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) && state() != fitted_) {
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

void keepDialogsOnScreen()
{
    qApp->installEventFilter(new DialogFitter(qApp));
}

void dropWordsToFit(QToolBar& bar, const QList<QToolButton*>& buttons)
{
    bar.installEventFilter(new WordDropper(bar, buttons));
}

} // namespace maximin
