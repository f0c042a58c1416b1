#pragma once

#include "core/grading/check/Work.h"
#include "core/report/Voice.h"
#include <QJsonArray>
#include <QJsonObject>

namespace maximin {

/// In reading order, task by task.
[[nodiscard]] QJsonArray mistakesToJson(const std::vector<CheckedTask>& tasks);
[[nodiscard]] QJsonObject workToJson(const Voice& voice, const CheckedWork& work);
[[nodiscard]] QJsonObject refusalToJson(const Voice& voice, const TableError& error);

} // namespace maximin
