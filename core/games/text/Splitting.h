#pragma once

#include "core/documents/text/Lines.h"
#include "core/games/table/Grid.h"
#include "core/math/Expected.h"
#include "core/math/Limits.h"

namespace maximin {

struct Separator {
    char16_t mark = u' ';    ///< A space stands for any run of white space
    bool needsSpace = false; ///< As in "1,5, 2,5"
};

/// A no-break or thin space between a digit and exactly three more.
[[nodiscard]] bool groupsThousands(QStringView text, qsizetype at);

/// The row has no cells if the line holds only separators. Unquoted texts are added to `ownTexts`.
[[nodiscard]] GridRow splitCells(const TextLine& line, Separator separator, QStringList& ownTexts);
/// The same for a line of a game, where a name of several words is one cell.
[[nodiscard]] GridRow splitLine(const TextLine& line, Separator separator, QStringList& ownTexts);

/// Finds the separator of plain text, CSV or a Markdown table, and splits the text into cells.
[[nodiscard]] Expected<Grid, ReadError> gridOfText(QStringView text);

} // namespace maximin
