#include "core/documents/markup/Tex.h"
#include "core/documents/office/Readers.h"

#include <QHash>

#include <utility>

namespace maximin {

namespace {

/// Follows the structure of a document. It expands no macros, and opens no other files.
class LatexReader {
public:
    LatexReader(QStringView text, int line, ContentsBuilder& builder, const Watch& watch)
        : text_(text), builder_(builder), watch_(watch), line_(line)
    {
    }

    void read()
    {
        static const QRegularExpression token(
            texGridOpening() +
            R"(|\\(begin|end)\{([\w*]++)\}(?:\[[^\]\n]{0,200}+\])?)"
            R"(|\\(chapter|(?:sub)*section|paragraph|caption|title)\*?\{((?:[^{}\n]++|\{[^{}\n]*+\})*+)\})"
            R"(|\\(includegraphics|iffalse|documentclass|item|par|newline)(?![a-zA-Z])(?:\[([^\]\n]{0,200}+)\])?)"
            R"(|\\\\(?:\[[-\d. ]+[a-z]{2}\])?|\\[^a-zA-Z\n]|%.*+\n?|\$\$?|&|\n(?:\h*+\n)*+)");
        while (at_ < text_.size()) {
            watch_.check();
            const QRegularExpressionMatch match = nextMatch(token, text_, at_);
            source_ += moveTo(match.hasMatch() ? match.capturedStart() : text_.size());
            moveTo(std::max(at_, match.capturedEnd()));
            take(match);
        }
        flush();
    }

private:
    void take(const QRegularExpressionMatch& match)
    {
        const QStringView token = match.capturedView();
        const QStringView command = match.capturedView(6);
        if (match.hasCaptured(1)) {
            readGrid(match.captured(1));
        } else if (match.hasCaptured(2)) {
            endParagraph();
            if (match.capturedView(2) == u"begin")
                begin(match.captured(3));
            else if (match.capturedView(3) == u"document")
                at_ = text_.size();
            else if (!items_.empty() && isList(match.capturedView(3)))
                items_.pop_back();
        } else if (match.hasCaptured(4)) {
            addLine(match.captured(5),
                    match.capturedView(4) == u"caption" ? ContentKind::Paragraph : ContentKind::Heading);
        } else if (command == u"documentclass") {
            readPreamble();
        } else if (command == u"iffalse") {
            skipPast(u"\\fi");
        } else if (command == u"includegraphics") {
            skipPast(u"}");
            source_ += pictureMark;
        } else if (command == u"item") {
            endParagraph();
            shown_ = (match.hasCaptured(7) ? shownTex(match.captured(7)) : nextItem()) + u' ';
            flush();
        } else if (token == u"$" || token == u"\\(" || token == u"\\)") {
            flush();
        } else if (token == u"\n" || token == u"&") {
            convert();
            shown_ += u' ';
        } else if (!command.isEmpty() || token.startsWith(u'\n') || token.startsWith(u"\\\\") || token == u"$$" ||
                   token == u"\\[" || token == u"\\]") {
            endParagraph();
        } else if (!token.startsWith(u'%')) {
            source_ += token;
        }
    }

    QStringView moveTo(qsizetype end)
    {
        const QStringView passed = text_.mid(at_, end - at_);
        line_ += static_cast<int>(passed.count(u'\n'));
        at_ = end;
        return passed;
    }

    QStringView skipPast(QStringView end)
    {
        const qsizetype found = text_.indexOf(end, at_);
        const QStringView passed = moveTo(found < 0 ? text_.size() : found);
        moveTo(std::min(at_ + end.size(), text_.size()));
        return passed;
    }

    void convert() { shown_ += shownTex(std::exchange(source_, {})); }

    /// A formula goes to the builder whole, so that it sees a factor or a power beside a matrix.
    void flush()
    {
        convert();
        builder_.addEquation(std::exchange(shown_, {}));
    }

    void endParagraph()
    {
        flush();
        builder_.endParagraph();
        builder_.setLine(line_);
    }

    void addLine(const QString& source, ContentKind kind)
    {
        endParagraph();
        builder_.setKind(kind);
        source_ = source;
        endParagraph();
        builder_.setKind(ContentKind::Paragraph);
    }

    void readPreamble()
    {
        static const QRegularExpression theorem(R"(\\newtheorem\{(\w++)\}\{([^{}]{1,100}+)\}(?!\[))");
        for (const QRegularExpressionMatch& each : theorem.globalMatch(skipPast(u"\\begin{document}")))
            theorems_[each.captured(1)] = {each.captured(2), 0};
        builder_.setLine(line_);
    }

    static bool isList(QStringView name) { return name == u"enumerate" || name == u"itemize"; }

    QString nextItem()
    {
        if (items_.empty() || items_.back() < 0)
            return {};
        const int number = items_.back()++;
        return items_.size() == 1 ? QString::number(number + 1) + u'.' : QString(QChar(u'a' + number % 26)) + u')';
    }

    void begin(const QString& name)
    {
        const QString closing = "\\end{" + name + u'}';
        if (name.startsWith(u"verbatim", Qt::CaseInsensitive) || name == u"lstlisting" || name == u"minted") {
            const int first = line_;
            addListing(skipPast(closing), first, builder_);
        } else if (name == u"comment" || name.endsWith(u"picture")) {
            skipPast(closing);
            addLine(name == u"comment" ? QString() : QString(pictureMark), ContentKind::Paragraph);
        } else if (isList(name)) {
            items_.push_back(name == u"enumerate" ? 0 : -1);
        } else if (name == u"minipage" || name == u"multicols") {
            skipPast(u"}");
        } else if (const auto theorem = theorems_.find(name); theorem != theorems_.end()) {
            addLine(theorem->first + u' ' + QString::number(++theorem->second), ContentKind::Heading);
        }
    }

    void readGrid(const QString& name)
    {
        const bool isTable = name.contains(u"tab");
        if (isTable) {
            endParagraph();
            builder_.startTable();
        } else {
            convert();
            shown_ += matrixStart;
        }
        bool startsRow = true;
        const qsizetype end = scanTexGrid(text_, at_, [&](const TexCell& cell) {
            watch_.check();
            if (!isTable) {
                shown_ += shownTex(cell.source).simplified() + (cell.endsRow ? "\n" : QString(cell.span, u'\t'));
                return builder_.charge(cell.span);
            }
            if (std::exchange(startsRow, cell.endsRow))
                builder_.startRow();
            builder_.startCell({cell.span, 1});
            // The builder limits how deeply tables nest.
            LatexReader(cell.source, line_, builder_, watch_).read();
        });
        if (end == text_.size())
            throw ReadError{ReadCause::Unclosed, builder_.placeOfLine(line_), "\\begin{" + name + u'}'};
        moveTo(end);
        skipPast(u"}");
        if (isTable)
            builder_.endTable();
        else
            shown_ += matrixEnd;
    }

    QStringView text_;
    ContentsBuilder& builder_;
    const Watch& watch_;
    int line_;
    qsizetype at_ = 0;
    QString source_;         ///< Passed, but not yet converted
    QString shown_;          ///< Converted, but not yet given to the builder
    std::vector<int> items_; ///< How many each open list has had; −1 if it has no numbers
    QHash<QString, std::pair<QString, int>> theorems_;
};

} // namespace

void addLatex(QStringView text, int line, ContentsBuilder& builder, const Watch& watch)
{
    LatexReader(text, line, builder, watch).read();
}

} // namespace maximin
