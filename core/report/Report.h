#pragma once

#include "core/report/Figure.h"
#include "core/report/Table.h"
#include "core/report/Voice.h"

#include <variant>

namespace maximin {

struct Heading {
    /// A structural heading, such as the aim or the conclusion, is in centred capitals and takes no number.
    enum class Kind { Section, Structural };
    static constexpr int deepestLevel = 3;

    Text text;
    int level = 1;
    Kind kind = Kind::Section;
    QString anchor; ///< The author's key for finding the heading's page
};

struct Paragraph {
    Text text;
    bool isListing = false; ///< Code, whose lines and spaces are kept
    QString anchor;         ///< As a heading's
};

/// A formula on a line of its own.
struct Equation {
    Formula formula;
    bool isNumbered = false; ///< In a formal report
    bool isVerbatim = false; ///< Its author has punctuated it
};

using Block = std::variant<Heading, Paragraph, Equation, Table, Figure>;
using Blocks = std::vector<Block>;

inline Blocks& operator+=(Blocks& blocks, const Blocks& more)
{
    blocks.insert(blocks.end(), more.begin(), more.end());
    return blocks;
}

/// A row of a title page: the role, a line to sign on, and the name.
struct Signature {
    Text role;
    Text name;
};

/// The lines of a title page, by where they stand. Empty ones leave no holes.
struct TitlePage {
    std::vector<Text> top;    ///< Centred
    std::vector<Text> middle; ///< Centred, under the report's title
    std::vector<Signature> signatures;
    Text bottom; ///< Centred at the foot
};

/// A document that knows nothing of games or of file formats.
struct Report {
    Voice voice;
    Text title;
    Blocks blocks;
    std::optional<TitlePage> titlePage; ///< Without it the title stands above the first block
    /// Numbers the sections and formulas, prints the mentions of tables and figures, and moves appendices to the end.
    bool isFormal = false;
    bool hasContents = false;
};

/// Lets `std::visit` take one lambda per kind of block.
template <typename... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <typename... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

/// The first block of this kind, or null.
template <typename Content>
[[nodiscard]] const Content* firstOf(const Report& report)
{
    for (const Block& block : report.blocks) {
        if (const auto* content = std::get_if<Content>(&block))
            return content;
    }
    return nullptr;
}

} // namespace maximin
