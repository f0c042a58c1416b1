#include "core/documents/office/Readers.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

/// Each function reads the element that has just started. The archive limits their depth.
class OdtReader {
public:
    OdtReader(Archive& archive, ContentsBuilder& builder)
        : archive_(archive), part_(archive, "content.xml"), builder_(builder)
    {
    }

    void read()
    {
        if (archive_.has("styles.xml")) {
            for (XmlPart named(archive_, "styles.xml"); named.nextWithin(0);) {
                styles_.note(named);
                if (named.starts(u"outline-level-style") && named.attribute(u"level") == u"1" &&
                    named.attribute(u"num-format") == u"1")
                    headingPrefix_ = named.attribute(u"num-prefix").left(100).toString();
            }
        }
        while (part_.nextWithin(0)) {
            if (part_.starts(u"body"))
                readChildren({}, false);
            else
                styles_.note(part_);
        }
    }

private:
    [[nodiscard]] int countIn(QStringView attribute) const
    {
        constexpr int most = 2000;
        return std::clamp(part_.attribute(attribute).toInt(), 1, most);
    }

    void readChildren(const TextStyle& style, bool holdsText)
    {
        for (const int element = part_.depth(); part_.nextTokenWithin(element);) {
            if (!part_.started().isEmpty())
                readElement(style);
            else if (holdsText && !part_.characters().isEmpty())
                builder_.addRun(part_.characters(), style);
        }
    }

    /// An element that is not named here is entered.
    void readElement(const TextStyle& outer)
    {
        static const QSet<QStringView> unseen{u"annotation", u"note",   u"tracked-changes", u"covered-table-cell",
                                              u"desc",       u"number", u"title",           u"table-of-content-source"};
        const TextStyle style = styles_.of(part_).over(outer);
        if (style.hidden == true || unseen.contains(part_.started()) || part_.attribute(u"display") == u"none") {
            part_.skip();
        } else if (part_.starts(u"p") || part_.starts(u"h")) {
            if (part_.starts(u"h") && headingPrefix_ && part_.attribute(u"is-list-header") != u"true")
                numberHeading();
            builder_.setKind(part_.starts(u"h") ? ContentKind::Heading : style.kind.value_or(ContentKind::Paragraph));
            readChildren(style, true);
            builder_.endParagraph(true);
            builder_.setKind(ContentKind::Paragraph);
        } else if (part_.starts(u"list") || part_.starts(u"span")) {
            readChildren(style, part_.starts(u"span"));
        } else if (part_.starts(u"list-item") && style.dashed == true) {
            builder_.addDash();
        } else if (part_.starts(u"s")) {
            builder_.addText(QString(countIn(u"c"), u' '));
        } else if (part_.starts(u"tab")) {
            builder_.addText(u"\t");
        } else if (part_.starts(u"line-break")) {
            builder_.endParagraph();
        } else if (part_.starts(u"frame")) {
            readFrame();
        } else if (part_.starts(u"table")) {
            builder_.startTable();
            readChildren({}, false);
            builder_.endTable();
        } else if (part_.starts(u"table-row")) {
            const int count = countIn(u"number-rows-repeated");
            builder_.startRow();
            readChildren({}, false);
            builder_.repeatRow(count);
        } else if (part_.starts(u"table-cell")) {
            const int count = countIn(u"number-columns-repeated");
            builder_.startCell({countIn(u"number-columns-spanned"), countIn(u"number-rows-spanned")});
            readChildren({}, false);
            builder_.repeatCell(count);
        }
    }

    /// The file does not hold the numbers of its headings, and the first two levels may tell its tasks apart.
    void numberHeading()
    {
        const int level = countIn(u"outline-level");
        if (level == 1) {
            subsection_ = 0;
            builder_.addText(QString(*headingPrefix_ + QString::number(++section_) + u' '));
        } else if (level == 2) {
            builder_.addText(QString("%1.%2 ").arg(section_).arg(++subsection_));
        }
    }

    /// A frame holds an equation and then a picture of it, or a picture alone, or text.
    void readFrame()
    {
        bool shown = false;
        for (const int frame = part_.depth(); part_.nextWithin(frame);) {
            if (part_.starts(u"text-box")) {
                builder_.endParagraph();
                readChildren({}, false);
                shown = true;
            } else if (part_.starts(u"math")) {
                builder_.addEquation(linearText(readMathNode(part_)));
                shown = true;
            } else if (part_.starts(u"object") && !part_.attribute(u"href").isEmpty()) {
                shown = readEquation(QDir::cleanPath(part_.attribute(u"href").toString() + "/content.xml"));
            }
        }
        if (!shown)
            builder_.addPicture();
    }

    bool readEquation(const QString& path)
    {
        if (!archive_.has(path))
            return false;
        XmlPart object(archive_, path);
        if (!object.nextWithin(0) || !object.starts(u"math"))
            return false;
        builder_.addEquation(linearText(readMathNode(object)));
        return true;
    }

    Archive& archive_;
    XmlPart part_;
    ContentsBuilder& builder_;
    TextStyles styles_;
    std::optional<QString> headingPrefix_; ///< Set if headings are numbered
    int section_ = 0;
    int subsection_ = 0;
};

} // namespace

void addOdt(Archive& archive, ContentsBuilder& builder)
{
    OdtReader(archive, builder).read();
}

} // namespace maximin
