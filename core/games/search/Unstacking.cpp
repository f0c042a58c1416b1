#include "core/documents/NumberReader.h"
#include "core/games/search/Headings.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/OneGame.h"
#include "core/games/table/Wording.h"

#include <algorithm>
#include <cmath>

namespace maximin {

namespace {

// Lines are measured in cells between a separator, in characters if that is a space, or in points of a printed page.

std::vector<Reach> filledIn(QChar separator, const ContentLine& line)
{
    if (!line.extents.empty())
        return line.extents;
    std::vector<Reach> extents;
    float at = 0;
    for (const QStringView cell : QStringView(line.text).tokenize(separator)) {
        const float width = separator == u' ' ? static_cast<float>(cell.size()) : 1;
        if (!cell.trimmed().isEmpty())
            extents.push_back({at, at + width});
        at += separator == u' ' ? width + 1 : 1;
    }
    return extents;
}

Reach extentOf(QChar separator, const ContentLine& line, const QRegularExpressionMatch& match)
{
    if (separator == u' ')
        return {static_cast<float>(match.capturedStart()), static_cast<float>(match.capturedEnd())};
    const qsizetype cell = line.text.left(match.capturedStart()).count(separator);
    return cell < std::ssize(line.extents) ? line.extents[cell]
                                           : Reach{static_cast<float>(cell), static_cast<float>(cell + 1)};
}

ContentLine partOf(QChar separator, const ContentLine& line, float left, float right)
{
    const auto indexOf = [&](float place) {
        if (line.extents.empty())
            return static_cast<int>(std::min<float>(std::ceil(place), static_cast<float>(line.text.size() + 1)));
        return static_cast<int>(std::ranges::count_if(line.extents, [&](Reach each) { return each.left < place; }));
    };
    const int first = indexOf(left);
    const int end = indexOf(right);
    if (first >= end)
        return {{}, line.place, line.table};
    if (separator == u' ')
        return {QString(first, u' ') + line.text.mid(first, end - first), line.place};
    if (separator == u'\t')
        return cellsOf(line, first, end);
    return {line.text.section(separator, first, end - 1), line.place};
}

/// The widest empty stripe between the middles of two headings, and of equal ones the nearest to the second.
float cutBetween(Reach one, Reach other, const std::vector<Reach>& filled)
{
    float cut = other.left;
    float widest = 0;
    float reached = filled.empty() ? 0 : filled.front().right;
    for (const Reach& each : filled) {
        const float width = each.left - reached;
        const float middle = (each.left + reached) / 2;
        if (width > 0 && each.left > (one.left + one.right) / 2 && reached < (other.left + other.right) / 2 &&
            (width > widest || (width == widest && std::abs(middle - other.left) < std::abs(cut - other.left)))) {
            widest = width;
            cut = middle;
        }
        reached = std::max(reached, each.right);
    }
    return cut;
}

/// Takes the first lines of a table or a text if they are a row of headings over several games, and returns their
/// count. After 0, what it has added to `result` is void.
std::size_t takeSideBySide(ContentLines lines, Contents& result)
{
    constexpr int mostHeadings = 50;
    static const QRegularExpression filler(R"(^[\s;,|.:"#*]*$)");
    const ContentLine& head = lines.front();
    // A row of a large game is not searched to its end.
    if (head.text.size() > 1000 && !readsAsWords(head.text))
        return 0;
    std::vector<QRegularExpressionMatch> headings;
    static const QRegularExpression numberSign(R"(№\h*\d+)");
    const QRegularExpression& pattern =
        head.text.contains(u'№') && !head.text.contains(headingPattern()) ? numberSign : headingPattern();
    for (auto each = pattern.globalMatch(head.text); each.hasNext() && headings.size() < mostHeadings;)
        headings.push_back(each.next());
    if (headings.size() < 2 || !QString(head.text).remove(pattern).contains(filler))
        return 0;

    const QString between =
        head.text.mid(headings[0].capturedEnd(), headings[1].capturedStart() - headings[0].capturedEnd());
    const QStringView marks = u"\t;|,";
    const auto mark = std::find_if(marks.begin(), marks.end(), [&](QChar each) { return between.contains(each); });
    const QChar separator = mark == marks.end() ? u' ' : *mark;
    std::vector<Reach> filled;
    std::size_t end = 1;
    for (std::size_t line = 1; line < lines.size() && !lines[line].text.contains(pattern); ++line) {
        if (isRowOfNumbers(lines[line].text)) {
            std::ranges::copy(filledIn(separator, lines[line]), std::back_inserter(filled));
            end = line + 1;
        }
    }
    std::ranges::sort(filled, {}, &Reach::left);

    float left = 0;
    for (std::size_t k = 0; k < headings.size(); ++k) {
        const float right = k + 1 == headings.size() ? std::numeric_limits<float>::max()
                                                     : cutBetween(extentOf(separator, head, headings[k]),
                                                                  extentOf(separator, head, headings[k + 1]), filled);
        result.push_back({headings[k].captured(), head.place});
        bool holdsGame = false;
        for (const ContentLine& line : lines.subspan(1, end - 1)) {
            if (ContentLine part = partOf(separator, line, left, right); !part.text.trimmed().isEmpty()) {
                holdsGame = holdsGame || (isRowOfNumbers(part.text) && !hasNumberForm(part.text));
                result.push_back(std::move(part));
            }
        }
        if (!holdsGame)
            return 0;
        left = right;
    }
    return end;
}

/// The same for a table whose first column has a heading, or the number of a variant, beside the first row of each
/// game.
std::size_t takeFirstColumn(ContentLines lines, Contents& result)
{
    static const QRegularExpression header(R"(^(?:№ ?|номер )?(?:(вар)|variant)\D{0,8}$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (lines.front().table == 0)
        return 0;
    const auto firstCell = [&](std::size_t line) { return lines[line].cell(0).toString(); };
    const QRegularExpressionMatch named = header.match(firstCell(0));
    const auto headingAt = [&](std::size_t line) {
        const QString cell = firstCell(line);
        if (named.hasMatch() && cell.toDouble() >= 1)
            return (named.hasCaptured(1) ? "Вариант " : "Variant ") + cell;
        return cell.contains(headingPattern()) ? cell : QString();
    };

    int games = 0;
    std::size_t line = named.hasMatch() ? 1 : 0;
    for (; line < lines.size() && (games > 0 || !firstCell(line).isEmpty()); ++line) {
        if (!firstCell(line).isEmpty()) {
            const QString heading = headingAt(line);
            if (heading.isEmpty() || !isRowOfNumbers(cellsOf(lines[line].text, 1, pastLastCell)) ||
                line + 1 == lines.size() || !firstCell(line + 1).isEmpty())
                break;
            result.push_back({heading, lines[line].place});
            ++games;
        }
        result.push_back(cellsOf(lines[line], 1, pastLastCell));
    }
    return games < 2 ? 0 : line;
}

/// The same for a table with a game in each row, under the headings a11, a12, …
std::size_t takeGamePerRow(ContentLines lines, Contents& result)
{
    static const QRegularExpression entry(R"(^\p{L}_?\{?([1-9]),?([1-9])\}?$)");
    const ContentLine& head = lines.front();
    const int entries = head.text.size() < 1000 ? head.cellCount() - 1 : 0;
    const int columns = entries < 4 ? 0 : entry.match(head.cell(entries)).capturedView(2).toInt();
    if (columns < 2 || entries == columns)
        return 0;
    for (int k = 0; k < entries; ++k) {
        const auto match = entry.match(head.cell(k + 1));
        if (match.capturedView(1).toInt() != k / columns + 1 || match.capturedView(2).toInt() != k % columns + 1)
            return 0;
    }
    const QString corner = head.cell(0).toString();
    const QString word = headingPattern().match(corner + " 1").capturedStart() == 0 ? corner : QString("№");
    std::size_t line = 1;
    for (; line < lines.size() && lines[line].cell(0).toInt() > 0; ++line) {
        result.push_back({word + u' ' + lines[line].cell(0).toString(), lines[line].place});
        for (int first = 1; first < entries; first += columns) {
            result.push_back(cellsOf(lines[line], first, first + columns));
            result.back().kind = ContentKind::MatrixRow;
        }
    }
    return line > 1 ? line : 0;
}

} // namespace

Contents unstacked(Contents contents)
{
    Contents result;
    result.reserve(contents.size());
    for (std::size_t line = 0, end = 0; line < contents.size();) {
        while (end < contents.size() && contents[end].table == contents[line].table)
            ++end;
        const std::size_t kept = result.size();
        std::size_t taken = 0;
        for (const auto take : {takeSideBySide, takeGamePerRow, takeFirstColumn}) {
            if ((taken = take(ContentLines(contents).subspan(line, end - line), result)) > 0)
                break;
            result.resize(kept);
        }
        if (taken == 0)
            result.push_back(std::move(contents[line]));
        line += std::max<std::size_t>(taken, 1);
    }
    return result;
}

} // namespace maximin
