#include "core/documents/sheet/BinaryNumber.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace maximin {

namespace {

constexpr int shownDigits = 15;
/// A decimal of so few digits was typed, not computed.
constexpr int typedDigits = 9;
/// Of numerator and denominator. Past it, a fraction would too often fit 15 digits by chance.
constexpr double greatestProduct = 1e11;

/// The first convergent of the continued fraction that agrees with the number in all the digits shown.
std::optional<QString> simpleFraction(double number)
{
    const double size = std::abs(number);
    const double tolerance = 0.6 * std::pow(10.0, std::floor(std::log10(size)) + 1 - shownDigits);
    double top = 1;
    double bottom = 0;
    double earlierTop = 0;
    double earlierBottom = 1;
    for (double rest = size;; rest = 1 / (rest - std::floor(rest))) {
        earlierTop = std::exchange(top, std::floor(rest) * top + earlierTop);
        earlierBottom = std::exchange(bottom, std::floor(rest) * bottom + earlierBottom);
        if (top * bottom > greatestProduct)
            return std::nullopt;
        if (std::abs(top / bottom - size) <= tolerance)
            return QString("%1/%2").arg(std::llround(std::copysign(top, number))).arg(std::llround(bottom));
        if (rest == std::floor(rest))
            return std::nullopt;
    }
}

double roundedTo(int digits, double number)
{
    return QString::number(number, 'g', digits).toDouble();
}

QString shownNumber(double number)
{
    return QString::number(number, 'g', shownDigits);
}

/// The result of a formula, less the error that subtraction leaves: 10.3 − 10.1 is 0.2, and 0.1 + 0.2 − 0.3 is 0.
QString withoutNoise(const QString& stored)
{
    constexpr int soundDigits = 11;
    constexpr int fewDigits = 6;
    const double number = stored.toDouble();
    if (stored.size() <= soundDigits || !stored.contains(u'.') || number == 0 || !std::isfinite(number))
        return stored;
    // What is left of equal numbers is a few of their last bits.
    if (const double bits = std::ldexp(number, 60); std::abs(number) < 1e-12 && bits == std::round(bits))
        return "0";
    const double sound = roundedTo(soundDigits, number);
    return roundedTo(fewDigits, number) == sound ? shownNumber(sound) : stored;
}

} // namespace

QString intendedNumber(const QString& stored)
{
    const bool whole = std::ranges::all_of(stored, [](QChar each) { return each.isDigit() || each == u'-'; });
    if (whole || (stored.size() <= typedDigits && !stored.endsWith(u'0')))
        return stored;
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return stored;
    const QString shown = shownNumber(number);
    return roundedTo(typedDigits, shown.toDouble()) == shown.toDouble() ? shown
                                                                        : simpleFraction(number).value_or(shown);
}

SheetValue numberValue(const QString& stored, bool isComputed)
{
    if (const QString clean = isComputed ? withoutNoise(stored) : stored; clean != stored)
        return {clean};
    const QString intended = intendedNumber(stored);
    if (intended == stored || !intended.contains(u'/'))
        return {intended};
    return {shownNumber(stored.toDouble()), CellNote::Kind::Binary};
}

} // namespace maximin
