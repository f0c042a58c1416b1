#pragma once

#include "core/grading/check/Work.h"
#include <QJsonArray>
#include <QJsonObject>

namespace maximin {

/// In reading order, task by task.
[[nodiscard]] QJsonArray mistakesToJson(const CheckedWork& work);
[[nodiscard]] QJsonObject workToJson(const CheckedWork& work);

} // namespace maximin
