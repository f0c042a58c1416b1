#pragma once

#include "core/report/Voice.h"
#include "ui/state/Preferences.h"

#include <QTranslator>

namespace maximin {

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
