#include "core/documents/pdf/Page.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace maximin {
namespace {

constexpr double inkStep = 0.5;

/// A level stroke across the area. A rule of a table runs on past it.
bool showsBar(QRectF area, double size, const PageInk& ink)
{
    const auto isDark = [&](double left, double width, double y) {
        return std::ranges::all_of(std::array{0.15, 0.3, 0.5, 0.7, 0.85}, [&](double part) {
            return ink({left + part * width, y});
        });
    };
    for (int k = 0; k < std::min(area.height() / inkStep, 200.0); ++k) {
        const double y = area.top() + k * inkStep;
        if (isDark(area.left(), area.width(), y) && !isDark(area.right(), 0.6 * size, y))
            return true;
    }
    return false;
}

bool isWholeNumber(const PageWord& word)
{
    return isDigits(QStringView(word.text).mid(word.text.startsWith(u'−') ? 1 : 0));
}

/// `around` has the words from the level of the one to that of the other.
bool isFraction(const PageWord& top, const PageWord& bottom, std::span<const PageWord> around, const PageInk& ink,
                bool inMatrix)
{
    const double size = top.size();
    const QRectF both = top.box | bottom.box;
    const auto isBetween = [&](const PageWord& word) {
        return word.size() > 0.9 * size && word.baseline() > top.baseline() + 0.4 * size &&
               word.baseline() < bottom.baseline() - 0.4 * size;
    };
    const PageWord* left = nullptr;
    const PageWord* right = nullptr;
    bool onLine = false;
    for (const PageWord& word : around) {
        if (&word == &top || &word == &bottom || word.text.isEmpty())
            continue;
        if (word.box.right() > both.left() + 1 && word.box.left() < both.right() - 1)
            return false;
        // A coefficient or an index in a system of equations, which spares drawing its page.
        const double gap = std::max(both.left() - word.box.right(), word.left() - both.right());
        if (!inMatrix && gap < 0.35 * size && word.baseline() < top.baseline() + 0.1 * size && !isWholeNumber(word))
            return false;
        onLine = onLine || isBetween(word);
        if (word.box.left() < both.left() && (!left || word.box.right() > left->box.right()))
            left = &word;
        if (word.box.left() > both.left() && (!right || word.box.left() < right->box.left()))
            right = &word;
    }
    if (!inMatrix && onLine && (!left || isBetween(*left)) && (!right || isBetween(*right)))
        return true;
    // Plain rows of a matrix are set at this step, which spares drawing most pages.
    const bool atRowStep = std::abs((bottom.middle() - top.middle()) / size - 1.185) < 0.03;
    return (onLine || (inMatrix && !atRowStep)) && showsBar({QPointF(both.left(), top.baseline() + 0.08 * size),
                                                             QPointF(both.right(), bottom.baseline() - 0.72 * size)},
                                                            size, ink);
}

} // namespace

bool isDigits(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar each) { return each.isDigit(); });
}

void arrange(std::vector<PageWord>& words)
{
    std::erase_if(words, [](const PageWord& word) { return word.text.isEmpty(); });
    if (!std::ranges::is_sorted(words, {}, &PageWord::middle))
        std::ranges::stable_sort(words, {}, &PageWord::middle);
}

std::span<PageWord> between(std::span<PageWord> words, double top, double bottom)
{
    return {std::ranges::lower_bound(words, top, {}, &PageWord::middle),
            std::ranges::lower_bound(words, std::max(top, bottom), {}, &PageWord::middle)};
}

PageFont fontNamed(const QString& name)
{
    static const QRegularExpression brackets(R"((?i)cmex\d|MathExtension|[tp]xex)");
    static const QRegularExpression code(R"(Courier|Mono(?!type)|[Cc]onsol|Menlo|Monaco|NimbusMon|(CM|SF)\w?TT\d)");
    return name.contains(brackets) ? PageFont::TexBrackets : name.contains(code) ? PageFont::Code : PageFont::Text;
}

