#pragma once

#include "core/math/Watch.h"
#include "core/project/Project.h"

#include <QString>

#include <vector>

class QIODevice;

namespace maximin {

struct GameFormat {
    QString extension;
    /// Throws `std::ios_base::failure` if a scratch file that the format needs cannot be written.
    void (*write)(const Project& project, QIODevice& device, const Watch& watch);
};

/// maximin, txt, csv, xlsx, nfg and lp. All but lp read back to the same game; txt holds no names.
[[nodiscard]] const std::vector<GameFormat>& gameFormats();
/// Ignores case. Null if there is no such format.
[[nodiscard]] const GameFormat* gameFormatByExtension(QStringView extension);

/// The title as a comment, then the names and payoffs split by tabs.
void writeNamedText(const Problem& problem, QIODevice& device);

} // namespace maximin
