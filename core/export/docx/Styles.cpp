#include "core/export/docx/Styles.h"

#include "core/export/docx/Runs.h"
#include "core/export/docx/Xml.h"
#include "core/export/pdf/TitleLayout.h"

namespace maximin::docx {

namespace {

/// Lengths are in twips, and type in points.
struct Style {
    QString id;
    QString name;
    const char* align = "left";
    int before = 0;
    int after = 0;
    double lineSpacing = 1;
    int firstLine = 0;
    int left = 0;
    double typeSize = 0; ///< 0 keeps the document's
    bool bold = false;
    bool keepsWithNext = false;
    int outlineLevel = 0;
    const char* parent = "Normal";
    int leaderTo = 0; ///< Where a tab after dots ends
    /// 0 switches off the numbering of the parent.
    std::optional<int> numbering;
    bool isCode = false;
};

constexpr int sectionNumbering = 1;

void addHeadings(std::vector<Style>& styles, const Paper& paper, bool areNumbered)
{
    for (int level = 1; level <= Heading::deepestLevel; ++level) {
        styles.push_back({.id = QString("Heading%1").arg(level),
                          .name = QString("heading %1").arg(level),
                          .before = twipsOfEms(paper, level == 1 ? ems::aboveSection : ems::aboveSubsection),
                          .after = twipsOfEms(paper, ems::belowHeading),
                          .lineSpacing = paper.lineSpacing,
                          .firstLine = twips(paper.indent),
                          .typeSize = paper.headingSize(level),
                          .bold = true,
                          .keepsWithNext = true,
                          .outlineLevel = level,
                          .numbering = areNumbered ? std::optional(sectionNumbering) : std::nullopt});
    }
    Style centred = *(styles.end() - Heading::deepestLevel);
    centred.id = "StructuralHeading";
    centred.name = "Structural Heading";
    centred.parent = "Heading1";
    centred.align = "center";
    centred.firstLine = 0;
    centred.numbering = areNumbered ? std::optional(0) : std::nullopt;
    styles.push_back(centred);

    centred.id = "TOCHeading";
    centred.name = "TOC Heading";
    centred.parent = "Normal";
    centred.before = centred.outlineLevel = 0;
    centred.numbering.reset();
    styles.push_back(centred);
}

std::vector<Style> stylesFor(const Paper& paper, bool hasNumberedHeadings)
{
    const auto gap = [&](double length) { return twipsOfEms(paper, length); };
    const int indent = twips(paper.indent);
    std::vector<Style> styles{
        {"BodyText", "Body Text", indent > 0 ? "both" : "left", 0, indent > 0 ? 0 : gap(ems::belowParagraph),
         paper.lineSpacing, indent},
        {.id = "Title",
         .name = "Title",
         .align = "center",
         .after = gap(1),
         .typeSize = TitleLayout::titleScale * paper.typeSize,
         .bold = true,
         .keepsWithNext = true},
        {"TitlePage", "Title Page", "center", 0, 0, TitleLayout::lineSpacing},
        {"Signature", "Signature"},
        {"Equation", "Equation", "center", 0, gap(ems::aroundEquation)},
        {"EquationNumber", "Equation Number", "right"},
        {"Caption", "caption", "center", gap(ems::besideCaption), gap(ems::belowExhibit)},
        {.id = "TableCaption",
         .name = "Table Caption",
         .before = gap(ems::aboveExhibit),
         .after = gap(ems::besideCaption),
         .keepsWithNext = true,
         .parent = "Caption"},
        {"TableText", "Table Text", "left", cellGap, cellGap},
        {.id = "TableNote",
         .name = "Table Note",
         .before = gap(ems::besideCaption),
         .after = gap(ems::belowExhibit),
         .typeSize = paper.typeSize - 2},
        {.id = "Figure", .name = "Figure", .align = "center", .before = gap(ems::aboveExhibit), .keepsWithNext = true},
        {.id = "Listing",
         .name = "Listing",
         .after = gap(ems::belowParagraph),
         .typeSize = Paper::listingSize,
         .isCode = true},
        {"Footer", "footer", "center"}};
    addHeadings(styles, paper, hasNumberedHeadings);
    for (int level = 1; level <= Heading::deepestLevel; ++level) {
        styles.push_back({.id = QString("TOC%1").arg(level),
                          .name = QString("toc %1").arg(level),
                          .lineSpacing = paper.lineSpacing,
                          .left = gap((level - 1) * ems::contentsIndent),
                          .leaderTo = twips(paper.textWidth())});
    }
    return styles;
}

void writeParagraphFormat(Xml& xml, const Style& style)
{
    constexpr int singleSpacing = 240;
    const auto properties = xml.open("w:pPr");
    if (style.keepsWithNext) {
        xml.leaf("w:keepNext");
        xml.leaf("w:keepLines");
    }
    xml.leaf("w:widowControl");
    if (style.numbering) {
        const auto numbering = xml.open("w:numPr");
        xml.leaf("w:ilvl", {{"w:val", style.outlineLevel - 1}});
        xml.leaf("w:numId", {{"w:val", *style.numbering}});
    }
    if (style.leaderTo > 0) {
        const auto tabs = xml.open("w:tabs");
        xml.leaf("w:tab", {{"w:val", "right"}, {"w:leader", "dot"}, {"w:pos", style.leaderTo}});
    }
    xml.leaf("w:spacing", {{"w:before", style.before},
                           {"w:after", style.after},
                           {"w:line", qRound(singleSpacing * style.lineSpacing)},
                           {"w:lineRule", "auto"}});
    xml.leaf("w:ind", {{"w:left", style.left}, {"w:firstLine", style.firstLine}});
    xml.leaf("w:jc", {{"w:val", style.align}});
    if (style.outlineLevel > 0)
        xml.leaf("w:outlineLvl", {{"w:val", style.outlineLevel - 1}});
}

void writeStyle(Xml& xml, const Style& style)
{
    const auto element = xml.open("w:style", {{"w:type", "paragraph"}, {"w:styleId", style.id}});
    xml.leaf("w:name", {{"w:val", style.name}});
    xml.leaf("w:basedOn", {{"w:val", style.parent}});
    if (style.outlineLevel > 0)
        xml.leaf("w:next", {{"w:val", "BodyText"}});
    xml.leaf("w:qFormat");
    writeParagraphFormat(xml, style);
    const auto type = xml.open("w:rPr");
    if (style.isCode)
        writeCodeFont(xml);
    if (style.bold)
        xml.leaf("w:b");
    if (style.typeSize > 0)
        xml.leaf("w:sz", {{"w:val", qRound(2 * style.typeSize)}});
}

void writeDefaults(Xml& xml, const Paper& paper, Language language)
{
    const QString family = paperFont().families().constFirst();
    const auto defaults = xml.open("w:docDefaults");
    const auto runs = xml.open("w:rPrDefault");
    const auto type = xml.open("w:rPr");
    xml.leaf("w:rFonts", {{"w:ascii", family}, {"w:hAnsi", family}, {"w:cs", family}});
    xml.leaf("w:sz", {{"w:val", qRound(2 * paper.typeSize)}});
    xml.leaf("w:lang", {{"w:val", language == Language::Russian ? "ru-RU" : "en-GB"}});
}

void writeGridStyle(Xml& xml)
{
    const auto style = xml.open("w:style", {{"w:type", "table"}, {"w:styleId", "TableGrid"}});
    xml.leaf("w:name", {{"w:val", "Table Grid"}});
    const auto properties = xml.open("w:tblPr");
    const auto borders = xml.open("w:tblBorders");
    for (const char* edge : {"w:top", "w:left", "w:bottom", "w:right", "w:insideH", "w:insideV"})
        xml.leaf(edge, {{"w:val", "single"}, {"w:sz", 4}, {"w:color", "000000"}});
}

} // namespace

int twipsOfEms(const Paper& paper, double length)
{
    return qRound(length * paper.typeSize * twipsPerPoint);
}

QByteArray stylesPart(const Paper& paper, Language language, bool hasNumberedHeadings)
{
    Xml xml("w:styles");
    writeDefaults(xml, paper, language);
    {
        const auto normal = xml.open("w:style", {{"w:type", "paragraph"}, {"w:default", 1}, {"w:styleId", "Normal"}});
        xml.leaf("w:name", {{"w:val", "Normal"}});
    }
    for (const Style& style : stylesFor(paper, hasNumberedHeadings))
        writeStyle(xml, style);
    writeGridStyle(xml);
    return xml.finish();
}

QByteArray numberingPart(const Paper& paper)
{
    Xml xml("w:numbering");
    {
        const auto list = xml.open("w:abstractNum", {{"w:abstractNumId", 0}});
        xml.leaf("w:multiLevelType", {{"w:val", "multilevel"}});
        QString pattern;
        for (int level = 1; level <= Heading::deepestLevel; ++level) {
            pattern += (level > 1 ? ".%" : "%") + QString::number(level);
            const auto element = xml.open("w:lvl", {{"w:ilvl", level - 1}});
            xml.leaf("w:start", {{"w:val", 1}});
            xml.leaf("w:numFmt", {{"w:val", "decimal"}});
            xml.leaf("w:pStyle", {{"w:val", QString("Heading%1").arg(level)}});
            xml.leaf("w:suff", {{"w:val", "space"}});
            xml.leaf("w:lvlText", {{"w:val", pattern}});
            xml.leaf("w:lvlJc", {{"w:val", "left"}});
            const auto properties = xml.open("w:pPr");
            xml.leaf("w:ind", {{"w:left", 0}, {"w:firstLine", twips(paper.indent)}});
        }
    }
    {
        const auto instance = xml.open("w:num", {{"w:numId", sectionNumbering}});
        xml.leaf("w:abstractNumId", {{"w:val", 0}});
    }
    return xml.finish();
}

QByteArray settingsPart()
{
    Xml xml("w:settings");
    {
        // Without this Word opens the file in compatibility mode.
        const auto compatibility = xml.open("w:compat");
        xml.leaf(
            "w:compatSetting",
            {{"w:name", "compatibilityMode"}, {"w:uri", "http://schemas.microsoft.com/office/word"}, {"w:val", 15}});
    }
    {
        const auto mathematics = xml.open("m:mathPr");
        xml.leaf("m:mathFont", {{"m:val", "Cambria Math"}});
    }
    return xml.finish();
}

QByteArray footerPart()
{
    Xml xml("w:ftr");
    {
        const auto paragraph = xml.open("w:p");
        {
            const auto properties = xml.open("w:pPr");
            xml.leaf("w:pStyle", {{"w:val", "Footer"}});
        }
        const auto field = xml.open("w:fldSimple", {{"w:instr", "PAGE"}});
        const auto run = xml.open("w:r");
        xml.text("w:t", "1");
    }
    return xml.finish();
}

} // namespace maximin::docx
