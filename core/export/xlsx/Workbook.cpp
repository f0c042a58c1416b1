#include "core/export/xlsx/Workbook.h"

namespace maximin::xlsx {

namespace {

void showMarks(lxw_format* format, Marks marks)
{
    constexpr lxw_color_t shade = 0xFFF2CC;
    if (marks & (Mark::Chosen | Mark::Heading))
        format_set_bold(format);
    if (marks & Mark::Minimum)
        format_set_underline(format, LXW_UNDERLINE_SINGLE);
    if (marks & Mark::Maximum)
        format_set_top(format, LXW_BORDER_THIN);
    if (marks & Mark::Pivot)
        format_set_border(format, LXW_BORDER_MEDIUM);
    if (marks & Mark::Struck)
        format_set_font_strikeout(format);
    if (marks & Mark::Highlighted)
        format_set_bg_color(format, shade);
}

} // namespace

lxw_format* Workbook::format(const Style& style)
{
    constexpr lxw_color_t titleShade = 0xEDEDED;
    lxw_format*& format = formats_[{style.marks.toInt(), style.align, style.numberFormat, style.wraps, style.isTitle}];
    if (format != nullptr)
        return format;
    format = addFormat(style.numberFormat);
    showMarks(format, style.marks);
    format_set_align(format, style.align);
    // Words in a table would touch the number before them.
    if (style.align == LXW_ALIGN_LEFT && !style.numberFormat.isEmpty())
        format_set_indent(format, 1);
    if (style.wraps)
        format_set_text_wrap(format);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    if (style.isTitle) {
        format_set_bg_color(format, titleShade);
        format_set_border(format, LXW_BORDER_THIN);
    }
    return format;
}

} // namespace maximin::xlsx
