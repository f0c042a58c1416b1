#include "core/render/ShapedText.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPaintEngine>
#include <QPainter>
#include <QThreadStorage>

namespace maximin {

namespace {

struct Shelf {
    QFont font;
    QHash<std::pair<QString, bool>, std::shared_ptr<const ShapedText>> texts;
};

} // namespace

std::shared_ptr<const ShapedText> ShapedText::of(const QString& text, const QFont& font, bool italic)
{
    constexpr std::size_t mostFonts = 32;
    constexpr qsizetype mostTextsPerFont = 4000;
    static QThreadStorage<std::vector<Shelf>> storage;
    std::vector<Shelf>& shelves = storage.localData();
    auto shelf = std::ranges::find(shelves, font, &Shelf::font);
    if (shelf == shelves.end()) {
        if (shelves.size() == mostFonts)
            shelves.clear();
        shelf = shelves.insert(shelves.end(), {font});
    }
    if (shelf->texts.size() == mostTextsPerFont)
        shelf->texts.clear();
    auto& shaped = shelf->texts[{text, italic}];
    if (!shaped)
        shaped = std::make_shared<const ShapedText>(text, font, italic);
    return shaped;
}

ShapedText::ShapedText(const QString& text, const QFont& font, bool italic) : font_(font), glyphs_(text)
{
    if (italic)
        font_.setItalic(true);
    glyphs_.setTextFormat(Qt::PlainText);
    const QFontMetricsF metrics(font_);
    width = metrics.horizontalAdvance(text);
    ascent = metrics.ascent();
    descent = metrics.descent();
}

void ShapedText::paint(QPainter& painter, QPointF baseline) const
{
    painter.setFont(font_);
    // A fallback font may make a line taller than `ascent`, so only digits and Latin letters take the quick way.
    const auto isCommon = [](QChar character) { return character.unicode() < 128 || character == u'−'; };
    if (painter.paintEngine()->type() == QPaintEngine::Raster && std::ranges::all_of(glyphs_.text(), isCommon))
        painter.drawStaticText(baseline - QPointF(0, ascent), glyphs_);
    else
        painter.drawText(baseline, glyphs_.text());
}

} // namespace maximin
