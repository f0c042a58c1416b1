#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>

#include <vector>

class QTimer;

namespace maximin::test {

/// Holds the program's timers still, so that they ring when the dice say and not when the machine does. It knows the
/// timers that are children of the program's own objects, and through them every background task.
class Clockwork : public QObject {
    Q_OBJECT

public:
    Clockwork();

    [[nodiscard]] bool isWorkRunning() const;

    /// Rings each running timer once: notices fade, auto play steps, and running work becomes slow.
    void ring();
    /// Hands over the results of background work as they come. No other event is handled, so no view is redrawn.
    void deliverResults(QDeadlineTimer patience);

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    /// In the order of their making.
    [[nodiscard]] std::vector<QPointer<QTimer>> runningTimers() const;

    std::vector<QPointer<QObject>> children_; ///< A child's class is not yet known when it is added
    const QEvent* ringing_ = nullptr;
};

} // namespace maximin::test
