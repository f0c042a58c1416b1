#include "core/documents/pdf/Page.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <span>

namespace maximin {
namespace {

constexpr std::size_t mostBrackets = 400;

bool isFigures(const PageWord& word)
{
    return !word.text.isEmpty() && word.text != u'.' && std::ranges::all_of(word.text, [](QChar each) {
        return each.isDigit() || QStringView(u"−-–.,;/()□").contains(each);
    });
}

/// Makes whole brackets of pieces, and marks the letters that are stretched into brackets.
void joinBrackets(std::vector<PageWord>& words, double size)
{
    std::vector<PageWord*> open;
    for (PageWord& word : words) {
        if (word.isOneOf(u"()[]|‖∥") && word.size() > std::max(4 * word.box.width(), 1.4 * size))
            word.kind = PageWord::Kind::Bracket;
        if (word.kind != PageWord::Kind::Piece)
            continue;
        const bool ends = word.isOneOf(u"⎝⎠⎣⎦⎩⎭");
        auto whole = std::ranges::find_if(open, [&](const PageWord* each) {
            return std::abs(each->box.left() - word.box.left()) < 1 &&
                   word.box.top() < each->box.bottom() + (ends ? 2 : 1) * std::max(size, word.size());
        });
        if (whole == open.end()) {
            const qsizetype piece = QStringView(u"⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦⎧⎨⎩⎪⎫⎬⎭∣∥").indexOf(word.text);
            word.text = QStringView(u"((()))[[[]]]{{{{}}}||")[piece];
            word.kind = PageWord::Kind::Bracket;
            if (open.size() < mostBrackets)
                open.push_back(&word);
        } else {
            (*whole)->box |= word.box;
            word.text.clear();
            if (ends)
                open.erase(whole);
        }
    }
    arrange(words);
}

class MatrixFinder {
public:
    MatrixFinder(std::vector<PageWord>& words, const PageInk& ink, double size) : words_(words), ink_(ink), size_(size)
    {
        for (PageWord& word : words) {
            if (openings_.size() < mostBrackets && (word.isTall() || standsBeside(word, 1)))
                openings_.push_back(&word);
        }
        std::ranges::stable_sort(openings_, {}, &PageWord::left);
    }

    /// Tall brackets go first, since they say where their matrices end.
    std::vector<PageMatrix> find() &&
    {
        for (const bool tall : {true, false}) {
            for (PageWord* opening : openings_) {
                if (!opening->text.isEmpty() && opening->isTall() == tall)
                    takeFrom(*opening);
            }
        }
        return std::move(matrices_);
    }

private:
    /// Word's bracket comes as any one character of the usual height, and some brackets come as nothing after "=".
    /// Such a sign has figures close by on one side, both above and below, and nothing right over or under it.
    [[nodiscard]] bool standsBeside(const PageWord& sign, int side) const
    {
        const bool equals = side > 0 && sign.text.endsWith(u'=');
        if ((sign.text.size() != 1 && !equals) || sign.isCode() || sign.isOneOf(u"−-–"))
            return false;
        const double size = sign.size();
        for (const double top : {sign.middle() - 1.4 * size, sign.middle() + 0.35 * size}) {
            bool near = false;
            for (const PageWord& word : between(words_, top, top + 1.05 * size)) {
                const double gap = side > 0 ? word.box.left() - sign.box.right() : sign.box.left() - word.box.right();
                if (gap < -0.15 * size && gap > 0.15 * size - word.box.width() - sign.box.width())
                    return false;
                near = near || (gap > -0.15 * size && gap < 2 * size && word.size() > 0.6 * size && isFigures(word));
            }
            if (!near)
                return false;
        }
        return true;
    }

    void takeFrom(PageWord& opening)
    {
        const double size = opening.isTall() ? size_ : opening.size();
        std::vector<PageWord*> line;
        for (PageWord& word : between(words_, opening.middle() - 0.3 * size, opening.middle() + 0.3 * size)) {
            if (!word.text.isEmpty())
                line.push_back(&word);
        }
        std::ranges::sort(line, {}, &PageWord::left);
        const auto at = std::ranges::find(line, &opening);
        const auto stops = [](const PageWord* word) { return !isFigures(*word) || word->isOneOf(u".,;()"); };
        constexpr double far = 1e5;
        if (opening.text.endsWith(u'=')) {
            const auto end = std::find_if(at + 1, line.end(), stops);
            if (end == line.end() || !standsBeside(**end, 1) || (*end)->isOneOf(u".,;"))
                take(opening, opening.box.right(), end == line.end() ? far : (*end)->box.left());
        } else if (opening.isTall() && opening.isOneOf(u")]")) {
            // One of TeX's opening brackets has the code of a space.
            const auto start = std::find_if(std::make_reverse_iterator(at), line.rend(), stops);
            if (take(opening, start == line.rend() ? -far : (*start)->box.right(), opening.box.left()))
                opening.text.clear();
        } else {
            int tries = 0;
            for (PageWord* closing : std::span(at + 1, line.end())) {
                if (opening.isTall() ? !closing->isTall() || std::abs(closing->size() - opening.size()) > size / 2
                                     : !standsBeside(*closing, -1))
                    continue;
                if (opening.isOneOf(u";·⋅") && closing->isOneOf(u";,.=≈"))
                    return; // Around a fraction in a list, which needs no ink
                if (take(opening, opening.box.right(), closing->box.left())) {
                    opening.text.clear();
                    closing->text.clear();
                }
                if (opening.text.isEmpty() || opening.isTall() || ++tries > 8)
                    return;
            }
        }
    }

