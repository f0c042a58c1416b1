#pragma once

#include "core/report/Formula.h"

namespace maximin {

/// Something in a note that was not understood, and so stays as it was typed.
struct NoteFault {
    enum class Cause { UnknownCommand, Unbalanced, TooDeep, TooLarge, UnknownPicture };

    Cause cause = Cause::UnknownCommand;
    qsizetype offset = 0; ///< In characters, from the start of the text
    QString text;
};

struct TexFormula {
    Formula formula;
    bool isNumbered = true;
    std::vector<NoteFault> faults;
};

/// Reads what stands between dollars. Only a displayed formula has limits under and over its signs.
[[nodiscard]] TexFormula readTexFormula(const QString& source, bool isDisplayed);

} // namespace maximin
