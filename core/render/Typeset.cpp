#include "core/render/Typeset.h"

#include "core/render/ShapedText.h"

#include <QFontInfo>
#include <QPainter>

namespace maximin {

using Kind = Formula::Kind;

class Typeset::Setter {
public:
    Setter(const QFont& font, Tone tone, bool isScript = false)
        : font_(font), tone_(tone), em_(font.pixelSize()), isScript_(isScript)
    {
    }

    [[nodiscard]] Typeset characters(const QString& text, bool italic = false) const
    {
        const auto shaped = ShapedText::of(text, font_, italic);
        Typeset box;
        box.pieces_.push_back({{}, tone_, shaped});
        box.width_ = shaped->width + (italic ? 0.04 * em_ : 0);
        box.ascent_ = shaped->ascent;
        box.descent_ = shaped->descent;
        return box;
    }

    [[nodiscard]] Typeset set(const Formula& formula) const
    {
        switch (formula.kind) {
        case Kind::Row: {
            Typeset row;
            for (const Formula& part : formula.parts)
                row.append(set(part));
            return row;
        }
        case Kind::Operator:
            return characters(isScript_ ? formula.text : u' ' + formula.text + u' ');
        case Kind::Separator:
            return characters(isScript_ ? formula.text : formula.text + u' ');
        case Kind::Fraction:
            return fraction(set(formula.parts[0]), set(formula.parts[1]));
        case Kind::Subscript:
        case Kind::Superscript:
            return script(formula);
        case Kind::Parentheses:
            return inParentheses(set(formula.parts[0]), formula);
        case Kind::System:
            return underBrace(grid(formula.parts, 1, false));
        case Kind::Matrix:
            return inParentheses(grid(formula.parts, formula.columns, true), formula);
        case Kind::Root:
            return underRoot(set(formula.parts[0]));
        case Kind::Accent:
            return accented(set(formula.parts[0]), formula.text);
        case Kind::Limits:
            return withLimits(formula);
        default:
            return characters(formula.text, formula.kind == Kind::Symbol);
        }
    }

private:
    /// The height of the minus sign, on which tall things are centred.
    [[nodiscard]] double axis() const { return 0.33 * em_; }

    [[nodiscard]] Typeset line(const QPainterPath& path, double width) const
    {
        Typeset box;
        box.pieces_.push_back({{}, tone_, {}, path, std::max(1.0, em_ / 16)});
        box.width_ = width;
        return box;
    }

    [[nodiscard]] Typeset fraction(const Typeset& top, const Typeset& bottom) const
    {
        const double margin = 0.1 * em_;
        const double width = std::max(top.width_, bottom.width_) + 4 * margin;
        QPainterPath bar({margin, -axis()});
        bar.lineTo(width - margin, -axis());
        Typeset box = line(bar, width);
        box.place(top, {(width - top.width_) / 2, -axis() - top.descent_ - 0.06 * em_});
        box.place(bottom, {(width - bottom.width_) / 2, -axis() + bottom.ascent_ + 0.04 * em_});
        return box;
    }

    [[nodiscard]] Typeset script(const Formula& formula) const
    {
        Typeset box = set(formula.parts[0]);
        const Typeset index = Setter(scaledFont(font_, 0.72), tone_, true).set(formula.parts[1].alongLine());
        const bool isLowered = formula.kind == Kind::Subscript;
        const double descent = box.descent_;
        // An exponent stands over the index, not after it.
        const Formula& base = formula.parts[0];
        const bool isOverIndex = !isLowered && base.kind == Kind::Subscript && base.parts[0].parts.empty();
        box.place(index, {isOverIndex ? set(base.parts[0]).width_ : box.width_,
                          isLowered ? 0.18 * em_ : 0.52 * em_ - box.ascent_});
        // An index has no descenders, and A₁ should stand on the same baseline as its neighbours.
        box.descent_ = descent;
        return box;
    }

