#pragma once

#include "core/report/Voice.h"
#include "ui/state/Preferences.h"

#include <QTranslator>

namespace maximin {

/// The least size of type before any zoom.
inline constexpr double usualPoints = 10.5;

/// Gives the application its style, font and icon, in the shades of the system's light or dark palette.
void applyTheme();

/// Changes the palette of all windows at once.
void applyAppearance(Appearance appearance);

/// Scales all type.
void applyZoom(int percent);

/// Holds the application's translators, ours and Qt's own.
class Translators {
public:
    void use(Language language);

private:
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace maximin
