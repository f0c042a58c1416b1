#pragma once

#include "core/report/Report.h"

#include <QFont>

namespace maximin {

/// How a report stands on A4 paper: by GOST 7.32-2017 in Russian. Lengths are in millimetres, and type in points.
struct Paper {
    static constexpr double width = 210;
    static constexpr double height = 297;
    static constexpr double listingSize = 10; ///< In a font of fixed width, which leaves room for 75 characters

    double left = 25;
    double right = 25;
    double top = 20;
    double bottom = 20;
    double typeSize = 12;
    double lineSpacing = 1.15;
    double indent = 0; ///< Of a paragraph's first line. With an indent, paragraphs are justified and have no gaps
    bool repeatsSigns = false; ///< The sign at which a displayed formula breaks stands on both lines
    bool isForm = false;       ///< Its tables leave room for handwriting

    [[nodiscard]] static Paper of(const Voice& voice);
    [[nodiscard]] static Paper of(const Report& report);
    [[nodiscard]] double textWidth() const { return width - left - right; }
    [[nodiscard]] double textHeight() const { return height - top - bottom; }
    [[nodiscard]] double textWidthInEms() const;
    /// GOST sets headings in the type of the text.
    [[nodiscard]] double headingSize(int level) const { return level == 1 && indent == 0 ? typeSize + 2 : typeSize; }
};

/// Lengths in ems of the text that PDF and DOCX share, so that the layout of one foretells the pages of the other.
namespace ems {
inline constexpr double aboveSection = 1.1;
inline constexpr double aboveSubsection = 0.7;
inline constexpr double belowHeading = 0.35;
inline constexpr double belowParagraph = 0.5; ///< Without an indent
/// Above and below together. A word processor adds a line's spare height above it, so there all of this goes below.
inline constexpr double aroundEquation = 0.9;
inline constexpr double aboveExhibit = 0.7; ///< A table or a figure
inline constexpr double belowExhibit = 0.9;
inline constexpr double besideCaption = 0.3;
inline constexpr double equationNumber = 2.2; ///< Kept free on each side of a numbered formula
inline constexpr double contentsIndent = 1;   ///< For each level
} // namespace ems

inline constexpr double millimetresPerPoint = 25.4 / 72;

/// Times New Roman or a metric twin, unhinted, with no size yet.
[[nodiscard]] QFont paperFont();

/// A table that fits the width of the text.
struct FittedTable {
    struct Part {
        Table table;                ///< Only the last part has the note
        std::vector<double> widths; ///< With padding; they add up to at most the text's width
        double leastRow = 0;        ///< The height of a row below the header, if it is to be more than usual
    };

    double typeSize = 12;
    std::vector<Part> parts;
};

/// Makes the type smaller, and if that is not enough splits the table by columns, repeating the first. A cell that is
/// wider than the page even so gets a narrower column than it needs, and must wrap or shrink. Needs a QGuiApplication.
[[nodiscard]] FittedTable fitTable(const Table& table, const Paper& paper, const Watch& watch = {});

/// Refuses tables too long for a word processor or a printer.
[[nodiscard]] Text objectOnPaper(const Report& report);

} // namespace maximin
