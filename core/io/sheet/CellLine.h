#pragma once

#include <QStringList>

namespace maximin {

/// The texts of one row of a sheet, or of one line of a text.
struct CellLine {
    int number = 0; ///< From 1
    QStringList cells;
};

} // namespace maximin
