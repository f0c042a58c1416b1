#pragma once

#include <gmpxx.h>

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace maximin {

using Integer = mpz_class;
__extension__ using Int128 = __int128;

// GMP converts only `long`, which has 32 bits on Windows.
[[nodiscard]] Integer toInteger(Int128 number);
/// The number must fit.
[[nodiscard]] Int128 toInt128(const Integer& number);
[[nodiscard]] Integer powerOfTen(int exponent);
[[nodiscard]] int bitCount(const Integer& number);

/// An exact number, always in lowest terms.
class Rational {
public:
    Rational() = default;
    template <std::integral Whole>
    Rational(Whole number) : value_(toInteger(number))
    {
    }
    Rational(const Integer& number) : value_(number) {}
    /// The denominator must not be zero.
    Rational(const Integer& numerator, const Integer& denominator);

    [[nodiscard]] const Integer& numerator() const { return value_.get_num(); }
    [[nodiscard]] const Integer& denominator() const { return value_.get_den(); }
    [[nodiscard]] int sign() const { return sgn(value_); }
    [[nodiscard]] bool isZero() const { return sign() == 0; }
    [[nodiscard]] bool isInteger() const { return denominator() == 1; }
    [[nodiscard]] Rational abs() const { return sign() < 0 ? -*this : *this; }
    [[nodiscard]] Integer floor() const;

    /// This number times 10^places, rounded half away from zero.
    [[nodiscard]] Integer roundedToPlaces(int places) const;
    /// How many decimal places write this number exactly, if any count does.
    [[nodiscard]] std::optional<int> exactPlaces() const;
    /// For drawing only.
    [[nodiscard]] double toDouble() const { return value_.get_d(); }
    /// "-1/12" or "2".
    [[nodiscard]] std::string toString() const { return value_.get_str(); }
    /// "-0.188"; never "-0.000".
    [[nodiscard]] std::string toDecimalString(int places) const;

    Rational operator-() const;
    Rational& operator+=(const Rational& other);
    Rational& operator-=(const Rational& other);
    Rational& operator*=(const Rational& other);
    Rational& operator/=(const Rational& other);

    friend Rational operator+(Rational left, const Rational& right) { return std::move(left += right); }
    friend Rational operator-(Rational left, const Rational& right) { return std::move(left -= right); }
    friend Rational operator*(Rational left, const Rational& right) { return std::move(left *= right); }
    friend Rational operator/(Rational left, const Rational& right) { return std::move(left /= right); }
    friend bool operator==(const Rational& left, const Rational& right) { return left.value_ == right.value_; }
    friend std::strong_ordering operator<=>(const Rational& left, const Rational& right)
    {
        return cmp(left.value_, right.value_) <=> 0;
    }

private:
    mpq_class value_;
};

using Vector = std::vector<Rational>;

[[nodiscard]] Rational sum(const Vector& numbers);
[[nodiscard]] Rational dot(const Vector& left, const Vector& right);
[[nodiscard]] Rational least(const Vector& numbers);
[[nodiscard]] Rational greatest(const Vector& numbers);
[[nodiscard]] Vector negated(Vector numbers);
/// Every place where `wanted` stands.
[[nodiscard]] std::vector<int> placesOf(const Vector& numbers, const Rational& wanted);
[[nodiscard]] Integer commonDenominator(const Vector& numbers);

} // namespace maximin
