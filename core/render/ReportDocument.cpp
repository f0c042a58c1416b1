#include "core/render/ReportDocument.h"

#include "core/render/FigurePainter.h"
#include "core/render/TableSetting.h"
#include "core/render/Typeset.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

namespace maximin {

namespace {

constexpr int paintedObject = QTextFormat::UserObject;
constexpr int objectPlace = QTextFormat::UserProperty;

} // namespace

ReportDocument::ReportDocument(const QFont& font, const Colors& colors, QObject* parent)
    : QTextDocument(parent), font_(scaledFont(font, 1)), colors_(colors), end_(this)
{
    setUndoRedoEnabled(false);
    setDefaultFont(font_);
    documentLayout()->registerHandler(paintedObject, this);
}

int ReportDocument::append(const Block& block)
{
    const int start = isEmpty() ? 0 : end_.position() + 1;
    blocks_.emplace_back(start, block);
    std::visit(Overloaded{[this](const Heading& heading) {
                              startLine(Qt::AlignLeft, 1.1, 0.4);
                              write(heading.text.bold(), heading.level == 1 ? 1.2 : 1.05);
                          },
                          [this](const Paragraph& paragraph) { writeParagraph(paragraph); },
                          [this](const Equation& equation) {
                              startLine(Qt::AlignHCenter, 0.4, 0.4);
                              write(equation.formula);
                          },
                          [this](const Table& table) { writeTable(table); },
                          [this](const Figure& figure) { writeFigure(figure); }},
               block);
    return start;
}

void ReportDocument::startLine(Qt::Alignment alignment, double emsAbove, double emsBelow)
{
    QTextBlockFormat format;
    format.setAlignment(alignment);
    format.setTopMargin(emsAbove * font_.pixelSize());
    format.setBottomMargin(emsBelow * font_.pixelSize());
    format.setLineHeight(0.22 * font_.pixelSize(), QTextBlockFormat::LineDistanceHeight);
    if (isEmpty())
        end_.setBlockFormat(format);
    else
        end_.insertBlock(format, {});
}

void ReportDocument::writeParagraph(const Paragraph& paragraph)
{
    static const QRegularExpression listMarker("^\u00a0*(?:–|\\d+\\.)\u00a0");
    startLine(Qt::AlignLeft, 0.4, 0.4);
    Text text = paragraph.text;
    if (paragraph.isListing) {
        for (Span& span : text.spans) {
            span.words.replace(u'\n', QChar::LineSeparator);
            span.emphasis.code = true;
        }
    } else if (const QString marker =
                   text.isEmpty() ? QString() : listMarker.match(text.spans.front().words).captured();
               !marker.isEmpty()) {
        const double width = QFontMetricsF(font_).horizontalAdvance(marker);
        QTextBlockFormat hanging;
        hanging.setLeftMargin(width + 0.6 * font_.pixelSize());
        hanging.setTextIndent(-width);
        end_.mergeBlockFormat(hanging);
    }
    write(text);
}

void ReportDocument::write(const Text& text, double scale)
{
    const QFont font = scaledFont(font_, scale);
    QList<Span> spans = text.spans;
    for (auto span = spans.begin(); span != spans.end(); ++span) {
        if (!span->formula.isTall()) {
            Text piece;
            piece.spans = {*span};
            writeRuns(piece, font);
            continue;
        }
        // Qt may break a line after any object, so the punctuation that follows goes inside it.
        if (const auto next = span + 1;
            next != spans.end() && !next->words.isEmpty() && next->words.front().isPunct()) {
            span->formula = Formula::row({span->formula, Formula::sign(next->words.left(1))});
            next->words.remove(0, 1);
        }
        writeFormula(span->formula, span->emphasis, font);
    }
}

/// A long row is taken apart, so that a line may break after an operator.
void ReportDocument::writeFormula(const Formula& formula, const Emphasis& emphasis, const QFont& font)
{
    using Kind = Formula::Kind;
    constexpr double mostEmsUnbroken = 30;
    Text whole(formula);
    whole.spans.front().emphasis = emphasis;
    if (!formula.isTall())
        return writeRuns(whole, font);
    const Typeset set(whole, font, Typeset::Fractions::Stacked);
    const bool isTooWide = set.width() > mostEmsUnbroken * font.pixelSize();
    if (isTooWide && formula.kind == Kind::Parentheses)
        return writeFormula(Formula::row({Formula::sign("("), formula.parts.front(), Formula::sign(")")}), emphasis,
                            font);
    if (formula.kind == Kind::Row && set.width() > mostEmsUnbroken / 3 * font.pixelSize()) {
        const auto isBreak = [](const Formula& part) {
            return part.kind == Kind::Operator || part.kind == Kind::Separator;
        };
        if (const auto mark = std::ranges::find_if(formula.parts, isBreak); mark != formula.parts.end()) {
            for (const Formula& piece :
                 {Formula::row({formula.parts.begin(), mark}), *mark, Formula::row({mark + 1, formula.parts.end()})}) {
                if (!piece.isEmpty())
                    writeFormula(piece, emphasis, font);
            }
            return;
        }
    }
    // Qt puts the middle of an object a quarter of an x-height above the baseline.
    const double lift = QFontMetricsF(font).xHeight() / 4;
    const double half = std::max(set.ascent() - lift, set.descent() + lift);
    writeObject({whole.plain(), [size = QSizeF(set.width(), 2 * half)] { return size; },
                 [this, set, lift](QPainter& painter, const QRectF& frame) {
                     set.paint(painter, QPointF(frame.left(), frame.center().y() + lift - set.ascent()), colors_);
                 }},
                font);
}

void ReportDocument::writeRuns(const Text& text, const QFont& font)
{
    for (const Run& run : text.runs()) {
        QTextCharFormat format;
        format.setFont(font);
        format.setFontItalic(run.italic || run.emphasis.italic);
        if (run.emphasis.code)
            format.setFontFamilies({"Liberation Mono", "Courier New", "monospace"});
        format.setFontWeight(run.emphasis.bold ? QFont::Bold : QFont::Normal);
        format.setForeground(colors_[run.emphasis.tone]);
        if (run.level != Run::Level::Base)
            format.setVerticalAlignment(run.level == Run::Level::Lowered ? QTextCharFormat::AlignSubScript
                                                                         : QTextCharFormat::AlignSuperScript);
        end_.insertText(QString(run.text).remove(QChar::ObjectReplacementCharacter), format);
    }
}

void ReportDocument::writeObject(Object object, const QFont& font)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setObjectType(paintedObject);
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setProperty(objectPlace, static_cast<int>(objects_.size()));
    objects_.push_back(std::move(object));
    end_.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

void ReportDocument::writeTable(const Table& table)
{
    startLine(Qt::AlignHCenter, 0.7, 0);
    write(table.caption.toned(Tone::Muted), 0.93);
    startLine(Qt::AlignHCenter, 0, 0.7);
    auto setting = std::make_shared<const TableSetting>(table, font_);
    if (const double room = textWidth() - 2 * documentMargin() - font_.pixelSize(); room > 0 && setting->width() > room)
        setting = std::make_shared<const TableSetting>(
            table, scaledFont(font_, std::max(0.75, 0.95 * room / setting->width())));
    const QSizeF size(setting->width() + 1,
                      setting->headerHeight() + static_cast<double>(table.rowCount) * setting->rowHeight() + 1);
    const auto paint = [this, setting, read = table.open(), rows = table.rowCount](QPainter& painter,
                                                                                   const QRectF& frame) {
        QRectF line(frame.topLeft().toPoint(), QSizeF(frame.width(), setting->rowHeight()));
        painter.setRenderHint(QPainter::Antialiasing, false);
        setting->paintHeader(painter, line.topLeft(), colors_);
        line.translate(0, setting->headerHeight());
        for (std::int64_t row = 0; row < rows; ++row, line.translate(0, line.height())) {
            if (!painter.hasClipping() || painter.clipBoundingRect().intersects(line.adjusted(0, -1, 0, 1)))
                setting->paintRow(painter, read(row, {}), line.topLeft(), colors_);
        }
    };
    writeObject({{}, [size] { return size; }, paint}, font_);
    if (!table.note.isEmpty()) {
        startLine(Qt::AlignHCenter, 0, 0.7);
        write(table.note.toned(Tone::Muted), 0.87);
    }
}

void ReportDocument::writeFigure(const Figure& figure)
{
    startLine(Qt::AlignHCenter, 0.7, 0);
    const auto size = [this] {
        const double width = std::clamp(textWidth() - 2 * documentMargin(), 10.0, 40.0 * font_.pixelSize());
        return QSizeF(width, 0.58 * width);
    };
    writeObject({{},
                 size,
                 [this, figure](QPainter& painter, const QRectF& frame) {
                     paintFigure(painter, figure, frame, scaledFont(font_, 0.93), colors_);
                 }},
                font_);
    startLine(Qt::AlignHCenter, 0, 0.7);
    write(figure.caption.toned(Tone::Muted), 0.93);
}

Blocks ReportDocument::blocksBetween(int from, int to) const
{
    Blocks found;
    for (auto block = blocks_.begin(); block != blocks_.end() && block->first <= to; ++block) {
        if (block + 1 == blocks_.end() || (block + 1)->first > from)
            found.push_back(block->second);
    }
    return found;
}

QString ReportDocument::plainBetween(int from, int to) const
{
    QString text;
    QTextCursor cursor(end_);
    for (int position = from; position < to; ++position) {
        cursor.setPosition(position + 1);
        const QChar character = characterAt(position);
        text += character == QChar::ObjectReplacementCharacter
                    ? objects_[cursor.charFormat().intProperty(objectPlace)].plain
                    : character;
    }
    return text.replace(QChar::Nbsp, u' ');
}

QSizeF ReportDocument::intrinsicSize(QTextDocument*, int, const QTextFormat& format)
{
    return objects_[format.intProperty(objectPlace)].size();
}

void ReportDocument::drawObject(QPainter* painter, const QRectF& rect, QTextDocument*, int, const QTextFormat& format)
{
    painter->save();
    objects_[format.intProperty(objectPlace)].paint(*painter, rect);
    painter->restore();
}

} // namespace maximin
