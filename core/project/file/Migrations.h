#pragma once

#include <QJsonObject>

namespace maximin {

/// Format 1 held one task, whose keys stood at the top. Throws a `ReadError`.
[[nodiscard]] QJsonObject fromFormat1(const QJsonObject& old);

} // namespace maximin
