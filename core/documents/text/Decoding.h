#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace maximin {

struct DecodedText {
    QString text;
    bool isWindows1251 = false; ///< A guess, of which the user should hear
};

/// UTF-8, or UTF-16 with its mark; other bytes are Windows-1251. Empty if they are not text.
[[nodiscard]] std::optional<DecodedText> decodeText(QByteArrayView bytes);
[[nodiscard]] QString fromCodePage(QByteArrayView bytes, unsigned page);

} // namespace maximin
