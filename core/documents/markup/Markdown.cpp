#include "core/documents/office/Readers.h"

#include <QHash>

namespace maximin {

namespace {

/// Keeps each line of prose apart, as it is typed, since it may be a row of numbers.
class MarkdownReader {
public:
    MarkdownReader(QStringView text, int line, ContentsBuilder& builder, const Watch& watch)
        : text_(text), builder_(builder), watch_(watch), line_(line)
    {
    }

    void read()
    {
        static const QRegularExpression fence(R"(^\h*+(`{3,}+|~{3,}+)\h*+(\w*+)[^`]*+$)");
        static const QRegularExpression heading(R"(^ {0,3}#{1,6}\h+)");
        static const QRegularExpression rule(R"(^(?=.*\|)(?=.*-)[-|:\h]++$)");
        while (at_ < text_.size()) {
            const qsizetype start = at_;
            const QStringView line = lineAt(at_);
            builder_.setLine(line_);
            if (const auto opening = fence.match(line); opening.hasMatch()) {
                readFenced(opening.capturedView(1), opening.capturedView(2) == u"math");
            } else if (line.contains(u'|') && rule.match(lineAt(at_ + line.size() + 1)).hasMatch()) {
                readTable();
            } else {
                const qsizetype marks = heading.match(line).capturedLength();
                builder_.setKind(marks > 0 ? ContentKind::Heading : ContentKind::Paragraph);
                at_ = addInline(text_, at_ + marks);
                builder_.endParagraph();
                builder_.setKind(ContentKind::Paragraph);
            }
            at_ = std::min(at_, text_.size());
            line_ += static_cast<int>(text_.mid(start, at_ - start).count(u'\n'));
        }
    }

private:
    [[nodiscard]] QStringView lineAt(qsizetype at) const
    {
        const qsizetype end = text_.indexOf(u'\n', at);
        return text_.mid(at, end < 0 ? -1 : end - at);
    }

    void passLine() { at_ += lineAt(at_).size() + 1; }

    void readFenced(QStringView fence, bool isFormula)
    {
        passLine();
        const qsizetype first = at_;
        while (at_ < text_.size() && !lineAt(at_).trimmed().startsWith(fence))
            passLine();
        if (isFormula)
            addLatex(text_.mid(first, at_ - first), line_ + 1, builder_, watch_);
        else
            addListing(text_.mid(first, at_ - first), line_ + 1, builder_);
        builder_.endParagraph();
        passLine();
    }

    void readTable()
    {
        static const QRegularExpression bar(R"((?<!\\)\|)");
        builder_.startTable();
        for (int row = 0; lineAt(at_).contains(u'|'); ++row, passLine()) {
            if (row == 1)
                continue;
            const QStringView line = lineAt(at_).trimmed();
            builder_.charge(line.size());
            builder_.startRow();
            for (const QStringView cell : line.mid(line.startsWith(u'|') ? 1 : 0).split(bar)) {
                builder_.startCell();
                addInline(cell, 0);
            }
        }
        builder_.endTable();
    }

    /// Returns the offset after the line. A formula, a comment or an HTML table may carry it over several.
    qsizetype addInline(QStringView text, qsizetype at)
    {
        static const QRegularExpression token(
            R"(\n|(?<tex>\$\$[^$]*+\$\$|\$(?=\s*+[^$\n]{0,200}\\begin)[^$]*+\$|\$[^$\n]++\$(?!\d)|)"
            R"(\\begin\{(?<name>[\w*]++)\}(?s:.*?)(?:\\end\{\k<name>\}|\z)))"
            R"(|(?<html>(?i)<table\b(?:[^<]++|(?&html)|<(?!/table))*+(?:</table>|\z)|<(?:pre|math)\b(?s:.*?)(?:</(?:pre|math)>|\z)))"
            R"(|(?<picture>!\[[^\]\n]{0,300}+\]\([^)\n]*+\)?|<img\b[^<>]*+>))"
            R"(|(?<struck>~~[^~\n]++~~|<(?:s|del|strike)>[^<]*+</\w++>)|<(?<script>su[bp])>(?<small>[^<\n]*+)</su[bp]>)"
            R"(|(?|`(?<plain>[^`\n]++)`|\\(?<plain>[!-/:-@\[-`{-~]))|&(?<entity>nbsp|minus|ndash|amp|lt|gt);)"
            R"(|(?<![\w*])(?<mark>\*{1,3}+|_{1,3}+)(?<inner>\S(?:.{0,200}?\S)??)\k<mark>(?![\w*]))"
            R"(|\[(?<link>[^\[\]\n]{1,200}+)\]\([^()\s]*+\)|<!--(?s:.*?)(?:-->|\z))"
            R"(|</?(?:br|[biuap]|em|strong|span|div|font|center|code|ins|mark|h\d|details|summary)(?:[\h/][^<>\n]*+)?>)",
            QRegularExpression::UseUnicodePropertiesOption);
        static const QHash<QString, QString> entities{{"nbsp", "\u00a0"}, {"minus", "−"}, {"ndash", "–"},
                                                      {"amp", "&"},       {"lt", "<"},    {"gt", ">"}};
        while (true) {
            watch_.check();
            const QRegularExpressionMatch match = nextMatch(token, text, at);
            builder_.addText(text.mid(at, match.hasMatch() ? match.capturedStart() - at : -1));
            at = match.hasMatch() ? match.capturedEnd() : text.size();
            const QStringView all = match.capturedView();
            if (!match.hasMatch() || all == u"\n")
                return at;
            if (match.hasCaptured(u"tex"))
                addLatex(all, line_, builder_, watch_);
            else if (match.hasCaptured(u"html"))
                addHtml(all.toString(), builder_, watch_);
            else if (match.hasCaptured(u"picture"))
                builder_.addPicture();
            else if (match.hasCaptured(u"struck"))
                builder_.addUnreadable();
            else if (match.hasCaptured(u"script"))
                builder_.addText(match.capturedView(u"small"),
                                 match.capturedView(u"script") == u"sub" ? Script::Sub : Script::Super);
            else if (match.hasCaptured(u"inner") || match.hasCaptured(u"link"))
                addInline(match.capturedView(match.hasCaptured(u"inner") ? u"inner" : u"link"), 0);
            else if (all.startsWith(u"<br"))
                builder_.endParagraph();
            else
                builder_.addText(entities.value(match.captured(u"entity"), match.captured(u"plain")));
        }
    }

    QStringView text_;
    ContentsBuilder& builder_;
    const Watch& watch_;
    int line_;
    qsizetype at_ = 0;
};

} // namespace

void addMarkdown(QStringView text, int line, ContentsBuilder& builder, const Watch& watch)
{
    MarkdownReader(text, line, builder, watch).read();
}

void addListing(QStringView text, int line, ContentsBuilder& builder)
{
    builder.setKind(ContentKind::Listing);
    for (const QStringView each : text.tokenize(u'\n')) {
        builder.setLine(line++);
        builder.addText(each);
        builder.endParagraph();
    }
    builder.setKind(ContentKind::Paragraph);
}

QString tidiedSource(QString text)
{
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    // These two would pass for the ends of a matrix.
    text.replace(matrixStart, unreadableMark).replace(matrixEnd, unreadableMark);
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QRegularExpressionMatch nextMatch(const QRegularExpression& pattern, QStringView tidied, qsizetype from)
{
    return pattern.match(tidied, from, QRegularExpression::NormalMatch,
                         QRegularExpression::DontCheckSubjectStringMatchOption);
}

} // namespace maximin
