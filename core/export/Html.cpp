#include "core/export/Html.h"

#include "core/export/HtmlTable.h"
#include "core/export/MathMl.h"
#include "core/export/paper/Captions.h"
#include "core/export/paper/Images.h"
#include "core/render/Colors.h"
#include "core/report/Forms.h"

#include <QTextStream>

namespace maximin {

namespace {

constexpr char formStyles[] = "h2 ~ h2 { break-before: page; }\ntd { height: 1.8em; min-width: 2.5em; }\n";

QString styleSheet()
{
    const Colors colors;
    return QString(R"(body { font: 16px/1.45 sans-serif; color: %1; background: white; margin: 2em; }
p, header { max-width: 50em; }
header { text-align: center; break-after: page; }
.signature { display: flex; align-items: end; gap: 1em; text-align: left; }
.signature > * { flex: 2; }
.signature > .rule { flex: 1; border-bottom: 1px solid; }
.structural, .appendix { text-align: center; max-width: 33em; }
.appendix { break-before: page; }
nav p { margin: 0.2em 0; }
nav .level2 { margin-left: 1.5em; }
nav .level3 { margin-left: 3em; }
.numbered { display: flex; align-items: center; justify-content: space-between; max-width: 50em; }
table { border-collapse: collapse; margin: 0.5em 0; font-variant-numeric: tabular-nums; }
th, td { border: 1px solid %2; padding: 0.2em 0.7em; }
th { background: %3; font-weight: normal; }
td { white-space: nowrap; }
td:not([align]) { text-align: right; }
thead { position: sticky; top: 0; }
math[display] { margin: 0.7em 0 0.7em 2em; width: max-content; }
figure { margin: 1em 0; }
svg, img { max-width: 100%; height: auto; }
.caption { font-weight: bold; margin-bottom: 0; }
.note, figcaption { color: %4; font-size: 0.9em; }
)")
        .arg(colors.ink.name(), colors.rule.name(), colors.heading.name(), colors.muted.name());
}

QString linkTo(const QString& key, const QString& html)
{
    return "<a href=\"#" + key + "\">" + html + "</a>";
}

QString idOf(const Label& label)
{
    return label.key.isEmpty() ? QString() : " id=\"" + label.key + u'"';
}

QString richHtml(const Text& text)
{
    QString html;
    for (const Span& span : text.spans) {
        const QString piece =
            span.isFormula() ? "<math>" + mathMl(span.formula) + "</math>" : span.words.toHtmlEscaped();
        html += emphasised(span.numberOf.isEmpty() ? piece : linkTo(span.numberOf, piece), span.emphasis);
    }
    return html;
}

QString htmlParagraph(const Text& text, const QString& attributes = {})
{
    return text.isEmpty() ? QString() : "<p" + attributes + u'>' + richHtml(text) + "</p>\n";
}

QString htmlHeading(const Text& text, int level, const QString& attributes = {})
{
    return text.isEmpty() ? QString()
                          : QString("<h%1%2>%3</h%1>\n").arg(QString::number(level), attributes, inlineHtml(text));
}

QString titlePageElement(const Report& report)
{
    const TitlePage& page = *report.titlePage;
    QString html = "<header>\n";
    for (const Text& line : page.top)
        html += htmlParagraph(line);
    html += htmlHeading(report.title, 1);
    for (const Text& line : page.middle)
        html += htmlParagraph(line);
    for (const Signature& signature : signaturesOf(page)) {
        html += R"(<p class="signature"><span>)" + richHtml(signature.role) +
                R"(</span><span class="rule"></span><span>)" + richHtml(signature.name) + "</span></p>\n";
    }
    return html + htmlParagraph(page.bottom) + "</header>\n";
}

QString contentsElement(const Voice& voice, const std::vector<ContentsEntry>& entries)
{
    if (entries.empty())
        return {};
    QString html = "<nav>\n" + htmlHeading(contentsTitle(voice), 2, R"( class="structural")");
    for (const ContentsEntry& entry : entries) {
        html += QString("<p class=\"level%1\">%2</p>\n")
                    .arg(QString::number(entry.level), linkTo(entry.key, inlineHtml(entry.text)));
    }
    return html + "</nav>\n";
}

QString equationElement(const Formula& formula, const Label& label)
{
    const QString html = "<math display=\"block\">" + mathMl(formula) + "</math>\n";
    if (label.number.isEmpty())
        return html;
    return "<div class=\"numbered\"" + idOf(label) + u'>' + html + "<span>" + inlineHtml(equationNumber(label)) +
           "</span></div>\n";
}

QString figureElement(const Figure& figure, const Text& caption, const Label& label)
{
    const QString svg = figure.picture.isEmpty() ? QString::fromUtf8(svgOf(figure)) : QString();
    const QString shown = figure.picture.isEmpty()
                              ? svg.mid(svg.indexOf("<svg"))
                              : "<img alt=\"\" src=\"" + QString::fromLatin1(dataAddressOf(figure)) + "\"/>\n";
    return "<figure" + idOf(label) + ">\n" + shown + "<figcaption>" + richHtml(caption) + "</figcaption>\n</figure>\n";
}

} // namespace

void writeHtml(const Report& report, QIODevice& device, const Watch& watch)
{
    QTextStream out(&device);
    out << "<!DOCTYPE html>\n<html lang=\"" << codeOf(report.voice.language()) << "\">\n<head>\n"
        << "<meta charset=\"utf-8\"/>\n<title>" << report.title.plain().toHtmlEscaped() << "</title>\n<style>\n"
        << styleSheet() << (holdsForms(report) ? formStyles : "") << "</style>\n</head>\n<body>\n"
        << (report.titlePage ? titlePageElement(report) : htmlHeading(report.title, 1));
    const Voice& voice = report.voice;
    const Manuscript manuscript = manuscriptOf(report);
    out << contentsElement(voice, manuscript.contents);
    const Overloaded write{
        [&](const Heading& block, const Label& label) {
            const char* style = block.kind == Heading::Kind::Structural ? R"( class="structural")" : "";
            out << htmlHeading(numberedHeading(block, label), block.level + 1, style + idOf(label));
        },
        [&](const Appendix& appendix, const Label& label) {
            out << "<h2 class=\"appendix\"" << idOf(label) << '>' << inlineHtml(appendixName(voice, label)) << "<br/>"
                << inlineHtml(appendix.title) << "</h2>\n";
        },
        [&](const Paragraph& block, const Label&) {
            out << (block.isListing ? "<pre>\n" + block.text.plain().toHtmlEscaped() + "</pre>\n"
                                    : htmlParagraph(block.text));
        },
        [&](const Equation& block, const Label& label) { out << equationElement(block.formula, label); },
        [&](const Table& table, const Label& label) {
            out << htmlParagraph(report.isFormal ? tableCaption(voice, {label.number}, table.caption) : table.caption,
                                 " class=\"caption\"" + idOf(label));
            writeHtmlTable(table, HtmlReader::Browser, out, watch);
            out << htmlParagraph(table.note, " class=\"note\"");
        },
        [&](const Figure& figure, const Label& label) {
            out << figureElement(
                figure, report.isFormal ? figureCaption(voice, {label.number}, figure.caption) : figure.caption, label);
        }};
    manuscript.visit(write);
    out << "</body>\n</html>\n";
}

} // namespace maximin
