#pragma once

#include <QRegularExpression>

#include <functional>

namespace maximin {

/// What a short piece of LaTeX shows. An unknown command stays, so that it cannot pass for a number.
[[nodiscard]] QString shownTex(QString source);

/// The pattern of what opens a matrix or a table. Its one group is the name of the environment.
[[nodiscard]] QString texGridOpening();

struct TexCell {
    QString source;
    qsizetype offset = 0;
    int span = 1; ///< In columns
    bool endsRow = false;
};

/// Gives the cells from `at` on. Returns the offset of the `\end` that stops them, or else the size of the text.
qsizetype scanTexGrid(QStringView text, qsizetype at, const std::function<void(const TexCell&)>& take);

} // namespace maximin
