#pragma once

#include "core/documents/ContentLine.h"
#include "core/math/Expected.h"
#include "core/math/Watch.h"

#include <QByteArrayView>

namespace maximin {

/// Tells the format by the content.
[[nodiscard]] Expected<Contents, ReadError> readContents(QByteArrayView bytes, const Watch& watch = {});

/// Whether the bytes are a PDF or an office file, and so not text to be decoded.
[[nodiscard]] bool isPacked(QByteArrayView bytes);
/// The same as `readContents` for a decoded text, which may be HTML.
[[nodiscard]] Expected<Contents, ReadError> contentsOfText(const QString& text, const Watch& watch = {});
/// The sheets of a damaged or oversized workbook that come before the fault.
[[nodiscard]] Contents readSoundSheets(QByteArrayView bytes);

} // namespace maximin