    [[nodiscard]] Typeset inParentheses(const Typeset& inside, const Formula& formula) const
    {
        const auto side = [&](bool opens) {
            const QString bracket = formula.bracket(opens ? 0 : 1);
            if (!formula.isTall() || bracket.isEmpty())
                return characters(bracket);
            if (bracket == u"{" || bracket == u"}")
                return brace(inside, opens);
            const double width = 0.5 * em_;
            const double tips = opens ? 0.85 * width : 0.15 * width;
            const double belly = opens ? 0.1 * width : 0.9 * width;
            const double bend = std::min(0.7 * em_, inside.size().height() / 3);
            QPainterPath arc({tips, -inside.ascent_ + 0.08 * em_});
            if (bracket != u"(" && bracket != u")") {
                const bool isSquare = bracket == u"[" || bracket == u"]";
                const double stem = (tips + 2 * belly) / 3;
                arc = QPainterPath({isSquare ? tips : stem, -inside.ascent_});
                arc.lineTo(stem, -inside.ascent_);
                arc.lineTo(stem, inside.descent_);
                arc.lineTo(isSquare ? tips : stem, inside.descent_);
                if (bracket == u"‖")
                    arc.addPath(arc.translated(tips - stem, 0));
                return line(arc, width);
            }
            arc.cubicTo(belly, bend - inside.ascent_, belly, inside.descent_ - bend, tips,
                        inside.descent_ - 0.08 * em_);
            return line(arc, width);
        };
        Typeset box = side(true);
        box.append(inside);
        box.append(side(false));
        return box;
    }

    [[nodiscard]] Typeset underRoot(const Typeset& inside) const
    {
        const double width = 0.65 * em_;
        QPainterPath sign({0.05 * em_, inside.descent_ - 0.5 * em_});
        sign.lineTo(0.18 * em_, inside.descent_ - 0.58 * em_);
        sign.lineTo(0.36 * em_, inside.descent_ - 0.1 * em_);
        sign.lineTo(width, -inside.ascent_);
        sign.lineTo(width + inside.width_ + 0.1 * em_, -inside.ascent_);
        Typeset box = line(sign, width + inside.width_ + 0.15 * em_);
        box.place(inside, {width, 0});
        box.ascent_ += 0.1 * em_;
        return box;
    }

    [[nodiscard]] Typeset accented(Typeset inside, const QString& mark) const
    {
        const bool isBelow = mark == u"\u0332";
        if (!isBelow && mark != u"\u0305") {
            const Typeset sign = characters(u'\u00a0' + mark);
            inside.place(sign, {(inside.width_ - sign.width_ + 0.2 * em_) / 2, 0});
            return inside;
        }
        QPainterPath rule({0.05 * em_, isBelow ? inside.descent_ : 0.12 * em_ - inside.ascent_});
        rule.lineTo(inside.width_, rule.currentPosition().y());
        inside.place(line(rule, 0), {});
        return inside;
    }

    [[nodiscard]] Typeset withLimits(const Formula& formula) const
    {
        const Setter small(scaledFont(font_, 0.72), tone_, true);
        const Typeset base = set(formula.parts[0]);
        const Typeset below = small.set(formula.parts[1].alongLine());
        const Typeset above = small.set(formula.parts[2].alongLine());
        const double width = std::max({base.width_, below.width_, above.width_});
        Typeset box;
        box.place(base, {(width - base.width_) / 2, 0});
        box.place(below, {(width - below.width_) / 2, 0.7 * base.descent_ + below.ascent_});
        box.place(above, {(width - above.width_) / 2, -0.85 * base.ascent_ - above.descent_});
        return box;
    }

    [[nodiscard]] Typeset brace(const Typeset& lines, bool opens) const
    {
        const double reach = 0.25 * em_;
        QPainterPath curl;
        for (const double end : {-lines.ascent_, lines.descent_}) {
            const double turn = end < -axis() ? -reach : reach;
            curl.moveTo(0, -axis());
            curl.quadTo(reach, -axis(), reach, turn - axis());
            curl.lineTo(reach, end - turn);
            curl.quadTo(reach, end, 2 * reach, end);
        }
        return line(opens ? curl : QTransform(-1, 0, 0, 1, 3 * reach, 0).map(curl), 3 * reach);
    }

    [[nodiscard]] Typeset underBrace(const Typeset& lines) const
    {
        Typeset box = brace(lines, true);
        box.append(lines);
        return box;
    }

