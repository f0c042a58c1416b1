#include "core/documents/pdf/Pdf.h"

#include "core/documents/pdf/PagePicture.h"

#ifdef MAXIMIN_WITH_POPPLER

#include "core/documents/pdf/PageLines.h"
#include "core/math/Limits.h"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <array>
#include <mutex>

namespace maximin {

namespace {

constexpr int mostPages = 5000;

/// Only those that run the way that most do, which leaves out the labels of upright axes.
std::vector<PageWord> wordsOf(const poppler::page& page)
{
    const std::vector<poppler::text_box> boxes = page.text_list();
    const auto turnOf = [](const poppler::text_box& box) { return box.rotation() & 3; };
    std::array<int, 4> counts{};
    for (const poppler::text_box& box : boxes)
        ++counts[turnOf(box)];
    const auto turn = std::ranges::max_element(counts) - counts.begin();

    std::vector<PageWord> words;
    for (const poppler::text_box& box : boxes) {
        if (turnOf(box) != turn)
            continue;
        const poppler::ustring letters = box.text();
        QString text(reinterpret_cast<const QChar*>(letters.data()), std::ssize(letters));
        text.removeIf([](QChar each) { return each < u' ' || each.category() == QChar::Other_Format; });
        const poppler::rectf at = box.bbox();
        QRectF place(at.x(), at.y(), at.width(), at.height());
        for (int k = 0; k < turn; ++k)
            place = {place.top(), -place.right(), place.height(), place.width()};
        words.push_back({text.trimmed(), place});
    }
    return words;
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
    constexpr double mostPixels = 5e7;
    const auto document = openPdf(pdf);
    if (!document || document->is_locked() || page < 1 || page > document->pages())
        return {};
    const std::unique_ptr<poppler::page> sheet(document->create_page(page - 1));
    if (!sheet || !(sheet->page_rect().width() * sheet->page_rect().height() * dpi * dpi < mostPixels * 72 * 72))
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
    std::int64_t characters = 0;
    for (int number = 1; number <= document->pages(); ++number) {
        watch.check();
        const std::unique_ptr<poppler::page> page(document->create_page(number - 1));
        if (!page)
            throw ReadError{ReadCause::BrokenDocument, {.page = number}};
        for (ContentLine& line : linesOfPage(wordsOf(*page), number)) {
            characters += line.text.size();
            contents.push_back(std::move(line));
        }
        if (characters > limits::fileBytes || std::ssize(contents) > mostContentLines)
            throw ReadError{ReadCause::TooLong, {.page = number}};
    }
    if (contents.empty())
        throw ReadError{ReadCause::Scan};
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
