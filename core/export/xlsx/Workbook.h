#pragma once

#include "core/export/xlsx/PlainNumbers.h"
#include "core/report/Table.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <map>
#include <tuple>

namespace maximin::xlsx {

struct Style {
    Marks marks;
    int align = LXW_ALIGN_NONE;
    QString numberFormat; ///< Empty for General
    bool wraps = false;
    bool isTitle = false; ///< Of a column
};

/// Throws `std::ios_base::failure` unless the library succeeded.
void require(lxw_error outcome);

/// A workbook whose rows go to scratch files as they come, so each sheet is written from the top down.
class Workbook {
public:
    Workbook();
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    ~Workbook();

    [[nodiscard]] lxw_worksheet* addSheet(const Text& name);
    [[nodiscard]] lxw_format* format(const Style& style);
    /// Ends the workbook's life.
    void saveTo(QIODevice& device, const Watch& watch);

private:
    [[nodiscard]] QString scratchPath() const { return folder_.filePath("report.xlsx"); }

    PlainNumbers plainNumbers_;
    QTemporaryDir folder_;
    lxw_workbook* book_ = nullptr;
    std::vector<lxw_worksheet*> sheets_;
    std::map<std::tuple<int, int, QString, bool, bool>, lxw_format*> formats_;
};

} // namespace maximin::xlsx
