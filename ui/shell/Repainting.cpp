#include "ui/shell/Repainting.h"

#include <QCoreApplication>
#include <QEvent>
#include <QTabBar>
#include <QTabWidget>

#include <utility>

namespace maximin {

namespace {

class LayoutFinisher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        constexpr int deepestNesting = 12;
        if (event->type() == QEvent::UpdateRequest) {
            for (int level = 0; level < deepestNesting; ++level)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        return false;
    }
};

class SteadyTabs : public QTabWidget {
public:
    using QTabWidget::QTabWidget;

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest) {
            const QSize barSize = tabBar()->isHidden() ? QSize(0, 0) : tabBar()->sizeHint();
            if (std::exchange(barSize_, barSize) == barSize)
                return true;
        }
        return QTabWidget::event(event);
    }

private:
    QSize barSize_;
};

} // namespace

void layOutBeforePainting(QWidget& window)
{
    window.installEventFilter(new LayoutFinisher(&window));
}

QTabWidget* makeSteadyTabs(QWidget* parent)
{
    return new SteadyTabs(parent);
}

} // namespace maximin
