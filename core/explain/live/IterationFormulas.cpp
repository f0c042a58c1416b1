#include "core/explain/live/IterationFormulas.h"

#include "core/math/iterations/Quantity.h"

#include <algorithm>

namespace maximin {

namespace {

/// Stays in its column when a rule spreads along a row.
QString inColumn(std::int64_t row, int column)
{
    return '$' + LiveSheet::cell(row, column);
}

} // namespace

SheetColumns::SheetColumns(const IterationRun& run, TableLayout layout)
    : strategies{run.game().rows(), run.game().columns()}
{
    using enum Quantity::Kind;
    const std::vector<Quantity> table = quantitiesOf(layout, run.game(), run.settings().scheme);
    const auto find = [&table](const Quantity& quantity) {
        const auto found = std::ranges::find(table, quantity);
        return found == table.end() ? absent : static_cast<int>(found - table.begin());
    };
    choice = {find({Choice, Player::A}), find({Choice, Player::B})};
    sums = {find({Sum, Player::A}), find({Sum, Player::B})};
    bound = {find({Upper}), find({Lower})};
    estimate = find({Estimate});
    error = find({Error});

    int next = static_cast<int>(table.size());
    if (error != absent) {
        bestBound = {next, next + 1};
        next += 2;
    }
    for (const Player player : bothPlayers)
        nextChoice[player] = movesSecond(run.settings().scheme, player) ? absent : next++;
    payoffs = next + 2; // Past the empty column and the names of the rows
}

SumRounding::SumRounding(const IterationRun& run)
{
    constexpr int sheetDigits = 15;
    constexpr int spareDigits = 2; // For greater payoffs that the user may type
    constexpr int amplePlaces = 9;
    const WholeGame game = scaleToWhole(run.game());
    scale = game.scale;
    for (const int factor : {2, 5}) {
        while (scale % factor == 0)
            scale /= factor;
    }
    const int needed = Rational(scale, game.scale).exactPlaces().value_or(0);
    Integer reach = 0;
    for (const Integer& payoff : game.payoffs)
        reach = std::max<Integer>(reach, abs(payoff));
    reach = reach * toInteger(run.length()) * scale / game.scale;
    const int freeDigits = sheetDigits - static_cast<int>(reach.get_str().size());
    isExact = needed <= freeDigits && scale < powerOfTen(sheetDigits);
    places = std::max(needed, std::min(amplePlaces, freeDigits - spareDigits));
    if (!isExact) {
        scale = 1;
        places = std::max(needed, sheetDigits);
    }
}

IterationFormulas::IterationFormulas(const IterationRun& run, TableLayout layout)
    : settings_(run.settings()), columns_(run, layout), rounding_(run)
{
}

QString IterationFormulas::at(std::int64_t row, int column) const
{
    for (const Player player : bothPlayers) {
        const int strategy = column - columns_.sums[player];
        if (strategy >= 0 && strategy < columns_.strategies[player])
            return sum(row, player, strategy);
        if (column == columns_.choice[player])
            return choice(row, player);
        if (column == columns_.nextChoice[player])
            return reply(row, player, row + 2);
        if (column == columns_.bound[player])
            return bound(row, player);
        if (column == columns_.bestBound[player])
            return bestBound(row, player);
    }
    if (column == columns_.estimate)
        return QString("(%1+%2)/2").arg(bound(row, Player::B), bound(row, Player::A));
    if (column == columns_.error)
        return LiveSheet::cell(row, columns_.bestBound.a) + '-' + LiveSheet::cell(row, columns_.bestBound.b);
    return {};
}

std::vector<LiveSheet::Rule> IterationFormulas::rules(Player player) const
{
    const int first = columns_.sums[player];
    const int count = columns_.strategies[player];
    const int next = columns_.nextChoice[player];
    const QString own = LiveSheet::cell(0, first);
    const QString isBest = own + '=' + bestSum(0, player);
    const QString picked = inColumn(0, next == SheetColumns::absent ? columns_.choice[player] : next);
    const QString isChosen = QString("COLUMN(%1)-COLUMN($%1)+1=%2").arg(own, picked);
    const Mark best = player == Player::A ? Mark::Maximum : Mark::Minimum;
    return {{first, count, QString("AND(%1,%2)").arg(isBest, isChosen), best | Mark::Chosen},
            {first, count, isBest, best},
            {first, count, isChosen, Mark::Chosen}};
}

QString IterationFormulas::sums(std::int64_t row, Player player) const
{
    const int first = columns_.sums[player];
    return inColumn(row, first) + ':' + inColumn(row, first + columns_.strategies[player] - 1);
}

QString IterationFormulas::bestSum(std::int64_t row, Player player) const
{
    return QString(player == Player::A ? "MAX(%1)" : "MIN(%1)").arg(sums(row, player));
}

QString IterationFormulas::bound(std::int64_t row, Player player) const
{
    return bestSum(row, player) + '/' + inColumn(row, 0);
}

QString IterationFormulas::bestBound(std::int64_t row, Player player) const
{
    QString present = LiveSheet::cell(row, columns_.bound[player]);
    if (row == 0)
        return present;
    return QString(player == Player::A ? "MIN(%1,%2)" : "MAX(%1,%2)")
        .arg(LiveSheet::cell(row - 1, columns_.bestBound[player]), present);
}

QString IterationFormulas::sum(std::int64_t row, Player player, int strategy) const
{
    PerPlayer<QString> place;
    place[player] = QString::number(strategy + 1);
    place[opponent(player)] = inColumn(row, columns_.choice[opponent(player)]);
    const QString corner =
        LiveSheet::fixedCell(columns_.strategies.a - 1, columns_.payoffs + columns_.strategies.b - 1);
    QString total =
        QString("INDEX(%1:%2,%3,%4)").arg(LiveSheet::fixedCell(0, columns_.payoffs), corner, place.a, place.b);
    if (row > 0)
        total.prepend(LiveSheet::cell(row - 1, columns_.sums[player] + strategy) + '+');
    const QString places = QString::number(rounding_.places);
    if (rounding_.scale == 1)
        return QString("ROUND(%1,%2)").arg(total, places);
    return QString("ROUND((%1)*%2,%3)/%2").arg(total, QString::fromStdString(rounding_.scale.get_str()), places);
}

QString IterationFormulas::choice(std::int64_t row, Player player) const
{
    const int next = columns_.nextChoice[player];
    if (next == SheetColumns::absent)
        return reply(row, player, row + 1);
    return row == 0 ? QString() : LiveSheet::cell(row - 1, next);
}

QString IterationFormulas::reply(std::int64_t row, Player player, StepCount step) const
{
    if (settings_.ties == TieRule::Random || settings_.ownMove(step, player))
        return {};
    const QString range = sums(row, player);
    const QString best = bestSum(row, player);
    QString first = QString("MATCH(%1,%2,0)").arg(best, range);
    // SUMPRODUCT makes its argument an array without an array formula.
    const QString tied = QString("(%1=%2)").arg(range, best);
    const QString numbers = QString("(COLUMN(%1)-COLUMN(%2)+1)").arg(range, inColumn(row, columns_.sums[player]));
    if (settings_.ties == TieRule::Last)
        return QString("SUMPRODUCT(MAX(%1*%2))").arg(tied, numbers);
    if (settings_.ties == TieRule::First || step == 1)
        return first;
    const QString previous = inColumn(step - 2, columns_.choice[player]);
    if (settings_.ties == TieRule::Keep)
        return QString("IF(INDEX(%1,1,%2)=%3,%2,%4)").arg(range, previous, best, first);
    return QString("IF(SUMPRODUCT(1*%1)=1,%2,%3-SUMPRODUCT(MAX(%1*(%4<>%5)*(%3-%4))))")
        .arg(tied, first, QString::number(columns_.strategies[player] + 1), numbers, previous);
}

} // namespace maximin
