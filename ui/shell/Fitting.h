#pragma once

#include <QList>

class QToolBar;
class QToolButton;

namespace maximin {

/// From now on no dialog opens larger than its screen, as far as its contents can shrink.
void keepDialogsOnScreen();

/// While `bar` is too narrow for all its buttons, `buttons` give up their words, the first of them first.
void dropWordsToFit(QToolBar& bar, const QList<QToolButton*>& buttons);

} // namespace maximin
