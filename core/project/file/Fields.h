#pragma once

#include "core/documents/ReadError.h"
#include "core/project/Keywords.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QVariant>

#include <functional>
#include <limits>

namespace maximin {

/// Ties the keys of a JSON object to variables, so that one function per type both reads and writes it. In reading, a
/// missing key leaves its variable as it is, and a wrong value throws a `ReadError`.
class Fields {
public:
    /// For writing.
    Fields() = default;
    /// For reading.
    Fields(const QJsonValue& object, const char* key) : object_(object.toObject()), isReading_(true)
    {
        require(object.isObject() || object.isUndefined(), key);
    }

    static void require(bool valid, const char* key)
    {
        if (!valid)
            throw ReadError{ReadCause::BadProjectField, {}, key};
    }

    [[nodiscard]] const QJsonObject& object() const { return object_; }
    [[nodiscard]] bool isReading() const { return isReading_; }
    [[nodiscard]] bool has(const char* key) const { return object_.contains(QLatin1String(key)); }

    /// `write(value)` gives the JSON, and `read(json)` the value.
    template <typename Value, typename Write, typename Read>
    void bind(const char* key, Value& value, const Write& write, const Read& read)
    {
        if (!isReading_)
            object_.insert(QLatin1String(key), write(value));
        else if (has(key))
            value = read(object_.value(QLatin1String(key)));
    }

    /// `tie(value)` ties `key`, which is missing while there is no value.
    template <typename Value, typename Tie>
    void optional(const char* key, std::optional<Value>& value, const Tie& tie)
    {
        if (isReading_ && has(key))
            value.emplace();
        if (value)
            tie(*value);
    }

    void text(const char* key, QString& value)
    {
        bind(key, value, std::identity(), [key](const QJsonValue& json) { return textOf(json, key); });
    }

    void text(const char* key, std::string& value)
    {
        bind(key, value, &QString::fromStdString,
             [key](const QJsonValue& json) { return textOf(json, key).toStdString(); });
    }

    void texts(const char* key, QStringList& values)
    {
        bind(key, values, &QJsonArray::fromStringList, [key](const QJsonValue& json) {
            QStringList all;
            for (const QJsonValue each : listOf(json, key))
                all << textOf(each, key);
            return all;
        });
    }

    void flag(const char* key, bool& value)
    {
        bind(key, value, std::identity(), [key](const QJsonValue& json) {
            require(json.isBool(), key);
            return json.toBool();
        });
    }

    /// The file holds the number plus `offset`, which `low` and `high` bound.
    template <typename Whole>
    void whole(const char* key, Whole& value, qint64 low, qint64 high, int offset = 0)
    {
        bind(
            key, value, [offset](Whole number) { return qint64{number} + offset; },
            [&](const QJsonValue& json) {
                if (json.toDouble() > static_cast<double>(high))
                    throw ReadError{.cause = ReadCause::FieldPastLimit, .text = key, .expected = high};
                require(json.toInteger(low - 1) >= low, key);
                return static_cast<Whole>(json.toInteger() - offset);
            });
    }

    void whole(const char* key, std::optional<int>& value, qint64 low, qint64 high, int offset = 0)
    {
        optional(key, value, [&](int& number) { whole(key, number, low, high, offset); });
    }

    /// The file counts from 1.
    template <typename Index>
    void index(const char* key, Index& value, int count)
    {
        whole(key, value, 1, count, 1);
    }

    /// A string, because many readers of JSON keep only 53 bits of a number.
    void seed(std::uint64_t& value)
    {
        bind(
            "seed", value, [](std::uint64_t number) { return QString::number(number); },
            [](const QJsonValue& json) {
                bool isWhole = false;
                const std::uint64_t number = json.toString().toULongLong(&isWhole);
                require(isWhole, "seed");
                return number;
            });
    }

    template <typename Value, std::size_t count>
    void keyword(const char* key, Value& value, const Keywords<Value, count>& words)
    {
        bind(
            key, value, [&](Value each) { return words.wordFor(each); },
            [&](const QJsonValue& json) {
                const auto named = words.valueOf(json.toString());
                require(named.has_value(), key);
                return *named;
            });
    }

    /// `tie(fields)` ties the keys of the object under `key`.
    template <typename Tie>
    void group(const char* key, const Tie& tie)
    {
        Fields inner = isReading_ ? Fields(object_.value(QLatin1String(key)), key) : Fields();
        tie(inner);
        if (!isReading_)
            object_.insert(QLatin1String(key), inner.object_);
    }

    /// `tie(fields, item)` ties the keys of each object in the list.
    template <typename Item, typename Tie>
    void list(const char* key, std::vector<Item>& items, qint64 most, const Tie& tie)
    {
        const auto write = [&](std::vector<Item>& all) {
            QJsonArray array;
            for (Item& item : all) {
                Fields fields;
                tie(fields, item);
                array.append(fields.object_);
            }
            return array;
        };
        bind(key, items, write, [&](const QJsonValue& json) {
            const QJsonArray array = listOf(json, key);
            if (array.size() > most)
                throw ReadError{.cause = ReadCause::FieldPastLimit, .text = key, .expected = most};
            std::vector<Item> all;
            for (const QJsonValue entry : array) {
                Fields fields(entry, key);
                tie(fields, all.emplace_back());
            }
            return all;
        });
    }

    /// An object of texts or of flags, under any keys.
    template <typename Value>
    void map(const char* key, QMap<QString, Value>& values)
    {
        group(key, [&](Fields& inner) {
            for (const QString& name : isReading_ ? inner.object_.keys() : values.keys()) {
                require(!isReading_ || inner.object_[name].type() == QJsonValue(Value()).type(), key);
                if (isReading_)
                    values[name] = inner.object_.value(name).toVariant().value<Value>();
                else
                    inner.object_[name] = values.value(name);
            }
        });
    }

    [[nodiscard]] static QString textOf(const QJsonValue& json, const char* key)
    {
        require(json.isString(), key);
        return json.toString();
    }

    [[nodiscard]] static QJsonArray listOf(const QJsonValue& json, const char* key)
    {
        require(json.isArray(), key);
        return json.toArray();
    }

private:
    QJsonObject object_;
    bool isReading_ = false;
};

} // namespace maximin
