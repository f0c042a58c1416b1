#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace maximin {

/// Reads UTF-8, UTF-16, Windows-1251 or CP866. Empty if the bytes are not text.
[[nodiscard]] std::optional<QString> decodeText(QByteArrayView bytes);

} // namespace maximin
