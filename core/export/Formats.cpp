#include "core/export/Formats.h"

#include "core/export/Html.h"
#include "core/export/Spreadsheet.h"
#include "core/export/docx/Docx.h"
#include "core/export/paper/Images.h"
#include "core/export/paper/Paper.h"
#include "core/export/pdf/Pdf.h"
#include "core/export/tex/Latex.h"
#include "core/export/tex/Markdown.h"
#include "core/export/xlsx/Xlsx.h"

#include <algorithm>

namespace maximin {

bool Format::accepts(const Report& report) const
{
    switch (holds) {
    case Holds::Table:
        return firstOf<Table>(report) != nullptr;
    case Holds::Figure:
        return firstOf<Figure>(report) != nullptr;
    case Holds::Report:
        break;
    }
    return true;
}

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{
        {"png", Format::Holds::Figure, writePng},
        {"svg", Format::Holds::Figure, writeSvg},
        {"docx", Format::Holds::Report, writeDocx, objectOnPaper},
        {"pdf", Format::Holds::Report, writePdf, objectOnPaper},
        {"xlsx", Format::Holds::Report, writeXlsx, objectToXlsx},
        {"csv", Format::Holds::Table, writeCsv},
        {"tex", Format::Holds::Report, writeLatex, objectOnPaper},
        {"html", Format::Holds::Report, writeHtml},
        {"md", Format::Holds::Report, writeMarkdown},
        {"txt", Format::Holds::Report, writeText},
    };
    return all;
}

const Format* formatByExtension(QStringView extension)
{
    const auto found = std::ranges::find(formats(), extension.toString().toLower(), &Format::extension);
    return found == formats().end() ? nullptr : &*found;
}

} // namespace maximin
