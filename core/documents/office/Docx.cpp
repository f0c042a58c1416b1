#include "core/documents/office/Readers.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <utility>

namespace maximin {

namespace {

int countIn(const XmlPart& part)
{
    constexpr int mostColumns = 2000;
    return std::clamp(part.attribute(u"val").toInt(), 0, mostColumns);
}

/// The numbers that Word puts before headings and the items of lists. The text of a document does not hold them.
class WordNumbering {
public:
    void read(XmlPart part)
    {
        constexpr int mostLists = 10'000;
        constexpr int longestPattern = 100;
        QHash<int, List> designs;
        List* open = nullptr;
        int level = 0;
        while (part.nextWithin(0) && designs.size() + lists_.size() < mostLists) {
            const QStringView value = part.attribute(u"val");
            if (part.starts(u"abstractNum"))
                open = &designs[part.attribute(u"abstractNumId").toInt()];
            else if (part.starts(u"num"))
                open = &lists_[part.attribute(u"numId").toInt()];
            else if (!open)
                continue;
            else if (part.starts(u"abstractNumId"))
                *open = designs.value(value.toInt());
            else if (part.starts(u"lvl") || part.starts(u"lvlOverride"))
                level = std::clamp(part.attribute(u"ilvl").toInt(), 0, levels - 1);
            else if (part.starts(u"start") || part.starts(u"startOverride"))
                (*open)[level].start = value.toShort();
            else if (part.starts(u"numFmt"))
                (*open)[level].format = value.toString();
            else if (part.starts(u"lvlText"))
                (*open)[level].pattern = value.left(longestPattern).toString();
        }
    }

    /// Counts a paragraph, and gives its number as it shows: "2.1", "Вариант 3", "б)", or a dash.
    QString next(const TextStyle& paragraph)
    {
        const auto list = lists_.find(paragraph.list.value_or(-1));
        if (list == lists_.end())
            return {};
        const int level = std::clamp(paragraph.level.value_or(0), 0, levels - 1);
        QString number = (*list)[level].pattern;
        if ((*list)[level].format == u"bullet")
            return isDashBullet(number) ? number : QString();

        ++(*list)[level].count;
        for (int k = 0; k < levels; ++k) {
            Level& each = (*list)[k];
            each.count = k > level ? 0 : std::max(each.count, 1);
            number.replace(u'%' + QString::number(k + 1), spelled(each.start + each.count - 1, each.format));
        }
        return number;
    }

private:
    static constexpr int levels = 9;
    struct Level {
        QString pattern;
        QString format;
        int start = 1;
        int count = 0;
    };
    using List = std::array<Level, levels>;

    static QString spelled(int number, const QString& format)
    {
        if (format == u"none")
            return {};
        const QString letters = format.startsWith(u"russian") ? "абвгдежзиклмнопрстуфхцчшщыэюя"
                                : format.endsWith(u"Letter") ? "abcdefghijklmnopqrstuvwxyz"
                                                             : "";
        return number >= 1 && number <= letters.size() ? letters.mid(number - 1, 1) : QString::number(number);
    }

    QHash<int, List> lists_;
};

/// Each function reads the element that has just started. The archive limits their depth.
class DocxReader {
public:
    DocxReader(Archive& archive, const QString& path, ContentsBuilder& builder)
        : part_(archive, path), builder_(builder)
    {
        for (const Relation& relation : readRelations(archive, path)) {
            if (relation.type == u"styles" && archive.has(relation.path)) {
                for (XmlPart part(archive, relation.path); part.nextWithin(0);)
                    styles_.note(part);
            } else if (relation.type == u"numbering" && archive.has(relation.path)) {
                numbering_.read({archive, relation.path});
            }
        }
    }

    void readChildren()
    {
        for (const int element = part_.depth(); part_.nextWithin(element);)
            readElement();
    }

private:
    /// An element that is not named here is entered.
    void readElement()
    {
        if (part_.starts(u"r")) {
            readRun();
        } else if (part_.starts(u"p")) {
            const QScopedValueRollback outer(paragraph_, TextStyle());
            readChildren();
            builder_.endParagraph(true);
            builder_.setKind(ContentKind::Paragraph);
        } else if (part_.starts(u"fldSimple")) {
            builder_.addEquation(textOfField(part_.attribute(u"instr").toString()));
        } else if (part_.starts(u"pPr")) {
            readParagraphSettings();
        } else if (part_.starts(u"tc")) {
            builder_.startCell();
            readChildren();
        } else if (part_.starts(u"gridSpan")) {
            builder_.widenCell(std::max(1, countIn(part_)));
        } else if (part_.starts(u"vMerge") && part_.attribute(u"val") != u"restart") {
            builder_.joinCellAbove();
        } else if (part_.starts(u"tr")) {
            readRow();
        } else if (part_.starts(u"tbl")) {
            builder_.startTable();
            readChildren();
            builder_.endTable();
        } else if (part_.starts(u"oMath")) {
            builder_.addEquation(linearText(readMathNode(part_)));
            if (inDisplay_)
                builder_.endParagraph();
        } else if (part_.starts(u"oMathPara")) {
            const QScopedValueRollback displayed(inDisplay_, true);
            readChildren();
        } else if (part_.starts(u"del") || part_.starts(u"moveFrom") || part_.starts(u"Fallback") ||
                   part_.starts(u"tcPrChange")) {
            part_.skip();
        }
    }

    void readParagraphSettings()
    {
        QString style;
        TextStyle own;
        for (const int settings = part_.depth(); part_.nextWithin(settings);) {
            if (part_.starts(u"pStyle"))
                style = part_.attribute(u"val").toString();
            else if (part_.starts(u"pPrChange") || part_.starts(u"rPr"))
                part_.skip();
            else
                own.note(part_);
        }
        paragraph_ = own.over(styles_.named(style));
        builder_.setKind(paragraph_.kind.value_or(ContentKind::Paragraph));
        if (const QString number = numbering_.next(paragraph_); isDashBullet(number))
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
        builder_.startRow();
        bool isDeleted = false;
        int skipped = 0;
        for (const int row = part_.depth(); part_.nextWithin(row);) {
            if (part_.starts(u"gridBefore")) {
                skipped = countIn(part_);
            } else if (part_.starts(u"del") && part_.depth() == row + 2) {
                isDeleted = true;
            } else if (part_.starts(u"tc") && !isDeleted) {
                if (skipped > 0)
                    builder_.startCell({std::exchange(skipped, 0), 1});
                readElement();
            }
        }
    }

    TextStyles styles_;
    TextStyle paragraph_;
    QString field_;          ///< The code of the open field
    bool inDisplay_ = false; ///< Where each equation has a line of its own
    WordNumbering numbering_;
    XmlPart part_;
    ContentsBuilder& builder_;
};

} // namespace

void addDocx(Archive& archive, const QString& path, ContentsBuilder& builder)
{
    DocxReader(archive, path, builder).readChildren();
}

} // namespace maximin
