#include "core/documents/text/Lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace maximin {

namespace {

bool bordersCell(QChar character)
{
    return character.isSpace() || QStringView(u";,|").contains(character);
}

/// Not the # of "Plan #1", of a corner cell or of a spreadsheet's #DIV/0!.
bool startsComment(QStringView text, qsizetype at)
{
    static const QRegularExpression cell(R"(^#(?:[\p{Lu}/0]+[!?]|N/A|Н/Д|#*[;,|\t]|##+$))");
    const QStringView before = text.left(at).trimmed();
    if (!before.isEmpty() && (!text[at - 1].isSpace() || before.back().isLetter()))
        return false;
    QStringView ahead = text.mid(at, 16);
    const auto end = std::find_if(ahead.begin(), ahead.end(), [](QChar each) { return endsLine(each.unicode()); });
    ahead.truncate(end - ahead.begin());
    return !cell.match(ahead).hasMatch() || (before.isEmpty() && ahead.count(u'#') == ahead.size());
}

/// Also the rule under a Markdown header, and a code fence.
bool isBlankOrRule(QStringView line)
{
    const auto madeOf = [&](QStringView marks) {
        return std::all_of(line.begin(), line.end(),
                           [&](QChar each) { return each.isSpace() || marks.contains(each); });
    };
    if (madeOf(u";,|\"=_`*─│┼┌┐└┘├┤┬┴"))
        return true;
    return madeOf(u"-=+|:") && (line.contains(u"---") || (line.contains(u'|') && !line.contains(u" - ")));
}

} // namespace

bool startsWithNumberSign(QStringView text)
{
    const auto first =
        std::find_if_not(text.begin(), text.end(), [](QChar each) { return each == u' ' || each == u'\t'; });
    return text.end() - first >= 2 && first[0] == u'#' && first[1].isDigit();
}

qsizetype closingQuote(QStringView text, qsizetype at)
{
    if (text[at] != u'"' || (at > 0 && !bordersCell(text[at - 1])))
        return -1;
    for (qsizetype end = text.indexOf(u'"', at + 1); end >= 0; end = text.indexOf(u'"', end + 2)) {
        if (end + 1 == text.size() || bordersCell(text[end + 1]))
            return end;
        if (text[end + 1] != u'"')
            break;
    }
    return -1;
}

TextLine LineReader::takeLine()
{
    const char16_t* const characters = rest_.utf16();
    const qsizetype size = rest_.size();
    qsizetype comment = -1;
    qsizetype quotedUntil = -1;
    const int number = number_;
    const bool numbered = numbered_ == Numbered::Kept && startsWithNumberSign(rest_);
    qsizetype at = 0;
    for (; at < size; ++at) {
        if (endsLine(characters[at])) {
            if (at > quotedUntil)
                break;
            number_ += rest_.mid(at).startsWith(u"\r\n") ? 0 : 1;
        } else if (comment < 0 && at > quotedUntil) {
            if (characters[at] == u'"')
                quotedUntil = closingQuote(rest_, at);
            else if (characters[at] == u'#' && !(numbered && startsWithNumberSign(rest_.mid(at))) &&
                     startsComment(rest_, at))
                comment = at;
        }
    }
    const TextLine line{rest_.left(comment < 0 ? at : comment), number};
    rest_ = rest_.mid(std::min(size, at + (rest_.mid(at).startsWith(u"\r\n") ? 2 : 1)));
    ++number_;
    return line;
}

std::optional<TextLine> LineReader::next()
{
    while (!rest_.isEmpty()) {
        if (const TextLine line = takeLine(); !isBlankOrRule(line.text))
            return line;
    }
    return std::nullopt;
}

} // namespace maximin
