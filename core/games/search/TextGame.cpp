#include "core/games/search/OneGame.h"

#include "core/games/Pair.h"
#include "core/games/notation/Notations.h"
#include "core/games/table/GridReader.h"
#include "core/games/text/Splitting.h"

#include <QRegularExpression>

namespace maximin {

namespace {

/// Unicode's pieces, and those of the Symbol font.
const QString piece = R"([\x{239b}-\x{23ad}\x{f8eb}-\x{f8fe}\x{f0e6}-\x{f0fe}‖])";

ReadOptions withoutSizeLine(ReadOptions options)
{
    options.sizeLine = false;
    return options;
}

GameReading readTextTable(const QString& text, const ReadOptions& options)
{
    return gridOfText(text).and_then([&](Grid grid) { return readGrid(std::move(grid), options); });
}

} // namespace

QString withoutTallBrackets(QString line)
{
    static const QRegularExpression around(
        QString(
            R"(^\h*+(?:\p{Lu}\w{0,2}\h*=(?=(?:\h|%1)*+(?:[.,]?$|[-−–]?\d[^=()\[\]{};]*$)))?(?:\h*+%1)*+\h*+|(?:\h*+%1)++\h*+[.,;]?\h*+$)")
            .arg(piece));
    // Spaces also take the place of tabs, which would make empty cells.
    for (const QRegularExpressionMatch& match : around.globalMatch(QString(line))) {
        if (!match.capturedView().trimmed().isEmpty())
            line.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    }
    return line.trimmed() == u"." || line.trimmed() == u"," ? QString() : line;
}

GameReading readTextGame(const QString& text, const ReadOptions& options)
{
    static const QRegularExpression anyPiece(piece);
    static const QRegularExpression anyPair(R"(\d\.?\h*[,;]\h*[-−–]?\.?\d)");
    static const QRegularExpression lineBreak(R"(\R)");
    constexpr qsizetype longestTyped = 1 << 22;
    static const QRegularExpression printedRows(R"(\A\s*+(?:\[[^\[\];\n]++\]\h*+(?:\R\s*+|\z)){2,}+\z)");
    static const QRegularExpression bracket(R"([\[\]])");
    // A program prints each row as a list of its own.
    if (text.size() <= longestTyped && text.contains(printedRows))
        return readTextGame(QString(text).replace(bracket, " "), withoutSizeLine(options));
    auto notation = readNotation(text);
    if (!notation && text.size() <= longestTyped && text.contains(anyPiece)) {
        QStringList lines = text.split(lineBreak);
        std::ranges::transform(lines, lines.begin(), withoutTallBrackets);
        return readTextTable(lines.join(u'\n'), options);
    }
    GameReading game = notation ? std::move(*notation) : readTextTable(text, options);
    if ((game && !options.barePairs) || text.size() > longestTyped || !text.contains(anyPair))
        return game;
    const auto readWithSizeLine = [&](bool sizeLine) {
        return readPairs(text.split(lineBreak), options, [&](const QStringList& lines) {
            const QString firsts = lines.join(u'\n');
            auto inNotation = readNotation(firsts);
            return inNotation ? std::move(*inNotation) : readTextTable(firsts, {sizeLine, options.margins});
        });
    };
    const auto pairs = readWithSizeLine(false);
    if (const auto sized = pairs && *pairs ? std::nullopt : readWithSizeLine(true); sized && *sized)
        return *sized;
    return game && !(pairs && *pairs) ? game : pairs.value_or(game);
}

GameReading readTextGame(ContentLines lines, const ReadOptions& options)
{
    QString text;
    for (const ContentLine& line : lines)
        text += line.text + u'\n';
    const auto placeOf = [&](int line) { return lines[std::clamp<std::size_t>(line, 1, lines.size()) - 1].place; };
    GameReading game = readTextGame(text, options);
    // Among other things on a page, "1 2" over one row is not the size of a game.
    if (game && !options.sizeLine && game->project.task().problem.game().rows() == 1 &&
        std::ranges::count(game->notices, ReadNotice::Kind::SizeLineAssumed, &ReadNotice::kind) > 0)
        game = readTextGame(text, withoutSizeLine(options));
    if (game) {
        for (ReadNotice& notice : game->notices) {
            notice.line = placeOf(notice.line).line;
            if (notice.fault)
                notice.fault->place.line = placeOf(notice.fault->place.line).line;
        }
    } else {
        const int column = game.error().place.column;
        game.error().place = placeOf(game.error().place.line);
        game.error().place.column = column;
    }
    return game;
}

} // namespace maximin
