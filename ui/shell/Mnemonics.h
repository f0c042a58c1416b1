#pragma once

class QMenu;

namespace maximin {

/// Whenever `menu` opens, each item that has no mnemonic gets a letter of its own, in whatever language it speaks.
void keepMnemonics(QMenu& menu);

} // namespace maximin
