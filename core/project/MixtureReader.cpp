#include "core/project/MixtureReader.h"

#include "core/documents/NumberReader.h"
#include "core/math/methods/Evaluation.h"

#include <QRegularExpression>
#include <QStringList>

namespace maximin {

namespace {

QStringList itemsOf(const QString& text, int count)
{
    static const QRegularExpression spaces(",?\\s+");
    if (text.contains(u';'))
        return text.split(u';', Qt::SkipEmptyParts);
    const QStringList spaced = text.split(spaces, Qt::SkipEmptyParts);
    return spaced.size() == 1 && count > 1 ? text.split(u',') : spaced;
}

/// Whether some distribution rounds to `mixture`. Whole numbers and fractions are exact, and beside 0.25 a 0.5 is 0.50.
bool isRoundedDistribution(const Vector& mixture, const QStringList& items)
{
    const Rational excess = sum(mixture) - 1;
    int places = 0;
    int rounded = 0;
    for (qsizetype k = 0; k < items.size(); ++k) {
        const int own = placesWritten(items[k]);
        places = std::max(places, own);
        // Nothing is rounded up to zero.
        rounded += own > 0 && (excess.sign() < 0 || !mixture[k].isZero()) ? 1 : 0;
    }
    // A half goes up, so only an excess can reach the bound.
    const Rational bound = Rational(Integer(rounded), Integer(2 * powerOfTen(places)));
    return !sum(mixture).isZero() && -bound < excess && excess <= bound;
}

} // namespace

Expected<TypedMixture, MixtureError> readMixture(QString text, int count)
{
    static const QRegularExpression brackets(R"([()\[\]])");
    Vector mixture;
    const QStringList items = itemsOf(text.remove(brackets).trimmed(), count);
    for (const QString& item : items) {
        const auto number = readNumber(item);
        if (!number)
            return failure(MixtureError{MixtureCause::NotANumber, count, item.trimmed()});
        mixture.push_back(number->value);
    }
    if (std::ssize(mixture) != count)
        return failure(MixtureError{MixtureCause::WrongCount, count});
    if (least(mixture) < 0)
        return failure(MixtureError{MixtureCause::Negative, count, {}, mixture});
    if (sum(mixture) != 1 && !isRoundedDistribution(mixture, items))
        return failure(MixtureError{MixtureCause::WrongSum, count, {}, mixture});
    return TypedMixture{normalized(mixture), sum(mixture)};
}

Expected<TypedMixture, MixtureError> readProbabilities(const QString& text, int count)
{
    auto read = readMixture(text, count);
    if (!read || (read->typedSum - 1).abs() <= Rational(1, 50))
        return read;
    for (Rational& share : read->shares)
        share *= read->typedSum;
    return failure(MixtureError{MixtureCause::WrongSum, count, {}, read->shares});
}

QString writeMixture(const Vector& mixture)
{
    QStringList items;
    for (const Rational& share : mixture)
        items << QString::fromStdString(share.toString());
    return items.join("; ");
}

} // namespace maximin
