#pragma once

#include <QString>

class QSettings;

namespace maximin {

/// Drops what is damaged from the folder's settings, after keeping a copy of the file. Returns `folder`.
[[nodiscard]] QString withSoundSettings(const QString& folder);
/// Whether `withSoundSettings` has dropped something since this was last asked.
[[nodiscard]] bool takeNewsOfDamage(QSettings& store);

} // namespace maximin