    /// How far rows go on from a short bracket, upwards (−1) or downwards: to a wide step, or to a line of text.
    [[nodiscard]] double reachOf(const PageWord& sign, double left, double right, int way) const
    {
        static const QRegularExpression prose(R"(\p{L}{3}|[=:])");
        const double size = sign.size();
        const std::span<PageWord> all =
            way < 0 ? between(words_, -1e9, sign.middle()) : between(words_, sign.middle(), 1e9);
        double reached = 0;
        double before = 0;
        for (std::size_t k = 0; k < all.size(); ++k) {
            const PageWord& word = all[way < 0 ? all.size() - 1 - k : k];
            const double distance = std::abs(word.middle() - sign.middle());
            if (distance > reached + 1.6 * size)
                break;
            if (word.text.isEmpty() || word.box.right() < left + 0.2 * size || word.box.left() > right - 0.2 * size)
                continue;
            if (distance > reached + 0.3 * size)
                before = reached;
            if (word.box.left() < left - 0.2 * size || word.box.right() > right + 0.2 * size ||
                word.text.contains(prose))
                return before;
            reached = distance;
        }
        return reached;
    }

    [[nodiscard]] std::span<PageWord> rowsBy(const PageWord& sign, double left, double right) const
    {
        if (sign.isTall())
            return between(words_, sign.box.top(), sign.box.bottom());
        const double up = reachOf(sign, left, right, -1);
        const double down = reachOf(sign, left, right, 1);
        // Of matrices that touch, each has its bracket at its middle.
        const bool touches = std::ranges::any_of(openings_, [&](const PageWord* other) {
            const double below = other->middle() - sign.middle();
            return !other->text.isEmpty() && std::abs(other->box.right() - left) < sign.size() &&
                   std::abs(below) > sign.size() && below < down && below > -up;
        });
        const double slack = 0.3 * sign.size();
        return between(words_, sign.middle() - (touches ? std::min(up, down) : up) - slack,
                       sign.middle() + (touches ? std::min(up, down) : down) + slack);
    }

    bool take(const PageWord& sign, double left, double right)
    {
        static const QRegularExpression formula(R"([=<>≤≥·⋅]|\p{L}{4})");
        std::vector<PageWord*> inside;
        PageMatrix matrix;
        QString text;
        for (PageWord& word : rowsBy(sign, left, right)) {
            if (!word.text.isEmpty() && word.box.center().x() > left && word.box.center().x() < right) {
                inside.push_back(&word);
                matrix.cells.push_back(word);
                matrix.box |= word.box;
                text += word.text + u' ';
            }
        }
        const bool named = sign.text.endsWith(u'=');
        const bool paired = !named && !(sign.isTall() && sign.isOneOf(u")]"));
        if (inside.size() < (paired ? 2U : 4U) || text.contains(formula) || text.count(u'(') != text.count(u')') ||
            text.count(u';') > text.count(u'('))
            return false;
        // Only a pair of tall brackets vouches for cells that are not plain figures.
        if (!(paired && sign.isTall()) &&
            (!std::ranges::all_of(matrix.cells, isFigures) || text.count(u", ") > text.count(u'(')))
            return false;
        // A short bracket stands close to its cells.
        const double loose = (named || sign.isOneOf(u"([") ? 1.5 : 0.6) * sign.size();
        if (!sign.isTall() && (matrix.box.left() > left + loose || (!named && matrix.box.right() < right - loose)))
            return false;
        joinFractions(matrix.cells, ink_, true);
        const auto sized = std::ranges::max(matrix.cells, {}, &PageWord::size).size();
        if (matrix.cells.back().middle() - matrix.cells.front().middle() < 0.85 * sized)
            return false;
        for (PageWord* word : inside)
            word->text.clear();
        matrices_.push_back(std::move(matrix));
        return true;
    }

    std::vector<PageWord>& words_;
    const PageInk& ink_;
    double size_;
    std::vector<PageWord*> openings_;
    std::vector<PageMatrix> matrices_;
};

} // namespace

std::vector<PageMatrix> takeMatrices(std::vector<PageWord>& words, const PageInk& ink)
{
    if (words.empty())
        return {};
    std::vector<double> sizes(words.size());
    std::ranges::transform(words, sizes.begin(), &PageWord::size);
    std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
    const double size = sizes[sizes.size() / 2];

    arrange(words);
    joinBrackets(words, size);
    std::vector<PageMatrix> matrices = MatrixFinder(words, ink, size).find();
    std::erase_if(words, [](const PageWord& word) { return word.text.isEmpty(); });
    for (PageWord& word : words) {
        if (word.isTall())
            word = {word.text, {word.box.left(), word.middle() - size / 2, word.box.width(), size}};
    }
    std::ranges::stable_sort(matrices, {}, [](const PageMatrix& matrix) { return matrix.box.top(); });
    return matrices;
}

} // namespace maximin