QChar signFor(QChar code, PageFont font)
{
    const auto among = [](QChar each, QStringView codes, QStringView signs) {
        const qsizetype at = codes.indexOf(each);
        return at < 0 ? unreadableMark : signs[at];
    };
    const char16_t number = code.unicode();
    if (font == PageFont::TexBrackets && number < 0x80)
        return among(code, u"(\x10\x12)\x01\x11\x13![\x02h\x14\"]\x03i\x15#0B@1CA264375|",
                     u"((()))))[[[[[]]]]]⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦∣");
    if (number >= 0xf8eb && number <= 0xf8fe) // Adobe's private characters
        return QStringView(u"⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭")[number - 0xf8eb];
    if (number >= 0xf020 && number <= 0xf0ff) { // The Symbol font
        const QChar low(number - 0xf000);
        if (low < u'@' && !QStringView(u"\"$'-").contains(low))
            return low;
        return among(low, u"-[]{|}abeglmnp£³´·×æçèéêëìíîïö÷øùúûüýþ", u"−[]{|}αβεγλμνπ≤≥×•⋅⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎞⎟⎠⎤⎥⎦⎫⎬⎭");
    }
    if (code == QChar::SoftHyphen)
        return u'-';
    const bool unknown = code.category() == QChar::Other_Control || code.category() == QChar::Other_PrivateUse;
    return unknown || code == QChar::ReplacementCharacter ? unreadableMark : code;
}

PageWord placedWord(QString text, QRectF claimed, double size, PageFont font)
{
    // Poppler takes an ascent of 0.95 and a descent of 0.35 where a font's own are absurd.
    const double height = claimed.height() / size;
    const double baseline =
        height > 1.6 ? claimed.top() + 0.95 * size : claimed.bottom() - (height > 1.26 ? 0.32 : 0.21) * size;
    PageWord word{std::move(text),
                  {claimed.left(), baseline - PageWord::ascent * size, claimed.width(), size},
                  font == PageFont::Code ? PageWord::Kind::Code : PageWord::Kind::Text};
    if (word.isOneOf(u"⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦⎧⎨⎩⎪⎫⎬⎭") || (font == PageFont::TexBrackets && word.isOneOf(u"∣∥")))
        word.kind = PageWord::Kind::Piece;
    else if (font == PageFont::TexBrackets && word.isOneOf(u"()[]"))
        word.kind = PageWord::Kind::Bracket;
    if (font != PageFont::TexBrackets || word.kind == PageWord::Kind::Text)
        return word;

    // TeX's brackets hang from their baseline, and the width tells which of four heights one has.
    const auto widths = word.isOneOf(u"()") ? std::array{0.52, 0.66, 0.76} : std::array{0.445, 0.5, 0.555};
    const auto step = std::ranges::count_if(widths, [&](double each) { return claimed.width() > each * size; });
    const double depth = word.kind == PageWord::Kind::Bracket ? 1.2 + 0.6 * static_cast<double>(step)
                         : word.isOneOf(u"⎜⎟⎢⎥∣∥")            ? 0.6
                                                              : 1.8;
    word.box.moveTop(std::abs(height - 1.3) < 0.05 ? baseline : claimed.top());
    word.box.setHeight(depth * size);
    return word;
}

bool showsDash(const PageWord& sign, const PageInk& ink)
{
    int dark = 0;
    constexpr int samples = 40;
    for (int k = 0; k < samples; ++k)
        dark += ink({sign.box.center().x(), sign.box.top() + sign.size() * k / samples}) ? 1 : 0;
    return dark <= samples / 8 &&
           showsBar(sign.box.adjusted(0, 0.4 * sign.size(), 0, -0.3 * sign.size()), sign.size(), ink);
}

void joinFractions(std::vector<PageWord>& words, const PageInk& ink, bool inMatrix)
{
    std::vector<PageWord> fractions;
    for (PageWord& top : words) {
        if (!isWholeNumber(top))
            continue;
        const double size = top.size();
        // Outside a matrix, a fraction stands on a line between its parts.
        if (!inMatrix && between(words, top.middle() + 0.15 * size, top.middle() + 0.95 * size).empty())
            continue;
        const double centre = top.box.center().x();
        const auto below = between(words, top.middle() + 0.85 * size, top.middle() + 1.65 * size);
        const auto bottom = std::ranges::find_if(below, [&](const PageWord& word) {
            return std::abs(word.box.center().x() - centre) < 0.15 * size && std::abs(word.size() - size) < 0.1 * size;
        });
        if (bottom == below.end() || !isWholeNumber(*bottom) ||
            !isFraction(top, *bottom, between(words, top.middle() - 0.2 * size, bottom->middle() + 0.2 * size), ink,
                        inMatrix))
            continue;
        // It takes the size of the line, lest it pass for a script.
        const QRectF both = top.box | bottom->box;
        const double full = bottom->middle() - top.middle() < 1.15 * size ? 1.4 * size : size;
        const double middle = both.center().y() - 0.3 * (full - size);
        fractions.push_back({std::exchange(top.text, {}) + u'/' + std::exchange(bottom->text, {}),
                             {both.left(), middle - full / 2, both.width(), full}});
    }
    words.insert(words.end(), fractions.begin(), fractions.end());
    arrange(words);
}

} // namespace maximin
