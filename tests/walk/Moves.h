#pragma once

#include "core/math/Dice.h"

#include <QDir>

#include <functional>

class QWidget;

namespace maximin::test {

/// One thing that a user could do now. It must be made before any other event is handled.
struct Move {
    QString name;
    std::function<void()> make;
};

template <typename List>
[[nodiscard]] auto pick(Dice& dice, const List& list)
{
    return list[dice.between(0, static_cast<int>(std::size(list)) - 1)];
}

/// The popup or modal dialog that takes the input, if any.
[[nodiscard]] QWidget* frontDialog();

/// A move on whatever actions and widgets `front` shows, so new ones join the walk by themselves. File dialogs stay
/// within `folder`, and nothing is printed.
[[nodiscard]] Move chooseMove(QWidget& front, const QDir& folder, Dice& dice);

} // namespace maximin::test
