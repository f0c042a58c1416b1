#pragma once

#include "app/cli/Command.h"
#include "core/documents/FileBytes.h"
#include "core/games/ImportedGame.h"
#include "core/project/Keywords.h"
#include "core/project/Project.h"

namespace maximin {

// Each of these is empty if the option is not given, and throws a `Refusal` if its value is wrong.

[[nodiscard]] std::optional<std::uint64_t> wholeOption(const Call& call, const QString& name, std::uint64_t least,
                                                       std::uint64_t most);
/// The place of the value among `choices`.
[[nodiscard]] std::optional<qsizetype> choiceOption(const Call& call, const QString& name, const QStringList& choices);

template <typename Value, std::size_t count>
[[nodiscard]] std::optional<Value> keywordOption(const Call& call, const QString& name,
                                                 const Keywords<Value, count>& words)
{
    const auto place = choiceOption(call, name, words.all());
    return place ? std::optional(static_cast<Value>(*place)) : std::nullopt;
}

[[nodiscard]] std::optional<Payoff> epsilonOption(const Call& call);

/// --losses, --pessimism and --probabilities; with `choosesKind`, --game too.
[[nodiscard]] Options kindOptions(const Voice& voice, bool choosesKind = true);
/// The task as those options have it. Any of the first three makes it a game against nature.
[[nodiscard]] Task kindAsTold(const Call& call, Task task, std::optional<GameKind> kind = std::nullopt);

/// The player's probabilities from --p or --q.
[[nodiscard]] std::optional<Vector> mixtureOption(const Call& call, const Game& game, Player player);

[[noreturn]] void refuseUsage(const Text& cause);

/// "-" is standard input.
[[nodiscard]] Expected<QByteArray, ReadError> readInput(const QString& file);
/// Reads the call's files as one project, and prints the reader's notices. With --task, only that task is left.
[[nodiscard]] Project loadProject(const Call& call);
/// The same with the candidates of a document, which may have no game.
[[nodiscard]] ImportedGame loadListing(const Call& call);
/// The same for a command that needs one game.
[[nodiscard]] Project loadOneTask(const Call& call);

} // namespace maximin
