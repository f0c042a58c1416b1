#include "core/games/read/GameReader.h"

#include "core/documents/FileBytes.h"
#include "core/documents/contents/Contents.h"
#include "core/documents/html/Html.h"
#include "core/documents/text/Decoding.h"
#include "core/games/notation/Notations.h"
#include "core/games/search/DocumentGames.h"
#include "core/math/Limits.h"
#include "core/project/file/ProjectFile.h"

#include <QRegularExpression>

namespace maximin {

namespace {

auto refusal(ReadCause cause)
{
    return failure(ReadError{cause});
}

bool startsWith(QStringView text, const char* pattern)
{
    return QRegularExpression(QString("^\\s*(?:%1)").arg(pattern)).match(text.left(1000)).hasMatch();
}

/// A workbook gives the games of its first sheets even if a later one is damaged or too large.
GameReading readPacked(QByteArrayView bytes, const ReadOptions& options)
{
    auto contents = readContents(bytes);
    if (contents)
        return readDocumentGames(std::move(*contents), options, {});
    const ReadCause cause = contents.error().cause;
    if (cause == ReadCause::BrokenWorkbook || cause == ReadCause::SheetTooLarge) {
        // A lone number is no game to prefer to the damaged sheet.
        if (GameReading first = readDocumentGames(readSoundSheets(bytes), options, {});
            first && first->project.task().problem.game().cellCount() > 1) {
            first->notices.push_back({.kind = ReadNotice::Kind::PartSkipped, .fault = contents.error()});
            return first;
        }
    }
    return failure(contents.error());
}

GameReading readJson(const QString& text)
{
    auto project = readProject(text.toUtf8());
    if (project)
        return ImportedGame{std::move(*project), true};
    return readJsonMatrix(text).value_or(failure(project.error()));
}

} // namespace

Expected<ImportedGame, ReadError> readGame(QByteArrayView bytes, const ReadOptions& options)
{
    if (bytes.size() > limits::fileBytes)
        return refusal(ReadCause::TooLarge);
    if (isPacked(bytes))
        return readPacked(bytes, options);

    const auto text = decodeText(bytes);
    if (!text)
        return refusal(ReadCause::NotText);
    if (startsWith(*text, R"(\{\s*(?:["}]|$))"))
        return readJson(*text);
    if (isHtml(*text))
        return contentsOfText(*text).and_then(
            [&](Contents page) { return readDocumentGames(std::move(page), options, {}); });
    // The numbers in these would pass for a table under a title.
    if (startsWith(*text, R"((?!NFG\s+1\s+[RD]\b)[NE]FG \d|<[?!]|<html|<table|\{\\rtf|%PDF)"))
        return refusal(ReadCause::UnknownForm);
    return readTextGames(*text, options, {});
}

Expected<ImportedGame, ReadError> readGameFrom(QIODevice& device, const ReadOptions& options)
{
    return readBytesFrom(device).and_then([&](const QByteArray& bytes) { return readGame(bytes, options); });
}

Expected<ImportedGame, ReadError> readGameFile(const QString& path, const ReadOptions& options)
{
    return readFileBytes(path).and_then([&](const QByteArray& bytes) { return readGame(bytes, options); });
}

} // namespace maximin
