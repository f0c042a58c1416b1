#include "core/games/read/GameReader.h"

#include "core/documents/FileBytes.h"
#include "core/games/notation/Notations.h"
#include "core/games/search/DocumentGames.h"
#include "core/math/Limits.h"
#include "core/project/file/ProjectFile.h"

#include <algorithm>

namespace maximin {

namespace {

GameReading readJson(const QString& text)
{
    auto project = readProject(text.toUtf8());
    if (project)
        return ImportedGame{std::move(*project), true};
    return readJsonMatrix(text).value_or(failure(project.error()));
}

} // namespace

GameReading searchGames(QByteArrayView bytes, const ReadOptions& options, const Watch& watch)
{
    if (bytes.size() > limits::fileBytes)
        return failure(ReadError{ReadCause::TooLarge});
    const IdentifiedFile file = identify(bytes);
    if (file.format == FileFormat::OtherMarkup)
        return failure(ReadError{ReadCause::UnknownForm});
    GameReading game = file.format == FileFormat::Json ? readJson(file.text) : readDocumentGames(file, options, watch);
    if (game && file.isWindows1251)
        game->notices.push_back({ReadNotice::Kind::Windows1251});
    return game;
}

Expected<ImportedGame, ReadError> readGame(QByteArrayView bytes, const ReadOptions& options)
{
    GameReading game = searchGames(bytes, options);
    if (!game || !game->project.tasks.empty())
        return game;
    const std::vector<Candidate>& candidates = game->candidates;
    if (const auto damaged = std::ranges::find(game->notices, ReadNotice::Kind::PartSkipped, &ReadNotice::kind);
        damaged != game->notices.end())
        return failure(damaged->fault.value());
    if (const auto picture = std::ranges::find(candidates, Candidate::Kind::Picture, &Candidate::kind);
        picture != candidates.end())
        return failure(ReadError{ReadCause::OnlyPictures, picture->place});
    const Candidate& first = candidates.front();
    return failure(candidates.size() == 1 && first.fault ? *first.fault : ReadError{ReadCause::NoNumbers, first.place});
}

Expected<ImportedGame, ReadError> readGameFile(const QString& path, const ReadOptions& options)
{
    return readFileBytes(path).and_then([&](const QByteArray& bytes) { return readGame(bytes, options); });
}

} // namespace maximin
