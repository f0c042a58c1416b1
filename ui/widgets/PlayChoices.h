#pragma once

#include "core/math/Game.h"
#include <QCoreApplication>
#include <QStringList>

namespace maximin {

/// What the settings of fictitious play are called, in the order of their enumerations.
class PlayChoices {
    Q_DECLARE_TR_FUNCTIONS(maximin::PlayChoices)

public:
    [[nodiscard]] static QStringList schemes();
    [[nodiscard]] static QString startCaption(Player opener);
    /// The cautious start, and then the random one.
    [[nodiscard]] static QStringList startRules(Player opener);
    [[nodiscard]] static QStringList ties();
    [[nodiscard]] static QStringList stops();
    [[nodiscard]] static QStringList layouts();
};

} // namespace maximin
