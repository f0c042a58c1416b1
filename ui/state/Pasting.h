#pragma once

#include "core/documents/NumberReader.h"

#include <QMimeData>

namespace maximin {

/// What the reader should get of a paste or a drop: a table's HTML if there is one, since a browser's plain text may
/// run the cells together.
[[nodiscard]] inline QByteArray gameBytes(const QMimeData& data)
{
    const QString html = data.html();
    const qsizetype table = html.indexOf("<table", 0, Qt::CaseInsensitive);
    // From the table on, because the head may name a charset that the clipboard has already decoded.
    return (table >= 0 ? html.mid(table) : data.text()).toUtf8();
}

/// The number, if the text is one cell. Two cells, such as 2 over 1/3, must not pass for a mixed number.
[[nodiscard]] inline std::optional<Payoff> pastedNumber(const QString& text)
{
    const QString cell = text.trimmed();
    const auto number = readNumber(cell);
    return number && !cell.contains(u'\n') && !cell.contains(u'\t') ? std::optional(*number) : std::nullopt;
}

} // namespace maximin
