#include "core/documents/pdf/Pdf.h"

#ifdef MAXIMIN_WITH_POPPLER

#include "core/documents/pdf/Page.h"
#include "core/math/Limits.h"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

namespace maximin {

namespace {

constexpr int mostPages = 5000;
constexpr double pointsPerInch = 72;

bool canBeDrawn(const poppler::page& page, double dpi)
{
    constexpr double mostPixels = 5e7;
    const double scale = dpi / pointsPerInch;
    return page.page_rect().width() * page.page_rect().height() * scale * scale < mostPixels;
}

QRectF turned(QRectF box, int quarters)
{
    for (int k = 0; k < quarters % 4; ++k)
        box = {box.top(), -box.right(), box.height(), box.width()};
    return box;
}

/// Draws in grey, and only the bands that are asked about: a whole page takes as long as reading several.
PageInk inkOf(const poppler::page& page, int turn)
{
    constexpr int scale = 2;
    const QSizeF size(page.page_rect().width() * scale, page.page_rect().height() * scale);
    const bool onSide = page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
    const QRectF whole({}, onSide ? size.transposed() : size);
    return [&page, turn, whole, bands = std::array<poppler::image, 4>()](QPointF at) mutable {
        at = turned({at, at}, 4 - turn).topLeft() * scale;
        if (!(at.x() >= 0 && at.x() < whole.width() && at.y() >= 0 && at.y() < whole.height()) ||
            !canBeDrawn(page, scale * pointsPerInch))
            return false;
        const int height = static_cast<int>(whole.height() / bands.size()) + 1;
        const int x = static_cast<int>(at.x());
        const int y = static_cast<int>(at.y());
        poppler::image& band = bands[y / height];
        if (!band.is_valid()) {
            poppler::page_renderer renderer;
            renderer.set_image_format(poppler::image::format_gray8);
            band = renderer.render_page(&page, scale * pointsPerInch, scale * pointsPerInch, 0, y - y % height,
                                        static_cast<int>(whole.width()) + 1, height);
        }
        return x < band.width() && y % height < band.height() &&
               static_cast<uchar>(band.const_data()[y % height * band.bytes_per_row() + x]) < 160;
    };
}

/// Poppler runs a number together with the bracket beside it, and a small numerator with its denominator.
void addWords(const poppler::text_box& box, PageFont font, const PageInk& ink, std::vector<PageWord>& words)
{
    const auto upright = [&](const poppler::rectf& at) {
        return turned({at.x(), at.y(), at.width(), at.height()}, box.rotation() & 3);
    };
    const poppler::ustring codes = box.text();
    const QRectF whole = upright(box.bbox());
    const double size = box.get_font_size();
    QString text(reinterpret_cast<const QChar*>(codes.data()), std::ssize(codes));
    if (std::ranges::any_of(text, [](QChar each) { return each.isSurrogate(); }))
        text = text.normalized(QString::NormalizationForm_KC); // Italic letters of formulas
    for (QChar& each : text)
        each = signFor(each, font);
    const auto edge = [&](qsizetype k) {
        return k == 0 ? whole.left() : k == text.size() ? whole.right() : upright(box.char_bbox(k)).left();
    };
    const auto add = [&](QString part, QRectF place) {
        part.removeIf([](QChar each) { return each.category() == QChar::Other_Format; });
        words.push_back(placedWord(std::move(part).trimmed(), place, size, font));
    };
    for (qsizetype k = 1; k < text.size() && whole.height() > 1.6 * size && font == PageFont::Text; ++k) {
        if (text[k].isDigit() && edge(k) < edge(k - 1) + 0.3 * size && text[k - 1].isDigit()) {
            add(text.left(k), {whole.left(), whole.top(), whole.width(), 0.9 * size});
            add(text.mid(k), {whole.left(), whole.bottom() - 0.9 * size, whole.width(), 0.9 * size});
            return;
        }
    }
    const bool hasLetters = std::ranges::any_of(text, [](QChar each) { return each.isLetter(); });
    const auto standsAlone = [&](qsizetype k) {
        return !hasLetters && font != PageFont::Code && !text[k].isDigit() && !text[k].isSurrogate() &&
               !QStringView(u"−-–.,/").contains(text[k]);
    };
    for (qsizetype start = 0, end = 1; end <= text.size(); ++end) {
        if (end < text.size() && !standsAlone(end - 1) && !standsAlone(end))
            continue;
        QString part = text.mid(start, end - start);
        if (hasLetters && std::ranges::none_of(part, [](QChar each) { return each.isDigit(); }))
            part.remove(unreadableMark); // Ligatures and quotes
        add(std::move(part), {QPointF(edge(start), whole.top()), QPointF(edge(end), whole.bottom())});
        start = end;
        if (words.size() < 2 || words.back().text.isEmpty() || !words.back().text.front().isDigit())
            continue;
        if (PageWord& sign = words[words.size() - 2]; sign.text == unreadableMark && showsDash(sign, ink))
            sign.text = u'−';
    }
}

/// Only the words that run the way that most do, which leaves out the labels of upright axes.
Contents linesOfSheet(const poppler::page& page, int number, std::map<std::string, PageFont>& fonts)
{
    const std::vector<poppler::text_box> boxes = page.text_list(poppler::page::text_list_include_font);
    std::array<int, 4> counts{};
    for (const poppler::text_box& box : boxes)
        ++counts[box.rotation() & 3];
    const int turn = static_cast<int>(std::ranges::max_element(counts) - counts.begin());

    const PageInk ink = inkOf(page, turn);
    std::vector<PageWord> words;
    for (const poppler::text_box& box : boxes) {
        if ((box.rotation() & 3) != turn || !(box.get_font_size() > 0))
            continue;
        const auto [font, isNew] = fonts.try_emplace(box.get_font_name());
        if (isNew)
            font->second = fontNamed(QString::fromStdString(font->first));
        addWords(box, font->second, ink, words);
    }
    Contents lines = linesOfPage(std::move(words), number, ink);
    for (ContentLine& line : lines)
        line.box = turned(line.box, 4 - turn);
    return lines;
}

std::unique_ptr<poppler::document> openPdf(QByteArrayView bytes)
{
    // Poppler would print each flaw of a file on standard error.
    static std::once_flag silenced;
    std::call_once(silenced, [] { poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr); });
    return std::unique_ptr<poppler::document>(
        poppler::document::load_from_raw_data(bytes.data(), static_cast<int>(bytes.size())));
}

} // namespace

