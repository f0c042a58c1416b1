#include "core/documents/NumberReader.h"
#include "core/games/notation/GambitLabels.h"
#include "core/games/write/Writers.h"

#include <QIODevice>

namespace maximin {

namespace {

QByteArray nfgString(const QString& text)
{
    return '"' + asciiLabel(text).toLatin1().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
}

} // namespace

void writeNfg(const Project& project, QIODevice& device, const Watch& watch)
{
    const Problem& problem = project.task().problem;
    const Game& game = problem.game();
    const auto nameOf = [&](Player player, const char* usual) {
        return QString::fromStdString(problem.playerNames[player].empty() ? usual : problem.playerNames[player]);
    };
    QStringList texts{QString::fromStdString(problem.title), nameOf(Player::A, "A"), nameOf(Player::B, "B")};
    QByteArray head =
        "NFG 1 R " + nfgString(texts[0]) + " { " + nfgString(texts[1]) + ' ' + nfgString(texts[2]) + " }\n{ ";
    for (const Player player : bothPlayers) {
        head += "{ ";
        for (int k = 0; k < game.strategies(player); ++k) {
            texts << QString::fromStdString(problem.strategyNameOrUsual(player, k));
            head += nfgString(texts.last()) + ' ';
        }
        head += "} ";
    }
    texts << QString::fromStdString(problem.statement);
    device.write(head + "}\n" + nfgString(texts.last() + trueLabelsNote(texts)) + "\n\n");

    // The first player's strategy changes fastest.
    for (int j = 0; j < game.columns(); ++j) {
        watch.report(static_cast<double>(j) / game.columns());
        QStringList numbers;
        for (int i = 0; i < game.rows(); ++i) {
            numbers << writeNumber(problem.payoff({i, j})) << writeNumber(problem.payoffOfB({i, j}));
        }
        device.write(numbers.join(u' ').toUtf8() + '\n');
    }
}

} // namespace maximin
