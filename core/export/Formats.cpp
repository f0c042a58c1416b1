#include "core/export/Formats.h"

#include "core/export/Csv.h"
#include "core/export/Html.h"
#include "core/export/Images.h"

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
        {"csv", Format::Holds::Table, writeCsv},  //
        {"png", Format::Holds::Figure, writePng}, //
        {"svg", Format::Holds::Figure, writeSvg}, //
        {"html", Format::Holds::Report, writeHtml}, {"txt", Format::Holds::Report, writeText},
    };
    return all;
}

const Format* formatByExtension(QStringView extension)
{
    const auto found = std::ranges::find(formats(), extension.toString().toLower(), &Format::extension);
    return found == formats().end() ? nullptr : &*found;
}

} // namespace maximin
