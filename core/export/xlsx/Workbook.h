#pragma once

#include "core/documents/sheet/WorkbookWriter.h"
#include "core/report/Table.h"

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

/// Keeps one format for each style of a report's cells.
class Workbook : public WorkbookWriter {
public:
    [[nodiscard]] lxw_format* format(const Style& style);

private:
    std::map<std::tuple<int, int, QString, bool, bool>, lxw_format*> formats_;
};

} // namespace maximin::xlsx
