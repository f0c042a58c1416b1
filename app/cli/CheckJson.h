#pragma once

#include "core/grading/Item.h"
#include "core/grading/check/Work.h"
#include "core/report/Voice.h"
#include <QJsonArray>
#include <QJsonObject>

namespace maximin {

[[nodiscard]] QJsonArray tableMistakesToJson(const CheckedTask& task);
/// A wrong item of task `number`. A choice of strategies or cells is quoted as written.
[[nodiscard]] QJsonObject mistakeToJson(int number, const Item& item);
[[nodiscard]] QJsonObject itemToJson(const Voice& voice, const Item& item);
[[nodiscard]] QJsonObject workToJson(const Voice& voice, const CheckedWork& work);
[[nodiscard]] QJsonObject refusalToJson(const Voice& voice, const TableError& error);

} // namespace maximin
