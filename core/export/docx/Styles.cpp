#include "core/export/docx/Styles.h"

#include "core/export/docx/Xml.h"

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
};

std::vector<Style> stylesFor(const Paper& paper)
{
    const int indent = twips(paper.indent);
    const double spacing = paper.lineSpacing;
    std::vector<Style> styles{
        {"BodyText", "Body Text", indent > 0 ? "both" : "left", 0, indent > 0 ? 0 : 120, spacing, indent},
        {.id = "Title",
         .name = "Title",
         .align = "center",
         .after = 240,
         .typeSize = paper.typeSize + 4,
         .bold = true,
         .keepsWithNext = true},
        {"TitlePage", "Title Page", "center", 0, 0, spacing},
        {.id = "Signature",
         .name = "Signature",
         .align = "right",
         .lineSpacing = spacing,
         .left = twips(paper.textWidth() / 3)},
        {"Equation", "Equation", "center", 100, 140},
        {"Caption", "caption", "center", 60, 240},
        {.id = "TableCaption", .name = "Table Caption", .before = 160, .after = 80, .keepsWithNext = true},
        {"TableText", "Table Text", "left", cellGap, cellGap},
        {.id = "TableNote", .name = "Table Note", .before = 80, .after = 200, .typeSize = paper.typeSize - 2},
        {.id = "Figure", .name = "Figure", .align = "center", .before = 160, .keepsWithNext = true},
        {"Footer", "footer", "center"}};
    for (int level = 1; level <= deepestHeading; ++level) {
        // GOST sets headings in the type of the text.
        const double size = indent > 0 ? 0 : paper.typeSize + 2 * (deepestHeading - level);
        styles.push_back({QString("Heading%1").arg(level), QString("heading %1").arg(level), "left", 360 - 80 * level,
                          160, 1, indent, 0, size, true, true, level});
    }
    return styles;
}

void writeStyle(Xml& xml, const Style& style)
{
    constexpr int singleSpacing = 240;
    const auto element = xml.open("w:style", {{"w:type", "paragraph"}, {"w:styleId", style.id}});
    xml.leaf("w:name", {{"w:val", style.name}});
    xml.leaf("w:basedOn", {{"w:val", style.id == "TableCaption" ? "Caption" : "Normal"}});
    if (style.outlineLevel > 0)
        xml.leaf("w:next", {{"w:val", "BodyText"}});
    xml.leaf("w:qFormat");
    {
        const auto properties = xml.open("w:pPr");
        if (style.keepsWithNext) {
            xml.leaf("w:keepNext");
            xml.leaf("w:keepLines");
        }
        xml.leaf("w:widowControl");
        xml.leaf("w:spacing", {{"w:before", style.before},
                               {"w:after", style.after},
                               {"w:line", qRound(singleSpacing * style.lineSpacing)},
                               {"w:lineRule", "auto"}});
        xml.leaf("w:ind", {{"w:left", style.left}, {"w:firstLine", style.firstLine}});
        xml.leaf("w:jc", {{"w:val", style.align}});
        if (style.outlineLevel > 0)
            xml.leaf("w:outlineLvl", {{"w:val", style.outlineLevel - 1}});
    }
    const auto type = xml.open("w:rPr");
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

QByteArray stylesPart(const Paper& paper, Language language)
{
    Xml xml("w:styles");
    writeDefaults(xml, paper, language);
    {
        const auto normal = xml.open("w:style", {{"w:type", "paragraph"}, {"w:default", 1}, {"w:styleId", "Normal"}});
        xml.leaf("w:name", {{"w:val", "Normal"}});
    }
    for (const Style& style : stylesFor(paper))
        writeStyle(xml, style);
    writeGridStyle(xml);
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
