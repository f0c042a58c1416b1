#pragma once

#include "core/math/Expected.h"
#include "core/report/Voice.h"
#include <QStringList>

namespace maximin {

struct WorksheetMark {
    QString student;
    QStringList files;
    QString mark; ///< Out of 100; empty while there is none
    QString comment;
};

struct FilledWorksheet {
    QByteArray csv;
    QStringList unmatched; ///< The students whose mark has no row of its own, or is not a number from 0 to 100
};

/// Moodle's offline grading worksheet with the grades and the feedback filled in. A work finds its row by the
/// participant's number in its folder's name, or else by name. All other cells stay as they were.
[[nodiscard]] Expected<FilledWorksheet, Text> fillWorksheet(const Voice& voice, QByteArrayView csv,
                                                            const std::vector<WorksheetMark>& marks);

} // namespace maximin
