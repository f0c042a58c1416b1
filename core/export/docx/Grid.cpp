#include "core/export/docx/Grid.h"

#include "core/export/docx/Runs.h"
#include "core/export/docx/Styles.h"
#include "core/render/TableSetting.h"

#include <QFontMetricsF>

#include <algorithm>
#include <numeric>

namespace maximin::docx {

namespace {

using Align = TableColumn::Align;

constexpr int measuredPixels = 100;

struct Place {
    int column = 0;
    int span = 1;
    Align align = Align::Centre;
    const char* verticalMerge = nullptr;
};

QFont measuredFont()
{
    QFont font = paperFont();
    font.setPixelSize(measuredPixels);
    font.setBold(true);
    return font;
}

class GridWriter {
public:
    GridWriter(Xml& xml, const FittedTable::Part& part, double typeSize)
        : xml_(xml), table_(part.table), typeSize_(typeSize), leastRow_(twips(part.leastRow)),
          padding_(qRound(typeSize * twipsPerPoint / 4))
    {
        std::ranges::transform(part.widths, std::back_inserter(widths_), twips);
    }

    void write(bool staysWhole, const Watch& watch)
    {
        const auto table = xml_.open("w:tbl");
        writeLayout();
        writeHeader();
        std::int64_t done = 0;
        table_.forEachRow(
            [&](const TableRow& cells) {
                const bool isLast = ++done == table_.rowCount;
                keepsWithNext_ = isLast ? !table_.note.isEmpty() : done == 1 || staysWhole;
                const auto row = xml_.open("w:tr");
                writeRowProperties(false);
                for (int k = 0; k < std::ssize(cells); ++k)
                    writeCell(cells[k], {k, 1, table_.columns[k].align});
            },
            watch);
    }

private:
    [[nodiscard]] int widthOf(int first, int count) const
    {
        return std::accumulate(widths_.begin() + first, widths_.begin() + first + count, 0);
    }

    void writeLayout()
    {
        {
            const auto properties = xml_.open("w:tblPr");
            xml_.leaf("w:tblStyle", {{"w:val", "TableGrid"}});
            xml_.leaf("w:tblW", {{"w:w", widthOf(0, static_cast<int>(widths_.size()))}, {"w:type", "dxa"}});
            xml_.leaf("w:jc", {{"w:val", "center"}});
            xml_.leaf("w:tblLayout", {{"w:type", "fixed"}});
            const auto margins = xml_.open("w:tblCellMar");
            for (const char* edge : {"w:left", "w:right"})
                xml_.leaf(edge, {{"w:w", padding_}, {"w:type", "dxa"}});
        }
        const auto grid = xml_.open("w:tblGrid");
        for (const int width : widths_)
            xml_.leaf("w:gridCol", {{"w:w", width}});
    }

    void writeRowProperties(bool isHeader)
    {
        const auto properties = xml_.open("w:trPr");
        xml_.leaf("w:cantSplit");
        const int usual = qRound(TableSetting::rowEms * typeSize_ * twipsPerPoint);
        xml_.leaf("w:trHeight", {{"w:val", std::max(usual, isHeader ? 0 : leastRow_)}});
        if (isHeader)
            xml_.leaf("w:tblHeader");
    }

    void writeHeader()
    {
        const std::vector<Table::Group> groups = table_.groups();
        if (!groups.empty()) {
            const auto row = xml_.open("w:tr");
            writeRowProperties(true);
            for (const Table::Group& group : groups) {
                if (group.title.isEmpty())
                    writeCell({table_.columns[group.first].title}, {.column = group.first, .verticalMerge = "restart"});
                else
                    writeCell({group.title}, {group.first, group.count});
            }
        }
        const auto row = xml_.open("w:tr");
        writeRowProperties(true);
        for (int k = 0; k < std::ssize(table_.columns); ++k) {
            if (groups.empty() || !table_.columns[k].group.isEmpty())
                writeCell({table_.columns[k].title}, {k});
            else
                writeCell({}, {.column = k, .verticalMerge = "continue"});
        }
    }

    void writeCell(const TableCell& cell, const Place& place)
    {
        const auto element = xml_.open("w:tc");
        writeCellProperties(cell.marks, place);
        const auto paragraph = xml_.open("w:p");
        writeParagraphProperties(cell, place);
        writeRuns(xml_, cell.text, cell.marks, typeSize_);
    }

    void writeCellProperties(Marks marks, const Place& place)
    {
        const auto properties = xml_.open("w:tcPr");
        xml_.leaf("w:tcW", {{"w:w", widthOf(place.column, place.span)}, {"w:type", "dxa"}});
        if (place.span > 1)
            xml_.leaf("w:gridSpan", {{"w:val", place.span}});
        if (place.verticalMerge)
            xml_.leaf("w:vMerge", {{"w:val", place.verticalMerge}});
        if (marks & Mark::Pivot) {
            const auto borders = xml_.open("w:tcBorders");
            for (const char* edge : {"w:top", "w:left", "w:bottom", "w:right"})
                xml_.leaf(edge, {{"w:val", "single"}, {"w:sz", 18}, {"w:color", "000000"}});
        }
        if (marks & Mark::Highlighted)
            xml_.leaf("w:shd", {{"w:val", "clear"}, {"w:color", "auto"}, {"w:fill", "DDDDDD"}});
        xml_.leaf("w:vAlign", {{"w:val", "center"}});
    }

    void writeParagraphProperties(const TableCell& cell, const Place& place)
    {
        static constexpr const char* aligns[] = {"left", "center", "right"};
        const auto properties = xml_.open("w:pPr");
        xml_.leaf("w:pStyle", {{"w:val", "TableText"}});
        if (keepsWithNext_)
            xml_.leaf("w:keepNext");
        if (cell.marks & Mark::Maximum)
            writeOverline(cell.text, place);
        xml_.leaf("w:jc", {{"w:val", aligns[static_cast<int>(place.align)]}});
        // The paragraph's own mark counts towards the row's height.
        const auto mark = xml_.open("w:rPr");
        xml_.leaf("w:sz", {{"w:val", qRound(2 * typeSize_)}});
    }

    /// Word cannot overline characters, so the paragraph gets a top border and is narrowed to its text.
    void writeOverline(const Text& text, const Place& place)
    {
        constexpr int thickness = 15;
        constexpr double spareEms = 0.2;
        {
            const auto borders = xml_.open("w:pBdr");
            xml_.leaf(
                "w:top",
                {{"w:val", "single"}, {"w:sz", 8 * thickness / twipsPerPoint}, {"w:space", 0}, {"w:color", "000000"}});
        }
        xml_.leaf("w:spacing", {{"w:before", cellGap}, {"w:after", cellGap + thickness}});
        const double ems = metrics_.horizontalAdvance(text.plain()) / measuredPixels + spareEms;
        const int free = std::max(0, widths_[place.column] - 2 * padding_ - qRound(ems * typeSize_ * twipsPerPoint));
        const int left = place.align == Align::Right ? free : place.align == Align::Centre ? free / 2 : 0;
        xml_.leaf("w:ind", {{"w:left", left}, {"w:right", free - left}});
    }

    Xml& xml_;
    const Table& table_;
    double typeSize_;
    int leastRow_;
    int padding_;
    std::vector<int> widths_;
    QFontMetricsF metrics_{measuredFont()};
    bool keepsWithNext_ = true;
};

} // namespace

void writeGrid(Xml& xml, const FittedTable::Part& part, double typeSize, bool staysWhole, const Watch& watch)
{
    GridWriter(xml, part, typeSize).write(staysWhole, watch);
}

} // namespace maximin::docx
