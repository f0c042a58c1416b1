#pragma once

#include "core/math/Watch.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <vector>

namespace maximin::xlsx {

/// Throws `std::ios_base::failure` unless the library succeeded, as does all else here.
void require(lxw_error outcome);
/// As much of the words as a cell holds, in UTF-8.
[[nodiscard]] QByteArray cellText(const QString& words);

/// A workbook whose rows go to scratch files as they come, so each sheet is written from the top down. The library
/// prints numbers in the C locale of the program, whose `LC_NUMERIC` must be "C".
class WorkbookWriter {
public:
    WorkbookWriter();
    ~WorkbookWriter();
    Q_DISABLE_COPY_MOVE(WorkbookWriter)

    [[nodiscard]] lxw_worksheet* addSheet(const QString& name);
    /// An empty number format is General.
    [[nodiscard]] lxw_format* addFormat(const QString& numberFormat);
    /// Ends the workbook's life.
    void saveTo(QIODevice& device, const Watch& watch);

private:
    [[nodiscard]] QString scratchPath() const { return folder_.filePath("scratch.xlsx"); }

    QTemporaryDir folder_;
    lxw_workbook* book_ = nullptr;
    std::vector<lxw_worksheet*> sheets_;
};

} // namespace maximin::xlsx
