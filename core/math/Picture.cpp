#include "core/math/Picture.h"

#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

Rational crossing(const Picture::Line& first, const Picture::Line& second)
{
    return (second.atZero - first.atZero) / (first.slope() - second.slope());
}

void traceLowerEnvelope(Picture& picture)
{
    const auto& lines = picture.lines;
    std::vector<int> order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    // From left to right the envelope's slope only falls. Of parallel lines, the lowest comes first.
    std::ranges::stable_sort(order, [&](int first, int second) {
        const auto bySlope = lines[first].slope() <=> lines[second].slope();
        return std::is_neq(bySlope) ? std::is_gt(bySlope) : lines[first].atZero < lines[second].atZero;
    });

    auto& pieces = picture.pieces;
    Vector starts;
    for (std::size_t k = 0; k < order.size(); ++k) {
        const Picture::Line& line = lines[order[k]];
        if (k > 0 && line.slope() == lines[order[k - 1]].slope())
            continue;
        while (!pieces.empty() && crossing(lines[pieces.back()], line) <= starts.back()) {
            pieces.pop_back();
            starts.pop_back();
        }
        const Rational start = pieces.empty() ? Rational() : crossing(lines[pieces.back()], line);
        if (start < 1) {
            pieces.push_back(order[k]);
            starts.push_back(start);
        }
    }
    for (std::size_t k = 0; k < pieces.size(); ++k)
        picture.envelope.push_back({starts[k], lines[pieces[k]].at(starts[k])});
    picture.envelope.push_back({1, lines[pieces.back()].atOne});
}

void findTop(Picture& picture)
{
    using enum Picture::Optimum;
    const auto& pieces = picture.pieces;
    std::size_t top = 0;
    while (top < pieces.size() && picture.lines[pieces[top]].slope().sign() > 0)
        ++top;
    picture.best = picture.envelope[top];
    picture.flatUntil = picture.best.x;
    if (top == pieces.size()) {
        picture.optimum = AtOne;
        picture.active = {pieces.back()};
    } else if (picture.lines[pieces[top]].slope().isZero()) {
        picture.optimum = Flat;
        picture.flatUntil = picture.envelope[top + 1].x;
        picture.active = {pieces[top]};
    } else if (top == 0) {
        picture.optimum = AtZero;
        picture.active = {pieces.front()};
    } else {
        picture.optimum = Crossing;
        picture.active = {std::min(pieces[top - 1], pieces[top]), std::max(pieces[top - 1], pieces[top])};
    }
    for (int k = 0; k < std::ssize(picture.lines); ++k) {
        const Picture::Line& line = picture.lines[k];
        if (line.at(picture.best.x) == picture.best.y && line.at(picture.flatUntil) == picture.best.y)
            picture.throughBest.push_back(k);
    }
}

/// The mixture of the active lines that is level, so that no x gains against it.
Vector opponentsStrategy(const Picture& picture)
{
    const int count = static_cast<int>(picture.lines.size());
    if (picture.active.size() == 1)
        return pureStrategy(count, picture.active.front());
    const Rational first = picture.lines[picture.active[0]].slope();
    const Rational second = picture.lines[picture.active[1]].slope();
    const Rational weight = second / (second - first);
    return spreadOver(count, picture.active, {weight, 1 - weight});
}

void turnUpsideDown(Picture& picture)
{
    for (Picture::Line& line : picture.lines)
        line = {-line.atZero, -line.atOne};
    for (Picture::Point& point : picture.envelope)
        point.y = -point.y;
    picture.best.y = -picture.best.y;
}

} // namespace

int Picture::bestReplyAt(const Rational& x) const
{
    std::size_t piece = 0;
    while (piece + 1 < pieces.size() && envelope[piece + 1].x < x)
        ++piece;
    return pieces[piece];
}

Rational Picture::guaranteeAt(const Rational& x) const
{
    return lines[bestReplyAt(x)].at(x);
}

Picture drawPicture(const Game& game, Player player)
{
    const Game side = game.seenBy(player);
    Picture picture;
    picture.player = player;
    for (int j = 0; j < side.columns(); ++j)
        picture.lines.push_back({side.at(0, j), side.at(1, j)});
    traceLowerEnvelope(picture);
    findTop(picture);
    if (player == Player::B)
        turnUpsideDown(picture);
    picture.solution.value = picture.best.y;
    picture.solution.strategy[player] = {1 - picture.best.x, picture.best.x};
    picture.solution.strategy[opponent(player)] = opponentsStrategy(picture);
    return picture;
}

} // namespace maximin
