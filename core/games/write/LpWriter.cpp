#include "core/games/write/Writers.h"

#include <QIODevice>

namespace maximin {

namespace {

/// " + 2 p1 - 3 p2", broken into lines, since the format limits their length.
std::string weightedSum(const Vector& weights, const Integer& scale)
{
    constexpr std::size_t lineLength = 72;
    std::string text;
    std::size_t lineStart = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (text.size() - lineStart > lineLength) {
            lineStart = text.size();
            text += "\n   ";
        }
        text += (weights[i].sign() < 0 ? " - " : " + ") + (weights[i].abs() * scale).toString() + " p" +
                std::to_string(i + 1);
    }
    return text;
}

} // namespace

void writeLp(const Project& project, QIODevice& device, const Watch& watch)
{
    const Game& game = project.task().problem.game();
    device.write("\\ A plays row i with probability pi and wins at least v against every column.\n"
                 "Maximize\n value: v\nSubject To\n");
    for (int j = 0; j < game.columns(); ++j) {
        watch.report(static_cast<double>(j) / game.columns());
        const Vector column = game.column(j);
        const Integer scale = commonDenominator(column);
        device.write(QByteArray::fromStdString(" B" + std::to_string(j + 1) + ':' + weightedSum(column, scale) + " - " +
                                               scale.get_str() + " v >= 0\n"));
    }
    device.write(QByteArray::fromStdString(" total:" + weightedSum(Vector(game.rows(), Rational(1)), 1) + " = 1\n"));
    device.write("Bounds\n v free\nEnd\n");
}

} // namespace maximin
