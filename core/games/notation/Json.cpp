#include "core/games/notation/Notations.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace maximin {

std::optional<GameReading> readJsonMatrix(const QString& text)
try {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    if (!object["matrix"].isArray())
        return std::nullopt;

    // The payoffs come from the text, since a JSON parser would round them to doubles.
    static const QRegularExpression key(R"("matrix"\s*:\s*(?=\[))");
    const QRegularExpressionMatch first = key.match(text);
    if (!first.hasMatch())
        return std::nullopt;
    if (const auto second = key.match(text, first.capturedEnd()); second.hasMatch())
        refuseAt(text, second.capturedStart(), ReadCause::SecondMatrix);
    GameReading game = readBracketsAt(text, first.capturedEnd());
    if (!game)
        return game;

    Problem& problem = game->project.task().problem;
    problem.title = object["title"].toString().simplified().toStdString();
    for (const Player player : bothPlayers) {
        const QJsonArray names = object[player == Player::A ? "row_names" : "column_names"].toArray();
        for (int k = 0; k < names.size() && names.size() == problem.game().strategies(player); ++k) {
            if (std::string name = names[k].toString().simplified().toStdString();
                name != problem.strategyNameOrUsual(player, k))
                problem.setStrategyName(player, k, std::move(name));
        }
    }
    return game;
} catch (const ReadError& error) {
    return GameReading(failure(error));
}

} // namespace maximin
