#include "core/documents/office/Docx.h"

#include "core/documents/office/ContentsBuilder.h"
#include "core/documents/office/WordNumbering.h"

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

int countIn(const XmlPart& part)
{
    constexpr int mostColumns = 2000;
    return std::clamp(part.attribute(u"val").toInt(), 0, mostColumns);
}

/// Each function reads the element that has just started. The archive limits their depth.
class DocxReader {
public:
    DocxReader(Archive& archive, const QString& path) : numbering_(archive, path, styles_), part_(archive, path) {}

    Contents read() &&
    {
        readChildren();
        return std::move(builder_).finish();
    }

private:
    void readChildren()
    {
        for (const int element = part_.depth(); part_.nextWithin(element);)
            readElement();
    }

    /// An element that is not named here is entered.
    void readElement()
    {
        if (part_.starts(u"r")) {
            readRun();
        } else if (part_.starts(u"p")) {
            const TextStyle outer = std::exchange(paragraph_, {});
            readChildren();
            builder_.endParagraph(true);
            paragraph_ = outer;
            builder_.setKind(ContentKind::Paragraph);
        } else if (part_.starts(u"fldSimple")) {
            builder_.addEquation(textOfField(part_.attribute(u"instr").toString()));
        } else if (part_.starts(u"pPr")) {
            readParagraphSettings();
        } else if (part_.starts(u"tc")) {
            readCell();
        } else if (part_.starts(u"tr")) {
            readRow();
        } else if (part_.starts(u"tbl")) {
            builder_.startTable();
            readChildren();
            builder_.endTable();
        } else if (part_.starts(u"oMath")) {
            builder_.addEquation(linearText(readMathNode(part_)));
        } else if (part_.starts(u"oMathPara")) {
            readDisplayedEquations();
        } else if (part_.starts(u"del") || part_.starts(u"moveFrom") || part_.starts(u"Fallback")) {
            part_.skip();
        }
    }

    void readDisplayedEquations()
    {
        for (const int element = part_.depth(); part_.nextWithin(element);) {
            if (part_.starts(u"oMath")) {
                builder_.addEquation(linearText(readMathNode(part_)));
                builder_.endParagraph();
            }
        }
    }

    void readParagraphSettings()
    {
        QString style;
        WordNumbering::Item item;
        for (const int settings = part_.depth(); part_.nextWithin(settings);) {
            if (part_.starts(u"pStyle"))
                style = part_.attribute(u"val").toString();
            else if (part_.starts(u"pPrChange") || part_.starts(u"rPr"))
                part_.skip();
            else
                WordNumbering::note(part_, item);
        }
        paragraph_ = styles_.named(style);
        builder_.setKind(paragraph_.kind.value_or(ContentKind::Paragraph));
        if (const QString number = numbering_.next(style, item); isDashBullet(number))
            builder_.addDash();
        else if (!number.isEmpty())
            builder_.addText(QString(number + u' '));
    }

    void readRun()
    {
        TextStyle own;
        TextStyle inherited = paragraph_;
        for (const int run = part_.depth(); part_.nextWithin(run);) {
            TextStyle style = own.over(inherited);
            if (part_.starts(u"rStyle")) {
                inherited = styles_.named(part_.attribute(u"val").toString()).over(paragraph_);
            } else if (part_.starts(u"rPrChange") || part_.starts(u"Fallback") ||
                       (style.hidden == true && part_.depth() == run + 1 && !part_.starts(u"rPr"))) {
                part_.skip();
            } else if (part_.starts(u"t")) {
                QString text;
                part_.appendTextTo(text);
                builder_.addRun(text, style);
            } else if (part_.starts(u"instrText")) {
                part_.appendTextTo(field_);
            } else if (part_.starts(u"fldChar")) {
                builder_.addEquation(textOfField(std::exchange(field_, {})));
            } else if (part_.starts(u"tab")) {
                builder_.addText(u"\t");
            } else if (part_.starts(u"br") || part_.starts(u"cr")) {
                builder_.endParagraph();
            } else if (part_.starts(u"noBreakHyphen")) {
                builder_.addRun(u"-", style);
            } else if (part_.starts(u"sym")) {
                style.inSymbolFont = part_.attribute(u"font") == u"Symbol";
                const QChar code(part_.attribute(u"char").toUShort(nullptr, 16));
                builder_.addRun(QString(*style.inSymbolFont ? code : unreadableMark), style);
            } else if (part_.starts(u"drawing") || part_.starts(u"pict") || part_.starts(u"object")) {
                readDrawing();
            } else {
                own.note(part_);
            }
        }
    }

    /// People draw the brackets of a matrix as shapes, which mean nothing; a picture may hold anything.
    void readDrawing()
    {
        for (const int drawing = part_.depth(); part_.nextWithin(drawing);) {
            if (part_.starts(u"txbxContent")) {
                builder_.endParagraph();
                readChildren();
            } else if (part_.starts(u"blip") || part_.starts(u"imagedata") || part_.starts(u"OLEObject")) {
                builder_.addPicture();
            }
        }
    }

    void readRow()
    {
        bool started = false;
        int skipped = 0;
        for (const int row = part_.depth(); part_.nextWithin(row);) {
            if (!started && part_.starts(u"gridBefore")) {
                skipped = countIn(part_);
            } else if (!started && part_.starts(u"del") && part_.depth() == row + 2) {
                while (part_.nextWithin(row)) {
                }
                return;
            } else if (part_.starts(u"tc")) {
                if (!std::exchange(started, true))
                    builder_.startRow();
                if (skipped > 0)
                    builder_.startCell({std::exchange(skipped, 0), 1});
                readCell();
            }
        }
    }

    /// Word also lists the cells that a merged one covers from above, and leaves them empty.
    void readCell()
    {
        const int cell = part_.depth();
        bool more = part_.nextWithin(cell);
        int span = 1;
        bool joinsAbove = false;
        if (more && part_.starts(u"tcPr")) {
            for (const int settings = part_.depth(); part_.nextWithin(settings);) {
                if (part_.starts(u"gridSpan"))
                    span = std::max(1, countIn(part_));
                else if (part_.starts(u"vMerge"))
                    joinsAbove = part_.attribute(u"val") != u"restart";
            }
            more = part_.nextWithin(cell);
        }
        builder_.startCell({span, 1});
        if (joinsAbove)
            builder_.joinCellAbove();
        for (; more; more = part_.nextWithin(cell))
            readElement();
    }

    TextStyles styles_;
    TextStyle paragraph_;
    QString field_; ///< The code of the open field
    WordNumbering numbering_;
    XmlPart part_;
    ContentsBuilder builder_{ContentsBuilder::Spans::MayBeUneven};
};

} // namespace

Contents readDocx(Archive& archive, const QString& path)
{
    return DocxReader(archive, path).read();
}

} // namespace maximin
