#include "core/export/pdf/Lines.h"

#include "core/export/pdf/Words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace maximin {

namespace {

/// Leaves room on the page for a heading or a few words above.
constexpr double tallestLine = 0.75 * Paper::height * dotsPerMillimetre;

struct Line {
    std::vector<Word> words;
    double indent = 0;
    double width = 0;
    int spaces = 0;
};

std::vector<Line> fill(std::vector<Word> words, const LineStyle& style, double space)
{
    std::vector<Line> lines;
    for (std::size_t k = 0; k < words.size(); ++k) {
        Word& word = words[k];
        const double width = word.set.width();
        double needed = width;
        for (std::size_t next = k + 1; !word.isTied && next < words.size() && words[next].isTied; ++next)
            needed += space + words[next].set.width();
        if (lines.empty() ||
            lines.back().indent + lines.back().width + (word.followsSpace ? space : 0) + needed > style.width) {
            lines.push_back({{}, lines.empty() ? style.indent : 0});
            word.followsSpace = false;
        }
        Line& line = lines.back();
        line.width += width + (word.followsSpace ? space : 0);
        line.spaces += word.followsSpace ? 1 : 0;
        line.words.push_back(std::move(word));
    }
    return lines;
}

/// As many lines as `fill` gives, but about equally long, so that a formula's result does not stand alone.
std::vector<Line> fillEvenly(const std::vector<Word>& words, LineStyle style, double space)
{
    std::vector<Line> lines = fill(words, style, space);
    const double cut = style.width / 20;
    for (style.width -= cut; lines.size() > 1 && style.width > 9 * cut; style.width -= cut) {
        std::vector<Line> narrower = fill(words, style, space);
        if (narrower.size() > lines.size())
            break;
        lines = std::move(narrower);
    }
    return lines;
}

Strip stripOf(Line line, const LineStyle& style, const Typeset& space, bool isLast)
{
    const double em = style.font.pixelSize();
    const double leading = (singleSpacing * style.spacing * em - space.size().height()) / 2;
    double ascent = space.ascent() + leading;
    double descent = space.descent() + leading;
    for (const Word& word : line.words) {
        ascent = std::max(ascent, word.set.ascent() + leading / 2);
        descent = std::max(descent, word.set.descent() + leading / 2);
    }
    const double room = style.width - line.indent;
    const double scale = std::min({1.0, room / std::max(1.0, line.width), tallestLine / (ascent + descent)});
    const double spare = room - scale * line.width;
    const double left = line.indent + (style.alignment & Qt::AlignHCenter ? spare / 2
                                       : style.alignment & Qt::AlignRight ? spare
                                                                          : 0);
    const bool stretches = style.alignment & Qt::AlignJustify && !isLast && spare < widestStretch * em * line.spaces;
    const double gap = space.width() + (stretches ? spare / line.spaces : 0);
    const QPointF end(stretches ? style.width : left + scale * line.width, scale * std::round(ascent));
    return {.height = scale * (ascent + descent),
            .paint =
                [words = std::move(line.words), left, scale, ascent, gap](QPainter& painter) {
                    painter.translate(left, 0);
                    painter.scale(scale, scale);
                    double x = 0;
                    for (const Word& word : words) {
                        x += word.followsSpace ? gap : 0;
                        word.set.paint(painter, QPointF(x, std::round(ascent) - word.set.ascent()), blackInk());
                        x += word.set.width();
                    }
                },
            .end = end};
}

} // namespace

Strips linesOf(const Text& text, const LineStyle& style)
{
    const Typeset space(QString(" "), style.font);
    std::vector<Word> words = wordsOf(text, style.font, style.width - style.indent, style.fractions);
    std::vector<Line> lines = style.alignment & Qt::AlignHCenter ? fillEvenly(words, style, space.width())
                                                                 : fill(std::move(words), style, space.width());
    Strips strips;
    for (std::size_t k = 0; k < lines.size(); ++k)
        strips.push_back(stripOf(std::move(lines[k]), style, space, k + 1 == lines.size()));
    return withoutWidows(std::move(strips));
}

Strips listingLines(const QString& code, double width)
{
    const LineStyle style{fontInDots(Paper::listingSize), width};
    const auto set = [&](const QString& letters) {
        Text text;
        text.spans.push_back({.words = letters, .emphasis = {.code = true}});
        return Typeset(text, style.font);
    };
    const Typeset space = set(" ");
    const auto columns = static_cast<qsizetype>(width / space.width());
    Strips strips;
    for (QString rest : code.split(u'\n')) {
        do {
            const qsizetype gap = rest.size() > columns ? rest.lastIndexOf(u' ', columns - 1) : 0;
            const QString letters = rest.left(gap > columns / 2 ? gap + 1 : columns);
            const Typeset line = set(letters);
            strips.push_back(stripOf({{{line}}, 0, line.width()}, style, space, true));
            rest.remove(0, letters.size());
        } while (!rest.isEmpty());
    }
    return withoutWidows(std::move(strips));
}

Strips withoutWidows(Strips lines)
{
    if (lines.size() > 1)
        lines.front().keepsWithNext = lines[lines.size() - 2].keepsWithNext = true;
    return lines;
}

Strip withTextAtRight(Strip line, const Text& text, const QFont& font, double width)
{
    const Typeset set(text, font);
    const QPointF corner(width - set.width(), line.end.y() - set.ascent());
    line.paint = [paint = std::move(line.paint), set, corner](QPainter& painter) {
        painter.save();
        paint(painter);
        painter.restore();
        set.paint(painter, corner, blackInk());
    };
    return line;
}

} // namespace maximin
