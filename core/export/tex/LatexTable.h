#pragma once

#include "core/export/paper/Manuscript.h"

class QTextStream;

namespace maximin {

/// A table this short stays on one page.
inline constexpr std::int64_t mostUnbrokenLatexRows = 12;

/// Defines `\fitline`, which shrinks what is wider than the line, and `\struck`. Tables need both.
[[nodiscard]] const char* latexTableMacros();

/// Without a label, the document that inputs the table numbers it.
void writeLatexTable(const Table& table, const std::optional<Label>& label, const Report& report, QTextStream& out,
                     const Watch& watch);

} // namespace maximin
