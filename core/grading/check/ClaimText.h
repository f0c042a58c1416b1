#pragma once

#include "core/documents/ContentLine.h"
#include "core/math/Game.h"
#include "core/math/Watch.h"
#include <QRegularExpression>

namespace maximin {

/// The lines of a work as one text, since a claim may run over several. What stands under a label is repeated after it.
class ClaimText {
public:
    ClaimText(ContentLines lines, const QRegularExpression& label, const Game& game, const Watch& watch);

    QString text;

    [[nodiscard]] std::size_t lineAt(qsizetype offset) const;
    /// Past that line, and past those that were repeated in it.
    [[nodiscard]] std::size_t endLineAt(qsizetype offset) const { return ends_[lineAt(offset)]; }
    /// Of a line's first sign, or else the size of the text.
    [[nodiscard]] qsizetype offsetOf(std::size_t line) const
    {
        return line < starts_.size() ? starts_[line] : text.size();
    }

private:
    std::vector<qsizetype> starts_;
    std::vector<std::size_t> ends_;
};

[[nodiscard]] inline QRegularExpression claimPattern(const QString& pattern)
{
    return QRegularExpression(pattern,
                              QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
}

} // namespace maximin
