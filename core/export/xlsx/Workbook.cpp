#include "core/export/xlsx/Workbook.h"

#include "core/documents/sheet/WholeWorkbook.h"

#include <QFile>

#include <cstdio>
#include <ios>
#include <utility>

namespace maximin::xlsx {

namespace {

void requireScratch(bool works)
{
    require(works ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
}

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

void require(lxw_error outcome)
{
    if (outcome != LXW_NO_ERROR)
        throw std::ios_base::failure(lxw_strerror(outcome));
}

Workbook::Workbook()
{
    requireScratch(folder_.isValid());
    QByteArray folder = QFile::encodeName(folder_.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    book_ = workbook_new_opt(QFile::encodeName(scratchPath()).constData(), &options);
    requireScratch(book_ != nullptr);
}

Workbook::~Workbook()
{
    if (book_ == nullptr)
        return;
    // The library closes these files only when it saves.
    for (lxw_worksheet* sheet : sheets_)
        std::fclose(std::exchange(sheet->optimize_tmpfile, nullptr));
    lxw_workbook_free(book_);
}

lxw_worksheet* Workbook::addSheet(const Text& name)
{
    lxw_worksheet* sheet = workbook_add_worksheet(book_, name.plain().toUtf8().constData());
    requireScratch(sheet != nullptr);
    constexpr int a4 = 9;
    worksheet_set_paper(sheet, a4);
    worksheet_fit_to_pages(sheet, 1, 0);
    return sheets_.emplace_back(sheet);
}

lxw_format* Workbook::format(const Style& style)
{
    constexpr lxw_color_t titleShade = 0xEDEDED;
    lxw_format*& format = formats_[{style.marks.toInt(), style.align, style.numberFormat, style.wraps, style.isTitle}];
    if (format != nullptr)
        return format;
    format = workbook_add_format(book_);
    requireScratch(format != nullptr);
    showMarks(format, style.marks);
    format_set_align(format, style.align);
    if (!style.numberFormat.isEmpty())
        format_set_num_format(format, style.numberFormat.toUtf8().constData());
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

void Workbook::saveTo(QIODevice& device, const Watch& watch)
{
    constexpr qint64 chunk = 1 << 20;
    watch.check();
    for (const lxw_worksheet* sheet : sheets_)
        requireScratch(std::fflush(sheet->optimize_tmpfile) == 0 && std::ferror(sheet->optimize_tmpfile) == 0);
    require(workbook_close(std::exchange(book_, nullptr)));
    requireScratch(isWholeWorkbook(scratchPath()));
    QFile scratch(scratchPath());
    requireScratch(scratch.open(QIODevice::ReadOnly));
    while (!scratch.atEnd()) {
        watch.check();
        const QByteArray bytes = scratch.read(chunk);
        requireScratch(!bytes.isEmpty());
        device.write(bytes);
    }
}

} // namespace maximin::xlsx
