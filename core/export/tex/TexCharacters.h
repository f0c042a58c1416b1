#pragma once

#include <QString>

namespace maximin {

/// The math-mode command for a character, or null if it has none.
[[nodiscard]] QString mathCommand(QChar character);
/// Words for text mode in the T2A encoding. A character that the fonts lack is shown by its code: [U+4E2D].
[[nodiscard]] QString latexWords(const QString& words);
/// A length or a coordinate as TeX reads it.
[[nodiscard]] QString texNumber(double number);

} // namespace maximin
