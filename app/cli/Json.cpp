#include "app/cli/Json.h"

#include "app/cli/Output.h"

#include <QIODevice>
#include <QJsonDocument>

namespace maximin {

namespace {

/// Qt writes only whole documents, so the value travels in a list of its own.
QByteArray compact(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{QJsonValue(value)}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// The same text as `compact(toJson(numbers))`, several times sooner: a number needs no escapes.
QByteArray compactNumbers(const Vector& numbers)
{
    std::string text = "[";
    for (const Rational& number : numbers) {
        if (text.size() > 1)
            text += ',';
        text += '"';
        if (number.isInteger() && number.numerator().fits_slong_p())
            text += std::to_string(number.numerator().get_si());
        else
            text += number.toString();
        text += '"';
    }
    return QByteArray::fromStdString(text += ']');
}

template <typename ItemText>
void writeList(const QString& key, std::int64_t size, ItemText itemText, QIODevice& device, const Watch& watch)
{
    device.write(",\n" + compact(key) + ":[");
    for (std::int64_t index = 0; index < size; ++index) {
        watch.report(static_cast<double>(index) / static_cast<double>(size));
        device.write((index == 0 ? "\n" : ",\n") + itemText(index));
    }
    device.write("]");
}

/// Leaves the object open for more lists.
void startObject(const QJsonObject& fields, const std::vector<JsonList>& lists, QIODevice& device, const Watch& watch)
{
    device.write(compact(fields).chopped(1));
    for (const JsonList& list : lists) {
        const auto item = [&](std::int64_t index) { return compact(list.item(index, watch.silent())); };
        writeList(list.key, list.size, item, device, watch);
    }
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

QJsonArray matrixToJson(const Game& game)
{
    QJsonArray rows;
    for (int i = 0; i < game.rows(); ++i)
        rows.append(toJson(game.row(i)));
    return rows;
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
    startObject(fields, lists, device, watch);
    device.write("}\n");
}

void writeJsonWithMatrix(const QJsonObject& fields, const std::vector<JsonList>& lists, const Game& game,
                         QIODevice& device, const Watch& watch)
{
    startObject(fields, lists, device, watch);
    const auto row = [&](std::int64_t i) { return compactNumbers(game.row(static_cast<int>(i))); };
    writeList("matrix", game.rows(), row, device, watch);
    device.write("}\n");
}

void printJson(const Voice& voice, const QJsonObject& fields)
{
    print(voice, [&](QIODevice& device, const Watch& watch) { writeJson(fields, {}, device, watch); });
}

} // namespace maximin
