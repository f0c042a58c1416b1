#pragma once

#include "core/documents/pdf/PageWord.h"

#include <vector>

namespace maximin {

enum class PageFont : std::uint8_t { Text, Code, TexBrackets };

[[nodiscard]] PageFont fontNamed(const QString& name);

/// What a person sees for a character of a PDF; `unreadableMark` if that is not known.
[[nodiscard]] QChar signFor(QChar code, PageFont font);

/// A word of signs, from the box that its font claims.
[[nodiscard]] PageWord placedWord(QString text, QRectF claimed, double size, PageFont font);

/// Whether the box of an unknown sign holds a dash and nothing else.
[[nodiscard]] bool showsDash(const PageWord& sign, const PageInk& ink);

/// Writes stacked fractions as 7/12. Their bars are no text, so they are told from columns by the signs beside them,
/// or else by the ink. The words come and stay in the order of their middles.
void joinFractions(std::vector<PageWord>& words, const PageInk& ink, bool inMatrix);

} // namespace maximin
