#include "core/games/notation/GambitLabels.h"

#include <QUrl>

#include <algorithm>

namespace maximin {

namespace {

constexpr QStringView noteStart = u" [Maximin labels: ";

} // namespace

QString asciiLabel(const QString& text)
{
    static const QString russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя—–−×«»№";
    static const QStringList latin =
        QString("a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya - - - x ' ' No.")
            .split(u' ');
    QString label;
    for (const QChar each : text) {
        if (const qsizetype at = russian.indexOf(each.toLower()); at >= 0)
            label += each.isUpper() ? latin[at].left(1).toUpper() + latin[at].mid(1) : latin[at];
        else if (each.isSpace())
            label += u' ';
        else
            label += each > u' ' && each <= u'~' ? QString(each) : u'u' + QString::number(each.unicode(), 16);
    }
    return label;
}

QString trueLabelsNote(const QStringList& texts)
{
    QByteArrayList encoded;
    for (const QString& text : texts)
        encoded << (asciiLabel(text) == text ? QByteArray() : QUrl::toPercentEncoding(text));
    if (std::ranges::all_of(encoded, &QByteArray::isEmpty))
        return {};
    return noteStart.toString() + QString::fromLatin1(encoded.join(',')) + u']';
}

QStringList withTrueLabels(QStringList texts)
{
    const qsizetype start = texts.last().lastIndexOf(noteStart);
    if (start < 0 || !texts.last().endsWith(u']'))
        return texts;
    const QStringList encoded = texts.last().mid(start + noteStart.size()).chopped(1).split(u',');
    texts.last().truncate(start);
    for (qsizetype k = 0; k < texts.size() && encoded.size() == texts.size(); ++k) {
        if (const QString text = QUrl::fromPercentEncoding(encoded[k].toLatin1()); asciiLabel(text) == texts[k])
            texts[k] = text;
    }
    return texts;
}

} // namespace maximin
