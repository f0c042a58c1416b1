#pragma once

#include <QRectF>
#include <QString>

namespace maximin {

/// A run of letters on a printed page.
struct PageWord {
    QString text;
    QRectF box;
};

} // namespace maximin
