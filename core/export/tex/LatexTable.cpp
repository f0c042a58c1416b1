#include "core/export/tex/LatexTable.h"

#include "core/export/paper/Captions.h"
#include "core/export/paper/Paper.h"
#include "core/export/tex/TexCharacters.h"
#include "core/export/tex/TexMath.h"

#include <QStringList>
#include <QTextStream>

#include <numeric>

namespace maximin {

namespace {

/// How much wider Computer Modern is than the Times for which `fitTable` measures.
constexpr double widening = 1.1;

QString cellOf(const TableCell& cell)
{
    constexpr qsizetype mostUnwrapped = 24;
    const bool mayWrap = cell.text.plain().size() > mostUnwrapped;
    const QString plain = latexOf(cell.marks & Mark::Chosen ? cell.text.bold() : cell.text);
    QString tex = plain;
    if (cell.marks & Mark::Minimum)
        tex = "\\underline{" + tex + u'}';
    if (cell.marks & Mark::Maximum)
        tex = "\\(\\overline{\\mbox{" + tex + "}}\\)";
    if (cell.marks & Mark::Struck)
        tex = "\\struck{" + tex + u'}';
    if (cell.marks & Mark::Pivot)
        tex = "\\fbox{" + tex + u'}';
    if (!tex.isEmpty() && (!mayWrap || tex != plain))
        tex = "\\fitline{" + tex + u'}';
    return cell.marks & Mark::Highlighted ? "\\cellcolor[gray]{0.88}" + tex : tex;
}

QString column(TableColumn::Align align, double millimetres)
{
    static constexpr const char* commands[] = {"raggedright", "centering", "raggedleft"};
    return QString(R"(>{\%1\arraybackslash}p{\dimexpr%2mm-2\tabcolsep\relax})")
        .arg(commands[static_cast<int>(align)], texNumber(millimetres));
}

double widthOf(const FittedTable::Part& part, std::ptrdiff_t first, std::ptrdiff_t count)
{
    return widening * std::accumulate(part.widths.begin() + first, part.widths.begin() + first + count, 0.0);
}

QString header(const FittedTable::Part& part)
{
    QStringList groups;
    QString rules;
    for (const Table::Group& group : part.table.groups()) {
        groups << QString("\\multicolumn{%1}{%2}{%3}")
                      .arg(QString::number(group.count),
                           column(TableColumn::Align::Centre, widthOf(part, group.first, group.count)),
                           cellOf({group.title}));
        if (!group.title.isEmpty())
            rules += QString("\\cmidrule(lr){%1-%2}").arg(group.first + 1).arg(group.first + group.count);
    }
    QStringList titles;
    for (const TableColumn& each : part.table.columns)
        titles << cellOf({each.title});
    return "\\toprule\n" + (groups.isEmpty() ? QString() : groups.join(" & ") + " \\\\\n" + rules + u'\n') +
           titles.join(" & ") + " \\\\\n\\midrule\n";
}

/// A row as wide as the text, however narrow the table is. As a row it stays on the table's page.
QString acrossPage(const FittedTable::Part& part, const Text& text, const char* size)
{
    if (text.isEmpty())
        return {};
    return QString(R"(\multicolumn{%1}{@{}c@{}}{\makebox[0pt]{\parbox[t]{\linewidth}{%2\raggedright\strut %3\strut}}})")
               .arg(QString::number(part.widths.size()), size, latexOf(text)) +
           " \\\\[4pt]\n";
}

void writePart(const FittedTable::Part& part, const QString& caption, const QString& continued, QTextStream& out,
               const Watch& watch)
{
    const Table& table = part.table;
    // A blank needs its box.
    const bool isRuled = part.leastRow > 0;
    out << "\\begin{longtable}{" << (isRuled ? "|" : "");
    for (int k = 0; k < std::ssize(table.columns); ++k)
        out << "\n  " << column(table.columns[k].align, widthOf(part, k, 1)) << (isRuled ? "|" : "");
    out << "}\n"
        << caption << header(part) << "\\endfirsthead\n"
        << continued << header(part) << "\\endhead\n"
        << "\\bottomrule\n\\endfoot\n\\bottomrule\n"
        << acrossPage(part, table.note, "") << "\\endlastfoot\n";
    const QString rule = QString("\\cline{1-%1}\\noalign{\\nobreak}\n").arg(table.columns.size());
    std::int64_t written = 0;
    table.forEachRow(
        [&](const TableRow& row) {
            QStringList cells;
            for (const TableCell& cell : row)
                cells << cellOf(cell);
            ++written;
            const bool staysWithNext =
                table.rowCount <= mostUnbrokenLatexRows || written == 1 || written + 1 >= table.rowCount;
            out << cells.join(" & ") << (staysWithNext ? " \\\\*\n" : " \\\\\n")
                << (isRuled && written < table.rowCount ? rule : QString());
        },
        watch);
    out << "\\end{longtable}\n";
}

} // namespace

const char* latexTableMacros()
{
    return R"(\providecommand{\fitline}[1]{\leavevmode\sbox0{#1}%
  \ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi}
\providecommand{\struck}[1]{{\sbox2{#1}\rlap{\rule[0.55ex]{\wd2}{0.5pt}}\usebox2}}
)";
}

void writeLatexTable(const Table& table, const std::optional<Label>& label, const Report& report, QTextStream& out,
                     const Watch& watch)
{
    if (table.columns.empty())
        return;
    const Voice& voice = report.voice;
    Paper paper = Paper::of(report);
    // The width of another document's text is unknown; this is that of LaTeX's own 12-point article.
    constexpr double articleWidth = 137;
    paper.right = Paper::width - paper.left - (label ? paper.textWidth() - 0.1 : articleWidth) / widening;
    const FittedTable fitted = fitTable(table, paper, watch);
    out << "\\par\\smallskip\\begingroup\n\\linespread{1}\\fontsize{" << texNumber(fitted.typeSize) << "}{"
        << texNumber(1.2 * fitted.typeSize)
        << "}\\selectfont\n\\setlength{\\tabcolsep}{0.3em}\\setlength{\\fboxsep}{1.5pt}\\renewcommand{\\arraystretch}{"
        << (paper.isForm ? "1.7" : "1.2") << "}\n";
    if (label && !label->key.isEmpty())
        out << "\\refstepcounter{table}\\label{" << label->key << "}\n";
    for (const FittedTable::Part& part : fitted.parts) {
        const QString continued = label ? acrossPage(part, continuedCaption(voice, *label), "\\normalsize") : QString();
        QString caption = continued;
        if (&part == &fitted.parts.front() && !table.caption.isEmpty()) {
            caption = label ? acrossPage(part, tableCaption(voice, *label, table.caption), "\\normalsize")
                            : "\\caption[]{" + latexOf(table.caption) + "} \\\\\n";
        }
        writePart(part, caption, continued, out, watch);
        // Each longtable counts itself, even one that is a later part or has no caption.
        if (label)
            out << "\\addtocounter{table}{-1}\n";
    }
    out << "\\endgroup\n\n";
}

} // namespace maximin
