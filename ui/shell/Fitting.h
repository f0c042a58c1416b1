#pragma once

#include <QList>

class QObject;
class QToolBar;
class QToolButton;

namespace maximin {

/// While `owner` lives, no dialog opens larger than its screen. Contents that cannot shrink so far get scroll bars.
void keepDialogsOnScreen(QObject& owner);

/// While `bar` is too narrow for all its buttons, `buttons` give up their words, the first of them first.
void dropWordsToFit(QToolBar& bar, const QList<QToolButton*>& buttons);

} // namespace maximin
