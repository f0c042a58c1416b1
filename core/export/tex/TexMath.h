#pragma once

#include "core/report/Text.h"

namespace maximin {

/// Who sets the formula: pdflatex, or a web page after a Markdown parser has seen it.
enum class TexReader { Latex, Web };

/// For math mode, without the dollars.
[[nodiscard]] QString texOf(const Formula& formula, TexReader reader);
/// A sentence for LaTeX, with its formulas along the line.
[[nodiscard]] QString latexOf(const Text& text);

} // namespace maximin
