#include "core/games/Pair.h"

#include "core/documents/NumberReader.h"

#include <QRegularExpression>

namespace maximin {

namespace {

/// A cell that stays the same when the pairs are changed holds no pair. Empty if the pairs are too few to be the rule.
std::optional<GameReading> refuseLonePayoff(const Game& game, const GameReading& changed,
                                            const std::vector<std::pair<Payoff, Place>>& pairs)
{
    if (!changed || changed->project.task().problem.game().whole() != game.whole() ||
        2 * std::ssize(pairs) < game.cellCount())
        return std::nullopt;
    for (int k = 0; k < game.cellCount() && k <= std::ssize(pairs); ++k) {
        const int row = k / game.columns();
        const int column = k % game.columns();
        if (changed->project.task().problem.game().at(row, column) != game.at(row, column))
            continue;
        // The place is that of the neighbour in its row.
        const Place place = pairs[std::min<std::size_t>(column > 0 ? k - 1 : k, pairs.size() - 1)].second;
        return GameReading(failure(ReadError{ReadCause::LonePayoff, place, {}, row + 1, column + 1}));
    }
    return std::nullopt;
}

} // namespace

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

std::optional<GameReading> readPairs(QStringList lines, const ReadOptions& options,
                                     const std::function<GameReading(const QStringList&)>& read)
{
    // A comma parts the two unless there is a surer mark. Without brackets, a pair fills a cell.
    static const QString half = R"(([^()\[\]{}<>⟨⟩;&\t]{1,99}?))";
    static const QRegularExpression pair(
        QString(R"((?|[(\[{<⟨](?|%1;%1|%1, %1|%1,%1)[)\]}>⟩]|(?:(?<=\t)|^(?=[^\t]*+\t))%1(?:;|, )%1(?![^\t]))"
                R"(|(?<![^\s&|;])([-−–]?[\d./]{1,99}), ?([-−–]?[\d./]{1,99})(?![^\s&|;\\])))")
            .arg(half));
    static const QRegularExpression decimal(R"(^[-−–]?\d+,\d+$)");
    static const QRegularExpression notation(R"(\[[\[(]|\\begin)");
    std::vector<std::pair<Payoff, Place>> seconds;
    QStringList changed = lines; // With another number in place of each pair
    bool mayBeDecimals = true;
    bool mayBeRows = false;
    for (int at = 0; at < lines.size(); ++at) {
        const QString line = lines[at];
        if ((line.contains(u'=') && !line.contains(notation)) || line.trimmed().startsWith(u'#'))
            continue;
        for (qsizetype from = 0; from < line.size();) {
            const auto match = pair.match(line, from, QRegularExpression::NormalMatch,
                                          from > 0 ? QRegularExpression::DontCheckSubjectStringMatchOption
                                                   : QRegularExpression::NoMatchOption);
            if (!match.hasMatch())
                break;
            const auto first = readNumber(match.capturedView(1));
            const auto second = readNumber(match.capturedView(2));
            from = first && second ? match.capturedEnd() : match.capturedStart() + 1;
            if (!first || !second)
                continue;
            mayBeDecimals = mayBeDecimals && decimal.match(match.capturedView()).hasMatch();
            mayBeRows = mayBeRows || !(match.capturedView().startsWith(u'(') || line.contains(u'\t'));
            seconds.push_back({*second, {at + 1, static_cast<int>(match.capturedStart()) + 1}});
            // A matrix may end its sentence. Every other character keeps its column.
            const bool stops = match.capturedView().endsWith(u')') && QStringView(line).mid(from).startsWith(u'.');
            const qsizetype length = match.capturedLength() + (stops ? 1 : 0);
            changed[at].replace(match.capturedStart(), length,
                                QString(first->value.isZero() ? "1" : "0").leftJustified(length));
            lines[at].replace(match.capturedStart(), length, match.captured(1).trimmed().leftJustified(length));
        }
    }
    if (seconds.empty() || (mayBeDecimals && !options.barePairs))
        return std::nullopt;

    GameReading game = read(lines);
    if (!game)
        return std::nullopt;
    Problem& problem = game->project.task().problem;
    if (mayBeRows && std::min(problem.game().rows(), problem.game().columns()) < 2)
        return std::nullopt;
    if (problem.game().cellCount() != std::ssize(seconds))
        return refuseLonePayoff(problem.game(), read(changed), seconds);
    const int columns = problem.game().columns();
    std::vector<std::vector<Payoff>> ofB(problem.game().rows());
    for (int k = 0; k < std::ssize(seconds); ++k)
        ofB[k / columns].push_back(seconds[k].first);
    game->notices.push_back(addPayoffsOfB(problem, Problem(std::move(ofB)),
                                          [&](Cell cell) { return seconds[cell.row * columns + cell.column].second; }));
    return game;
}

} // namespace maximin
