#pragma once

#include "core/math/Expected.h"
#include "core/math/Rational.h"

#include <QString>

namespace maximin {

enum class MixtureCause { NotANumber, WrongCount, Negative, WrongSum };

struct MixtureError {
    MixtureCause cause;
    int count = 0; ///< How many probabilities there should be
    QString item;  ///< The one that is no number
    Vector read;   ///< For the last two causes, all of them, ready to be normalised
};

struct TypedMixture {
    Vector shares;
    Rational typedSum = 1;

    [[nodiscard]] bool isNormalized() const { return typedSum != 1; }
};

/// Reads `count` probabilities: "1/2 1/2", "(0,25; 0,75)" or "0.25, 0.75". If their sum misses 1 only by rounding to
/// the places typed, as in "0.333 0.333 0.333", they are divided by it.
[[nodiscard]] Expected<TypedMixture, MixtureError> readMixture(QString text, int count);
/// For the states of nature. These are given, not computed, so "0.5 0.2 0.2" is a slip and not a rounding.
[[nodiscard]] Expected<TypedMixture, MixtureError> readProbabilities(const QString& text, int count);

/// As `readMixture` reads it.
[[nodiscard]] QString writeMixture(const Vector& mixture);

} // namespace maximin
