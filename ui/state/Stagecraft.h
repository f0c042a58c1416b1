#pragma once

#include <QObject>

#include <utility>

namespace maximin {

/// What the views need to know of a presentation.
class Stagecraft : public QObject {
    Q_OBJECT

public:
    /// A longer run is presented by its chart instead of its table.
    static constexpr int mostRowsPresented = 50;

    struct State {
        bool presenting = false;
        bool asksClass = false;     ///< Views must not show the next choice
        bool questionPosed = false; ///< The class is being asked for it now

        bool operator==(const State&) const = default;
    };

    [[nodiscard]] const State& state() const { return state_; }

    void setState(State state)
    {
        if (std::exchange(state_, state) != state)
            emit changed();
    }

signals:
    void changed();

private:
    State state_;
};

} // namespace maximin
