#pragma once

#include "core/export/pdf/Strip.h"
#include "core/render/Typeset.h"

namespace maximin {

/// The height of a single-spaced line, in ems.
inline constexpr double singleSpacing = 1.15;
/// A ragged line reads better than one whose spaces each grow by more ems than this.
inline constexpr double widestStretch = 1.2;

/// How a text is set. Lengths are in dots.
struct LineStyle {
    QFont font;
    double width = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
    double spacing = 1;
    double indent = 0;
    Typeset::Fractions fractions = Typeset::Fractions::Stacked;
};

/// Breaks a text into lines. What cannot be broken is made smaller until it fits the width and a page's height.
/// The first and the last line keep to their neighbours.
[[nodiscard]] Strips linesOf(const Text& text, const LineStyle& style);

/// Code, whose long lines go on below.
[[nodiscard]] Strips listingLines(const QString& code, double width);

/// Makes the first and the last line keep to their neighbours.
[[nodiscard]] Strips withoutWidows(Strips lines);

/// Adds a text on the line's baseline that ends at `width`.
[[nodiscard]] Strip withTextAtRight(Strip line, const Text& text, const QFont& font, double width);

} // namespace maximin