PagePicture pictureOfPage(QByteArrayView pdf, int page, double dpi)
{
    const auto document = openPdf(pdf);
    if (!document || document->is_locked() || page < 1 || page > document->pages())
        return {};
    const std::unique_ptr<poppler::page> sheet(document->create_page(page - 1));
    if (!sheet || !canBeDrawn(*sheet, dpi))
        return {};
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const poppler::image image = renderer.render_page(sheet.get(), dpi, dpi);
    return {image.width(), image.height(), {image.const_data(), qsizetype{image.bytes_per_row()} * image.height()}};
}

Contents readPdf(QByteArrayView bytes, const Watch& watch)
{
    const auto document = openPdf(bytes);
    if (document && document->is_locked())
        throw ReadError{ReadCause::Password};
    if (!document || document->pages() == 0)
        throw ReadError{ReadCause::BrokenDocument};
    if (document->pages() > mostPages)
        throw ReadError{ReadCause::TooLong, {.page = mostPages + 1}};

    Contents contents;
    std::map<std::string, PageFont> fonts;
    std::int64_t characters = 0;
    for (int number = 1; number <= document->pages(); ++number) {
        watch.check();
        const std::unique_ptr<poppler::page> page(document->create_page(number - 1));
        if (!page)
            throw ReadError{ReadCause::BrokenDocument, {.page = number}};
        for (ContentLine& line : linesOfSheet(*page, number, fonts)) {
            characters += line.text.size();
            contents.push_back(std::move(line));
        }
        if (characters > limits::fileBytes || std::ssize(contents) > mostContentLines)
            throw ReadError{ReadCause::TooLong, {.page = number}};
    }
    if (contents.empty())
        throw ReadError{ReadCause::Scan};
    markTables(contents);
    return contents;
}

} // namespace maximin

#else

maximin::PagePicture maximin::pictureOfPage(QByteArrayView, int, double)
{
    return {};
}

maximin::Contents maximin::readPdf(QByteArrayView, const Watch&)
{
    throw ReadError{ReadCause::NoPdfReader};
}

#endif
