#pragma once

#include "ui/state/Workspace.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace maximin {

/// A card that floats over the foot of the window, so that nothing moves when it comes and goes.
class FloatingCard : public QFrame {
    Q_OBJECT

public:
    FloatingCard(Qt::Alignment side, QWidget* parent);

protected:
    void present(const QColor& accent, int width);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Alignment side_;
    int width_ = 0;
};

/// Shows the workspace's notices.
class NoticeBar : public FloatingCard {
    Q_OBJECT

public:
    NoticeBar(Workspace& workspace, QWidget* parent);

private:
    void showNotice(const Notice& notice);

    QLabel* text_;
    QPushButton* offer_;
    QAction* close_;
    QTimer fading_;
    std::function<void()> accept_;
};

/// Shows the progress of slow work, with Cancel.
class ActivityBar : public FloatingCard {
    Q_OBJECT

public:
    ActivityBar(Workspace& workspace, QWidget* parent);

private:
    void follow();

    Workspace& workspace_;
    QLabel* text_;
    QProgressBar* progress_;
    QAction* cancel_;
};

} // namespace maximin
