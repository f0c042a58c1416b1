#pragma once

#include "core/math/Dice.h"
#include "core/math/Game.h"

#include <QTest>

namespace maximin {

/// "1/2 -3"
inline Vector vectorOf(const QString& numbers)
{
    Vector vector;
    for (const QString& number : numbers.split(' ', Qt::SkipEmptyParts)) {
        const QStringList parts = number.split('/');
        vector.emplace_back(Integer(parts[0].toStdString()), Integer(parts.value(1, "1").toStdString()));
    }
    return vector;
}

/// "2 -3 / -3 4"
inline Game gameOf(const QString& rows)
{
    std::vector<Vector> matrix;
    for (const QString& row : rows.split(" / "))
        matrix.push_back(vectorOf(row));
    return Game(matrix);
}

inline QString spelled(const Vector& vector)
{
    QStringList numbers;
    for (const Rational& number : vector)
        numbers << QString::fromStdString(number.toString());
    return numbers.join(' ');
}

inline QString spelled(const Game& game)
{
    QStringList rows;
    for (int i = 0; i < game.rows(); ++i)
        rows << spelled(game.row(i));
    return rows.join(" / ");
}

inline Game edwardAndFiona()
{
    return gameOf("2 -3 / -3 4");
}

/// A small reach makes ties and degenerate games common.
inline Game randomGame(Dice& dice, int rows, int columns, int reach)
{
    std::vector<Vector> matrix(rows);
    for (Vector& row : matrix) {
        for (int j = 0; j < columns; ++j)
            row.emplace_back(dice.between(-reach, reach));
    }
    return Game(matrix);
}

// Qt Test finds these by argument-dependent lookup when it reports a difference.
inline char* toString(const Rational& number)
{
    return qstrdup(number.toString().c_str());
}

inline char* toString(const Game& game)
{
    return QTest::toString(spelled(game));
}

} // namespace maximin
