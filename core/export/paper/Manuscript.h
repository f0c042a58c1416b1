#pragma once

#include "core/report/Report.h"

namespace maximin {

/// The number that a piece of a report is known by.
struct Label {
    QString number; ///< "2", "1.3" or "А.1"; empty if the piece has none
    /// Latin letters and digits, unique in the report. Empty if nothing may refer to the piece.
    QString key;

    /// The number, as a span that a writer may turn into a link or a field.
    [[nodiscard]] Text reference() const;
};

/// Opens an appendix. Its label's number is its letter.
struct Appendix {
    Text title;
};

struct Piece {
    std::variant<Heading, Appendix, Paragraph, Equation, Table, Figure> content;
    Label label;
    bool startsPage = false;
};

struct ContentsEntry {
    Text text; ///< With the number
    int level = 1;
    QString key;
};

/// A report's blocks as they are printed: numbered, mentioned, and with the appendices last.
struct Manuscript {
    std::vector<Piece> pieces;
    std::vector<ContentsEntry> contents; ///< Empty if the report has none

    /// Calls `visitor` with the content and the label of each piece.
    template <typename Visitor>
    void visit(const Visitor& visitor) const
    {
        for (const Piece& piece : pieces)
            std::visit([&](const auto& content) { visitor(content, piece.label); }, piece.content);
    }

    /// Whether no page may end after the piece at `place`. Words stay with the formula that they lead to, and a lone
    /// line with its table or figure. A run of formulas, such as a linear program, stays whole unless it is long.
    [[nodiscard]] bool keepsWithNext(std::size_t place) const;
};

[[nodiscard]] Manuscript manuscriptOf(const Report& report);

} // namespace maximin
