#include "core/export/tex/Latex.h"

#include "core/export/paper/Breaks.h"
#include "core/export/paper/Captions.h"
#include "core/export/paper/Images.h"
#include "core/export/pdf/TitleLayout.h"
#include "core/export/tex/LatexTable.h"
#include "core/export/tex/Preamble.h"
#include "core/export/tex/TexCharacters.h"
#include "core/export/tex/TexMath.h"
#include "core/export/tex/TikzFigure.h"

#include <QTextStream>

#include <algorithm>

namespace maximin {

namespace {

QString linesOf(const std::vector<Text>& lines)
{
    QString tex;
    for (const Text& line : lines)
        tex += latexOf(line) + "\\par\n";
    return tex;
}

QString typeOf(double size)
{
    return "\\fontsize{" + texNumber(size) + "}{" + texNumber(1.25 * size) + "}\\selectfont";
}

QString signatureRow(const Signature& signature, const TitleLayout& layout)
{
    const auto box = [](double width, const Text& text) {
        return "\\parbox[b]{" + texNumber(width) + "mm}{\\raggedright\\strut " + latexOf(text) + u'}';
    };
    return "\\vspace{" + texNumber(TitleLayout::signatureGap) + "em}\\makebox[\\linewidth]{" +
           box(layout.roleWidth - TitleLayout::ruleMargin, signature.role) + "\\hss\\rule[-2pt]{" +
           texNumber(layout.ruleWidth) + "mm}{0.5pt}\\hss" +
           box(layout.nameWidth - TitleLayout::ruleMargin, signature.name) + "}\\par\n";
}

void writeTitle(const Report& report, const Paper& paper, QTextStream& out)
{
    const QString title = latexOf(report.title.bold());
    if (!report.titlePage) {
        out << (title.isEmpty() ? QString() : "{\\centering\\large " + title + "\\par}\\medskip\n") << '\n';
        return;
    }
    const TitlePage& page = *report.titlePage;
    const TitleLayout layout = layOutTitlePage(report, paper);
    out << "\\begingroup\\thispagestyle{empty}\\centering\\hyphenpenalty=10000\\parskip=0pt\\linespread{1}"
        << typeOf(layout.typeSize) << '\n'
        << linesOf(page.top) << "\\vspace*{\\stretch{4}}\n{" << typeOf(TitleLayout::titleScale * layout.typeSize) << ' '
        << title << "\\par}\\bigskip\n"
        << linesOf(page.middle) << "\\vspace{\\stretch{3}}\n";
    for (const Signature& signature : signaturesOf(page))
        out << signatureRow(signature, layout);
    out << "\\vspace{\\stretch{3}}\n\\strut " << linesOf({page.bottom}) << "\\pagebreak\\endgroup\n\n";
}

QString contentsLine(const QString& level, const Text& text, const Label& label)
{
    return label.key.isEmpty() ? QString() : "\\addcontentsline{toc}{" + level + "}{" + latexOf(text) + u'}';
}

QString heading(const Heading& block, const Label& label)
{
    const QString level = QString("sub").repeated(block.level - 1) + "section";
    const QString text = u'{' + latexOf(block.text) + u'}';
    if (!label.number.isEmpty())
        return u'\\' + level + text + "\n\n";
    const QString command = block.kind == Heading::Kind::Structural ? QString("structural") : QString(level + u'*');
    return u'\\' + command + text + contentsLine(level, block.text, label) + "\n\n";
}

QString appendixHeading(const Voice& voice, const Appendix& appendix, const Label& label)
{
    const Text name = appendixName(voice, {label.number});
    return "\\setcounter{table}{0}\\renewcommand{\\thetable}{" + label.number + ".\\arabic{table}}\n\\structural{" +
           latexOf(name) + "\\\\{}" + latexOf(appendix.title) + u'}' +
           contentsLine("section", Text::joined({name, appendix.title}), label) + "\n\n";
}

QString equation(const Formula& formula, const Label& label, const Paper& paper, bool keepsWithNext)
{
    QStringList lines;
    for (const Formula& line :
         hasLines(formula) ? std::vector{formula} : displayedLines(formula, paper, !label.number.isEmpty())) {
        // A sign at either end needs an empty neighbour to keep its space.
        const auto pad = [&](const Formula& end) { return end.kind == Formula::Kind::Operator ? "{}" : ""; };
        const bool isRow = line.kind == Formula::Kind::Row && !line.isEmpty();
        lines << QString("\\(\\displaystyle ") + pad(isRow ? line.parts.front() : line) +
                     texOf(line, TexReader::Latex) + pad(isRow ? line.parts.back() : line) + "\\)";
    }
    QString tex = lines.join("\\\\*\n");
    if (hasLines(formula))
        tex = "\\fitline{\\linespread{1}\\selectfont" + tex + u'}';
    if (!label.number.isEmpty())
        tex = "\\numbered{" + label.key + "}{" + tex + u'}';
    // Unlike a display, a centred paragraph breaks a long formula by itself.
    return "\\nopagebreak\\smallskip{\\centering\\lineskiplimit=6pt\\lineskip=6pt\n" + tex + "\\par}" +
           (keepsWithNext ? "\\nopagebreak" : "") + "\\belowformula\n\n";
}

QString latexListing(const QString& code)
{
    QString tex = "{\\raggedright\\parskip=0pt\\linespread{1}\\ttfamily" + typeOf(Paper::listingSize) + u'\n';
    for (const QString& line : code.split(u'\n'))
        tex += "\\mbox{}" + latexWords(line).replace(u' ', "\\ ") + "\\par\n";
    return tex + "}\\medskip\n\n";
}

/// The file must stand alone, so the picture goes in as an inline image of PDF, small enough for TeX's memory.
void writeLatexPicture(const Figure& figure, QTextStream& out)
{
    constexpr qsizetype mostBytes = 300'000;
    constexpr qsizetype digitsPerLine = 200;
    const QByteArray jpeg = packedPicture(imageOf(figure), mostBytes, false);
    const QSize pixels = QImage::fromData(jpeg).size();
    const QSizeF size = pictureSize(figure) / millimetresPerPoint;
    const QString width = texNumber(size.width());
    const QString height = texNumber(size.height());
    out << "\\begin{tikzpicture}\\useasboundingbox (0,0) rectangle (" << width << "bp," << height << "bp);\n"
        << "\\csname pgfsys@invoke\\endcsname{q " << width << " 0 0 " << height << " 0 0 cm BI /W " << pixels.width()
        << " /H " << pixels.height() << " /CS /RGB /BPC 8 /F [/AHx /DCT] ID\n";
    const QByteArray digits = jpeg.toHex();
    for (qsizetype at = 0; at < digits.size(); at += digitsPerLine)
        out << digits.mid(at, digitsPerLine) << '\n';
    out << "> EI Q}\\end{tikzpicture}\\par\n";
}

/// A long table lets the page break above it, even after a heading.
QString roomForTableAfter(const Manuscript& manuscript, const Heading& heading)
{
    const auto isHeading = [](const Piece& piece) { return std::holds_alternative<Heading>(piece.content); };
    const auto own = std::ranges::find(manuscript.pieces, &heading,
                                       [](const Piece& piece) { return std::get_if<Heading>(&piece.content); });
    const auto next = std::find_if_not(own, manuscript.pieces.end(), isHeading);
    const Table* table = next == manuscript.pieces.end() ? nullptr : std::get_if<Table>(&next->content);
    if (table == nullptr)
        return {};
    const std::int64_t rows = table->rowCount <= mostUnbrokenLatexRows ? table->rowCount : 2;
    return QString("\\needlines{%1}").arg(2 * (next - own) + 5 + rows);
}

} // namespace

void writeLatex(const Report& report, QIODevice& device, const Watch& watch)
{
    QTextStream out(&device);
    const Voice& voice = report.voice;
    if (report.blocks.size() == 1 && !report.titlePage && !report.isFormal &&
        std::holds_alternative<Table>(report.blocks.front())) {
        writeFragmentPreamble(out);
        writeLatexTable(std::get<Table>(report.blocks.front()), std::nullopt, report, out, watch);
        return;
    }
    const Paper paper = Paper::of(report);
    const Manuscript manuscript = manuscriptOf(report);
    writePreamble(report, out);
    out << "\\begin{document}\n";
    writeTitle(report, paper, out);
    if (!manuscript.contents.empty())
        out << "\\structural{" << latexOf(contentsTitle(voice)) << "}\n\\tableofcontents\\clearpage\n\n";
    std::size_t place = 0;
    const Overloaded write{
        [&](const Heading& block, const Label& label) {
            out << roomForTableAfter(manuscript, block) << heading(block, label);
        },
        [&](const Appendix& appendix, const Label& label) { out << appendixHeading(voice, appendix, label); },
        [&](const Paragraph& block, const Label&) {
            out << (block.isListing ? latexListing(block.text.plain()) : latexOf(block.text) + "\n\n");
        },
        [&](const Equation& block, const Label& label) {
            out << equation(block.formula, label, paper, manuscript.keepsWithNext(place));
        },
        [&](const Table& table, const Label& label) { writeLatexTable(table, label, report, out, watch); },
        [&](const Figure& figure, const Label& label) {
            out << "\\medskip\\noindent\\begin{minipage}{\\linewidth}\\centering\n";
            if (!label.key.isEmpty())
                out << "\\refstepcounter{figure}\\label{" << label.key << "}%\n";
            if (figure.picture.isEmpty())
                writeTikz(figure, 0.92 * paper.textWidth() / millimetresPerPoint, out);
            else
                writeLatexPicture(figure, out);
            out << "\\medskip\\linespread{1}\\selectfont\n"
                << latexOf(figureCaption(voice, label, figure.caption)) << "\n\\end{minipage}\\par\\bigskip\n\n";
        }};
    for (; place < manuscript.pieces.size(); ++place) {
        const Piece& piece = manuscript.pieces[place];
        out << (piece.startsPage ? "\\clearpage" : "");
        std::visit([&](const auto& content) { write(content, piece.label); }, piece.content);
    }
    out << "\\end{document}\n";
}

} // namespace maximin
