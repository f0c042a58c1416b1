#include "core/games/Pair.h"

#include "core/documents/NumberReader.h"
#include <QRegularExpression>

namespace maximin {

std::optional<PerPlayer<Payoff>> readPair(QString cell)
{
    // The surest mark first, because a comma may also be a decimal one.
    static const QRegularExpression marks[] = {QRegularExpression(";"), QRegularExpression(R"(,\s+)"),
                                               QRegularExpression(R"(\s+)"), QRegularExpression(",")};
    cell = cell.trimmed();
    if (cell.startsWith(u'(') && cell.endsWith(u')'))
        cell = cell.sliced(1).chopped(1).trimmed();
    for (const QRegularExpression& mark : marks) {
        const QStringList parts = cell.split(mark);
        if (parts.size() == 1)
            continue;
        const auto first = readNumber(parts[0].trimmed());
        const auto second = readNumber(parts[1].trimmed());
        return first && second && parts.size() == 2 ? std::optional(PerPlayer<Payoff>{*first, *second}) : std::nullopt;
    }
    return std::nullopt;
}

QString writeCell(const Problem& problem, Cell cell)
{
    const QString first = writeNumber(problem.payoff(cell));
    return problem.kind() == GameKind::Bimatrix ? u'(' + first + "; " + writeNumber(problem.payoffOfB(cell)) + u')'
                                                : first;
}

ReadNotice addPayoffsOfB(Problem& problem, const Problem& ofB, const std::function<Place(Cell)>& placeOf)
{
    const Game& game = problem.game();
    const Rational constant = game.at(0, 0) + ofB.game().at(0, 0);

    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j) {
            if (const Rational sum = game.at(i, j) + ofB.game().at(i, j); sum != constant) {
                problem.setPayoffsOfB(ofB);
                problem.setKind(GameKind::Bimatrix);
                const QString text = writeNumber({sum, problem.payoff({i, j}).spelling});
                return {.kind = ReadNotice::Kind::BimatrixRead,
                        .line = placeOf({}).line,
                        .fault = ReadError{ReadCause::NotConstantSum, placeOf({i, j}), text, i + 1, j + 1}};
            }
        }
    }
    if (!constant.isZero())
        problem.setPayoffsOfB(ofB);
    return {ReadNotice::Kind::PairsRead, placeOf({}).line};
}

} // namespace maximin
