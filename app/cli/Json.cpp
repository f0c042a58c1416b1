#include "app/cli/Json.h"

#include <QIODevice>
#include <QJsonDocument>

namespace maximin {

namespace {

/// Qt writes only whole documents, so the value travels in a list of its own.
QByteArray compact(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{QJsonValue(value)}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace

QJsonValue toJson(const Rational& number)
{
    return QString::fromStdString(number.toString());
}

QJsonArray toJson(const Vector& numbers)
{
    QJsonArray list;
    for (const Rational& number : numbers)
        list.append(toJson(number));
    return list;
}

QJsonArray indicesToJson(const std::vector<int>& indices)
{
    QJsonArray list;
    for (const int index : indices)
        list.append(index + 1);
    return list;
}

void writeJson(const QJsonObject& fields, const std::vector<JsonList>& lists, QIODevice& device, const Watch& watch)
{
    device.write(compact(fields).chopped(1));
    for (const JsonList& list : lists) {
        device.write(",\n" + compact(list.key) + ":[");
        for (std::int64_t index = 0; index < list.size; ++index) {
            watch.report(static_cast<double>(index) / static_cast<double>(list.size));
            device.write((index == 0 ? "\n" : ",\n") + compact(list.item(index, watch.silent())));
        }
        device.write("]");
    }
    device.write("}\n");
}

} // namespace maximin
