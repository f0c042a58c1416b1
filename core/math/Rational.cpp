#include "core/math/Rational.h"

#include "core/math/Digits.h"

#include <algorithm>
#include <array>
#include <climits>
#include <numeric>

namespace maximin {

namespace {

__extension__ using Unsigned128 = unsigned __int128;
using Halves = std::array<std::uint64_t, 2>;

} // namespace

Integer toInteger(Int128 number)
{
    if (number >= LONG_MIN && number <= LONG_MAX)
        return {static_cast<long>(number)};
    const Unsigned128 size = number < 0 ? -static_cast<Unsigned128>(number) : number;
    const Halves halves{static_cast<std::uint64_t>(size), static_cast<std::uint64_t>(size >> 64)};
    Integer result;
    mpz_import(result.get_mpz_t(), halves.size(), -1, sizeof(halves[0]), 0, 0, halves.data());
    return number < 0 ? Integer(-result) : result;
}

Int128 toInt128(const Integer& number)
{
    if (number.fits_slong_p())
        return number.get_si();
    Halves halves{};
    mpz_export(halves.data(), nullptr, -1, sizeof(halves[0]), 0, 0, number.get_mpz_t());
    const auto size = static_cast<Int128>(static_cast<Unsigned128>(halves[1]) << 64 | halves[0]);
    return number < 0 ? -size : size;
}

Integer powerOfTen(int exponent)
{
    Integer power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return power;
}

int bitCount(const Integer& number)
{
    return static_cast<int>(mpz_sizeinbase(number.get_mpz_t(), 2));
}

Rational::Rational(const Integer& numerator, const Integer& denominator) : value_(numerator, denominator)
{
    value_.canonicalize();
}

Integer Rational::floor() const
{
    Integer result;
    mpz_fdiv_q(result.get_mpz_t(), numerator().get_mpz_t(), denominator().get_mpz_t());
    return result;
}

Integer Rational::roundedToPlaces(int places) const
{
    // Twice the number, cut toward zero, tells which half of its unit it lies in.
    Integer scaled = powerOfTen(places);
    scaled *= numerator();
    scaled *= 2;
    scaled /= denominator();
    scaled += sign();
    scaled /= 2;
    return scaled;
}

std::optional<int> Rational::exactPlaces() const
{
    if (isInteger())
        return 0;
    const auto twos = mpz_scan1(denominator().get_mpz_t(), 0);
    Integer rest = denominator() >> twos;
    const bool hasFives = mpz_divisible_ui_p(rest.get_mpz_t(), 5) != 0;
    const auto fives = hasFives ? mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), Integer(5).get_mpz_t()) : 0;
    if (rest != 1)
        return std::nullopt;
    return static_cast<int>(std::max(twos, fives));
}

std::string Rational::toDecimalString(int places) const
{
    if (places == 0 && isInteger())
        return sign() < 0 ? '-' + digitsOf(numerator()) : digitsOf(numerator());
    const Integer rounded = roundedToPlaces(places);
    std::string digits = digitsOf(rounded);
    if (places > 0) {
        digits.insert(0, std::max<std::ptrdiff_t>(0, places + 1 - std::ssize(digits)), '0');
        digits.insert(digits.end() - places, '.');
    }
    if (rounded < 0)
        digits.insert(digits.begin(), '-');
    return digits;
}

Rational Rational::operator-() const
{
    Rational result;
    result.value_ = -value_;
    return result;
}

Rational& Rational::operator+=(const Rational& other)
{
    value_ += other.value_;
    return *this;
}

Rational& Rational::operator-=(const Rational& other)
{
    value_ -= other.value_;
    return *this;
}

Rational& Rational::operator*=(const Rational& other)
{
    value_ *= other.value_;
    return *this;
}

Rational& Rational::operator/=(const Rational& other)
{
    value_ /= other.value_;
    return *this;
}

Rational sum(const Vector& numbers)
{
    // Fractions often share a denominator, and then one greatest common divisor does for all the terms.
    Integer top;
    Integer bottom = 1;
    for (const Rational& number : numbers) {
        if (!mpz_divisible_p(bottom.get_mpz_t(), number.denominator().get_mpz_t())) {
            const Integer missing = number.denominator() / gcd(bottom, number.denominator());
            top *= missing;
            bottom *= missing;
        }
        top += bottom / number.denominator() * number.numerator();
    }
    return {top, bottom};
}

Rational dot(const Vector& left, const Vector& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), Rational());
}

Rational least(const Vector& numbers)
{
    return *std::ranges::min_element(numbers);
}

Rational greatest(const Vector& numbers)
{
    return *std::ranges::max_element(numbers);
}

Vector negated(Vector numbers)
{
    for (Rational& number : numbers)
        number = -number;
    return numbers;
}

std::vector<int> placesOf(const Vector& numbers, const Rational& wanted)
{
    std::vector<int> places;
    for (int k = 0; k < std::ssize(numbers); ++k) {
        if (numbers[k] == wanted)
            places.push_back(k);
    }
    return places;
}

Integer commonDenominator(const Vector& numbers)
{
    Integer common = 1;
    for (const Rational& number : numbers) {
        if (!number.isInteger())
            common = lcm(common, number.denominator());
    }
    return common;
}

} // namespace maximin
