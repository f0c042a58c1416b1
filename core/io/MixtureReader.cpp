#include "core/io/MixtureReader.h"

#include "core/io/NumberReader.h"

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

} // namespace

Expected<Vector, MixtureError> readMixture(QString text, int count)
{
    using Cause = MixtureError::Cause;
    static const QRegularExpression brackets(R"([()\[\]])");
    Vector mixture;
    for (const QString& item : itemsOf(text.remove(brackets).trimmed(), count)) {
        const auto number = readNumber(item);
        if (!number)
            return failure(MixtureError{Cause::NotANumber, count, item.trimmed()});
        mixture.push_back(number->value);
    }
    if (std::ssize(mixture) != count)
        return failure(MixtureError{Cause::WrongCount, count});
    if (least(mixture) < 0 || sum(mixture) != 1)
        return failure(MixtureError{least(mixture) < 0 ? Cause::Negative : Cause::WrongSum, count, {}, mixture});
    return mixture;
}

QString writeMixture(const Vector& mixture)
{
    QStringList items;
    for (const Rational& share : mixture)
        items << QString::fromStdString(share.toString());
    return items.join("; ");
}

} // namespace maximin
