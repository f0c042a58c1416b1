#include "core/documents/pdf/PageMatrices.h"

#include <algorithm>
#include <cmath>

namespace maximin {
namespace {

struct Brackets {
    PageWord* opening;
    PageWord* closing;
    QRectF inside;
    std::vector<PageWord*> cells;

    [[nodiscard]] double offsetOf(const PageWord& word) const
    {
        return std::abs(word.box.center().y() - inside.center().y()) / inside.height();
    }
};

bool isOneOf(const PageWord& word, QStringView signs)
{
    return word.text.size() == 1 && signs.contains(word.text.front());
}

bool isTallBracket(const PageWord& word)
{
    constexpr double slenderness = 5;
    return isOneOf(word, u"()[]|‖∥") && word.box.height() > slenderness * word.box.width();
}

std::vector<Brackets> pairsIn(std::vector<PageWord>& words)
{
    constexpr std::size_t mostBrackets = 400;
    std::vector<PageWord*> signs;
    for (PageWord& word : words) {
        if (isTallBracket(word) && signs.size() < mostBrackets)
            signs.push_back(&word);
    }
    std::ranges::stable_sort(signs, {}, [](const PageWord* word) { return word->box.left(); });

    std::vector<Brackets> pairs;
    for (auto opening = signs.begin(); opening != signs.end(); ++opening) {
        if (!*opening || isOneOf(**opening, u")]"))
            continue;
        const QRectF left = (*opening)->box;
        const auto closing = std::find_if(opening + 1, signs.end(), [&](const PageWord* word) {
            const double tolerance = left.height() / 5;
            return word && std::abs(word->box.top() - left.top()) < tolerance &&
                   std::abs(word->box.bottom() - left.bottom()) < tolerance;
        });
        if (closing == signs.end() || isOneOf(**closing, u"(["))
            continue;
        const QRectF right = (*closing)->box;
        pairs.push_back({*opening, *closing,
                         QRectF(QPointF(left.right(), std::max(left.top(), right.top())),
                                QPointF(right.left(), std::min(left.bottom(), right.bottom())))});
        *closing = nullptr;
    }
    return pairs;
}

/// The box of a stretched bracket is taller than its ink, and may reach the text above and below.
void keepClearOfText(QRectF& inside, const std::vector<PageWord>& words)
{
    const double overshoot = inside.height() / 8;
    const QRectF whole = inside;
    for (const PageWord& word : words) {
        const double middle = word.box.center().y();
        const double reach = word.box.height();
        if (word.text.size() < 3 || !word.text.front().isLetter() ||
            !word.box.adjusted(-reach, 0, reach, 0).intersects(whole))
            continue;
        if (middle < whole.top() + overshoot)
            inside.setTop(std::max(inside.top(), word.box.bottom()));
        else if (middle > whole.bottom() - overshoot)
            inside.setBottom(std::min(inside.bottom(), word.box.top()));
    }
}

/// Brackets also stand around fractions, as in (7/12; 5/12), and around columns.
bool holdsMatrix(const Brackets& pair)
{
    if (pair.cells.size() < 4)
        return false;
    const QRectF first = pair.cells.front()->box;
    const auto any = [&](const auto& test) { return std::ranges::any_of(pair.cells, test); };
    return pair.opening->box.height() > 1.5 * first.height() &&
           any([&](const PageWord* cell) { return std::abs(cell->box.top() - first.top()) > first.height() / 2; }) &&
           any([&](const PageWord* cell) {
               return cell->box.left() > first.right() || cell->box.right() < first.left();
           }) &&
           !any([](const PageWord* cell) {
               return cell->text.contains(u';') || cell->text.endsWith(u',') || isOneOf(*cell, u"+=·⋅");
           });
}

} // namespace

std::vector<PageMatrix> takeMatrices(std::vector<PageWord>& words)
{
    std::vector<Brackets> pairs = pairsIn(words);
    for (Brackets& pair : pairs)
        keepClearOfText(pair.inside, words);
    for (PageWord& word : words) {
        Brackets* owner = nullptr;
        for (Brackets& pair : pairs) {
            if (pair.inside.contains(word.box.center()) && (!owner || pair.offsetOf(word) < owner->offsetOf(word)))
                owner = &pair;
        }
        if (owner && !isTallBracket(word))
            owner->cells.push_back(&word);
    }

    std::vector<PageMatrix> matrices;
    for (const Brackets& pair : pairs) {
        if (!holdsMatrix(pair))
            continue;
        PageMatrix& matrix = matrices.emplace_back();
        for (PageWord* cell : pair.cells) {
            matrix.box |= cell->box;
            matrix.cells.push_back(*cell);
            cell->text.clear();
        }
        pair.opening->text.clear();
        pair.closing->text.clear();
    }
    std::erase_if(words, [](const PageWord& word) { return word.text.isEmpty(); });
    std::ranges::stable_sort(matrices, {}, [](const PageMatrix& matrix) { return matrix.box.top(); });
    return matrices;
}

} // namespace maximin