    [[nodiscard]] Typeset grid(const std::vector<Formula>& entries, int columns, bool centred) const
    {
        std::vector<Typeset> boxes;
        std::vector<double> widths(columns);
        for (const Formula& entry : entries) {
            double& width = widths[boxes.size() % columns];
            width = std::max(width, boxes.emplace_back(set(entry)).width_);
        }
        Typeset stack;
        for (auto first = boxes.begin(); first != boxes.end(); first += columns) {
            Typeset row;
            double left = 0;
            for (int k = 0; k < columns; left += widths[k++] + 0.9 * em_)
                row.place(first[k], {left + (centred ? (widths[k] - first[k].width_) / 2 : 0), 0});
            const double gap = first == boxes.begin() ? 0 : 0.25 * em_;
            stack.place(row, {0, stack.descent_ + gap + row.ascent_});
        }
        Typeset box;
        box.place(stack, {0, -axis() - stack.descent_ / 2});
        return box;
    }

    QFont font_;
    Tone tone_;
    double em_;
    bool isScript_;
};

Typeset::Typeset(const Text& text, const QFont& font, Fractions fractions)
{
    const QFont regular = scaledFont(font, 1);
    for (const Span& span : text.spans) {
        QFont own = regular;
        if (span.emphasis.bold)
            own.setBold(true);
        if (span.emphasis.code)
            own.setFamilies({"Courier New", "Liberation Mono", "DejaVu Sans Mono"});
        const Setter setter(own, span.emphasis.tone);
        if (!span.isFormula())
            append(setter.characters(span.words, span.emphasis.italic));
        else if (fractions == Fractions::AlongLine && span.formula.isTall())
            append(setter.set(span.formula.alongLine()));
        else
            append(setter.set(span.formula));
    }
}

void Typeset::place(Typeset other, QPointF origin)
{
    for (Piece& piece : other.pieces_) {
        piece.origin += origin;
        pieces_.push_back(std::move(piece));
    }
    width_ = std::max(width_, origin.x() + other.width_);
    ascent_ = std::max(ascent_, other.ascent_ - origin.y());
    descent_ = std::max(descent_, other.descent_ + origin.y());
}

QRectF Typeset::placedIn(const QRectF& frame, Qt::Alignment alignment) const
{
    const double across = alignment & Qt::AlignRight ? 1 : alignment & Qt::AlignHCenter ? 0.5 : 0;
    const double down = alignment & Qt::AlignBottom ? 1 : alignment & Qt::AlignTop ? 0 : 0.5;
    const QSizeF spare = frame.size() - size();
    return {frame.topLeft() + QPointF(spare.width() * across, spare.height() * down), size()};
}

void Typeset::paint(QPainter& painter, QPointF topLeft, const Colors& colors) const
{
    // A PDF spells out each change of the painter's state, so words in the colour of its pen make none.
    const QPen pen = painter.pen();
    const QFont font = painter.font();
    const QPointF start(topLeft.x(), std::round(topLeft.y() + ascent_));
    for (const Piece& piece : pieces_) {
        const QPointF origin(start.x() + piece.origin.x(), start.y() + std::round(piece.origin.y()));
        const QColor color = colors[piece.tone];
        if (piece.characters) {
            if (painter.pen().style() != Qt::SolidLine || painter.pen().color() != color)
                painter.setPen(color);
            piece.characters->paint(painter, origin);
            continue;
        }
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(piece.stroke.translated(origin), QPen(color, piece.strokeWidth, Qt::SolidLine, Qt::FlatCap));
        painter.restore();
    }
    if (painter.pen() != pen)
        painter.setPen(pen);
    if (painter.font() != font)
        painter.setFont(font);
}

void Typeset::paint(QPainter& painter, const QRectF& frame, Qt::Alignment alignment, const Colors& colors) const
{
    paint(painter, placedIn(frame, alignment).topLeft(), colors);
}

QFont scaledFont(QFont font, double factor)
{
    if (factor == 1 && font.pixelSize() > 0)
        return font;
    const int pixels = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
    font.setPixelSize(std::max(1, qRound(pixels * factor)));
    return font;
}

} // namespace maximin
