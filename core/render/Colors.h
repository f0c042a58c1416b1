#pragma once

#include "core/report/Text.h"

#include <QColor>

class QPalette;

namespace maximin {

/// Player A is blue, player B orange and the answer green, everywhere. The default set is for white paper.
struct Colors {
    QColor paper{0xffffff};
    QColor ink{0x1f2937};
    QColor muted{0x667085};
    QColor rule{0xd8dde4};
    QColor heading{0xf2f4f8}; ///< Behind a table's headers
    QColor highlight{0xfff8dc};
    QColor highlightRule{0xf0d98c};
    QColor playerA{0x0b66c8};
    QColor playerB{0xc2410c};
    QColor answer{0x15803d};
    QColor mistake{0xc81e3c};

    [[nodiscard]] static Colors of(const QPalette& palette);

    [[nodiscard]] QColor operator[](Tone tone) const;
    /// A light, opaque shade of a colour, for backgrounds.
    [[nodiscard]] QColor wash(const QColor& color, double strength = 0.12) const;
};

} // namespace maximin
