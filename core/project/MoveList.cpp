#include "core/project/MoveList.h"

#include <QRegularExpression>
#include <QStringList>

namespace maximin {

Expected<OwnMoves, QString> readMoveList(const QString& list, const Game& game)
{
    static const QRegularExpression between("[,;\\s]+");
    OwnMoves moves;
    for (const QString& item : list.split(between, Qt::SkipEmptyParts)) {
        const int row = item.section(u':', 0, 0).toInt();
        const int column = item.section(u':', 1).toInt();
        if (row < 1 || row > game.rows() || column < 1 || column > game.columns())
            return failure(item);
        const StepCount step = std::ssize(moves) + 1;
        moves[step] = {row - 1, column - 1};
    }
    return moves;
}

StepCount countListedMoves(const OwnMoves& moves)
{
    StepCount count = 0;
    for (const auto& [step, move] : moves) {
        if (step == count + 1 && move.a && move.b)
            ++count;
    }
    return count;
}

QString writeMoveList(const OwnMoves& moves)
{
    QStringList items;
    for (StepCount step = countListedMoves(moves); step > 0; --step)
        items.prepend(QString("%1:%2").arg(*moves.at(step).a + 1).arg(*moves.at(step).b + 1));
    return items.join(", ");
}

} // namespace maximin
