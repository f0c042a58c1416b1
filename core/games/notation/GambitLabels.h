#pragma once

#include <QStringList>

namespace maximin {

// Gambit takes only printable ASCII. So our labels are written in Latin letters, and the comment keeps the true ones.

[[nodiscard]] QString asciiLabel(const QString& text);
/// What to add to the comment, if any of the texts is not ASCII. They are all the file's texts, in its order.
[[nodiscard]] QString trueLabelsNote(const QStringList& texts);
/// Takes that note from the last text, which is the comment. A label that was changed since then stays.
[[nodiscard]] QStringList withTrueLabels(QStringList texts);

} // namespace maximin
