#include "core/games/search/Headings.h"

#include "core/games/search/NumberBlocks.h"
#include "core/games/table/Wording.h"

#include <algorithm>

namespace maximin {

namespace {

/// Ends in the number of a page.
bool isContentsEntry(QStringView line)
{
    static const QRegularExpression leader(R"((?:\.\h?\.\h?\.|…|\t)\s*\d+\s*$)");
    return leader.match(line.right(20)).hasMatch();
}

/// Empty if the line is no heading.
QString titleInLine(QStringView line)
{
    static const QRegularExpression lead(R"(^[\s#*"|;,]*+(?:[-=—–]{2,}+\h*+)?(?:\d[\d.]*+\)?\h++(?=\p{Lu}))?)");
    static const QRegularExpression rest(
        R"(^(?:[\s.:;,)*"|#=—–-]*+$|\h*+[.:)—–-]+[\h*]*+[\p{L}(«\[{]|[\h;,|]++[\p{Lu}(«\[{]))");
    static const QRegularExpression numberSign(R"(^\s*(?|(№\h*\d+[.)]?)\s*$|(№\h*\d+)\.\h+\p{Lu}))");
    static const QRegularExpression titleEnd(R"([\s.:]*[\t;|\[{]|,,|(?<=\p{Ll}{2})[.:]\h(?![^(]*\))|[\s.:,*"#=—–-]*$)");
    // Most lines of a long file are numbers.
    const QStringView start = line.left(20);
    const auto isLetter = [](QChar each) { return each.isLetter() || each == u'№'; };
    if (std::count_if(start.begin(), start.end(), isLetter) < (start.contains(u'№') ? 1 : 3) &&
        !line.startsWith(u"  ") && !line.startsWith(u'\t'))
        return {};
    if (const auto numbered = numberSign.match(line); numbered.hasMatch())
        return numbered.captured(1).simplified();

    // A comment is no prose, so any words may follow its heading.
    const bool isComment = line.trimmed().startsWith(u'#');
    line = line.mid(lead.match(line).capturedLength());
    const auto match = headingPattern().match(line.left(40), 0, QRegularExpression::NormalMatch,
                                              QRegularExpression::AnchorAtOffsetMatchOption);
    if (!match.hasMatch())
        return {};
    const QStringView after = line.mid(match.capturedEnd()).left(400);
    if (!(isComment || rest.match(after).hasMatch()) || isContentsEntry(after) ||
        (isRowOfNumbers(after) && !after.contains(u'[') && !after.contains(u'{')))
        return {};
    // Several in a row name the columns of a table.
    if (const auto other = headingPattern().match(after); other.hasMatch() && other.captured(1) == match.captured(1))
        return {};
    const qsizetype length = match.capturedEnd() + titleEnd.match(after).capturedStart();
    constexpr int longestName = 60;
    const bool isSentence = after.trimmed().endsWith(u'.') && after.count(u' ') >= 3;
    const bool isName = length <= longestName && !isSentence && !after.contains(u'=') &&
                        (length == match.capturedEnd() || !after.trimmed().endsWith(u':'));
    return line.left(isName ? length : match.capturedEnd()).toString().simplified();
}

/// In our reports each task is "2 Title", and the first part of each has the same name.
std::vector<HeadedPart> tasksOfReport(const Contents& contents)
{
    static const QRegularExpression numbered(R"(^\s*(\d{1,3})(?:\.(\d{1,2}))?\h+(\S.*))");
    constexpr int longestLine = 240;
    const auto matchAt = [&](std::size_t line) {
        const bool may =
            line < contents.size() && contents[line].text.size() < longestLine && !isContentsEntry(contents[line].text);
        return may ? numbered.match(contents[line].text) : QRegularExpressionMatch();
    };
    std::vector<HeadedPart> sections;
    QString firstPart;
    for (std::size_t line = 1; line < contents.size(); ++line) {
        if (!QStringView(contents[line].text).left(8).contains(u".1"))
            continue;
        const QRegularExpressionMatch part = matchAt(line);
        if (part.capturedView(2) != u"1" || part.capturedView(1).toInt() != std::ssize(sections) + 1 ||
            matchAt(line + 1).hasCaptured(2))
            continue;
        if (!firstPart.isEmpty() && part.captured(3) != firstPart)
            return {};
        // A long title takes a second line.
        for (std::size_t back = 1; back <= std::min<std::size_t>(line, 3); ++back) {
            const QRegularExpressionMatch task = matchAt(line - back);
            if (task.capturedView(1) == part.capturedView(1) && !task.hasCaptured(2)) {
                sections.push_back({task.captured(3).simplified(), line - back, 0, true});
                firstPart = part.captured(3);
                break;
            }
        }
    }
    return sections.size() > 1 ? sections : std::vector<HeadedPart>();
}

std::vector<HeadedPart> headedSections(const Contents& contents)
{
    static const QStringList outerWords{"вариант", "вар.", "вар", "variant", "билет"};
    static const QRegularExpression variable(R"(^\h*[a-z]+\d)"); // As game1
    std::vector<HeadedPart> sections;
    QString outer;
    for (std::size_t line = 0; line < contents.size(); ++line) {
        const QString& sheet = contents[line].place.sheet;
        const bool isVariable = contents[line].kind == ContentKind::Listing && contents[line].text.contains(variable);
        QString title = isVariable ? QString() : titleInLine(contents[line].text);
        if (title.isEmpty() && !sheet.isEmpty() && (line == 0 || contents[line - 1].table != contents[line].table))
            title = titleInLine(sheet);
        if (title.isEmpty())
            continue;
        const bool isOuter = outerWords.contains(headingPattern().match(title).captured(1).toLower());
        sections.push_back({isOuter || outer.isEmpty() ? title : outer + ". " + title, line});
        outer = isOuter ? title : outer;
    }
    return sections;
}

} // namespace

const QRegularExpression& headingPattern()
{
    static const QRegularExpression pattern(
        R"((?<![\p{L}\d])(?|()" + headingWords() +
            R"()\h*+(?:№|No\.?|N|#)?\h*+(?:\d{1,4}+(?:\.\d{1,3}+)*+|(?-i:[IVX]{1,5}+))(?![\p{L}\d×/]| ?[×xх] ?\d)|\d{1,3}(?:-?й)? (вариант)(?!\p{L}|\h*+\d)))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

std::vector<HeadedPart> sectionsOf(const Contents& contents)
{
    std::vector<HeadedPart> sections = tasksOfReport(contents);
    if (sections.empty())
        sections = headedSections(contents);
    if (sections.empty() || sections.front().firstLine > 0)
        sections.insert(sections.begin(), HeadedPart());
    for (std::size_t k = 0; k < sections.size(); ++k)
        sections[k].endLine = k + 1 < sections.size() ? sections[k + 1].firstLine : contents.size();
    return sections;
}

} // namespace maximin
