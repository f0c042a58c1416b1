#pragma once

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

} // namespace maximin
