#include "core/export/HtmlTable.h"

#include "core/export/Spreadsheet.h"
#include "core/render/Colors.h"

#include <QTextStream>

namespace maximin {

namespace {

QString tagged(const char* tag, const QString& inside)
{
    return QString("<%1>%2</%1>").arg(QLatin1String(tag), inside);
}

QString marked(QString html, Marks marks, bool isForOffice)
{
    // Word processors drop an overline, but Writer keeps a border above the characters.
    const QString overline = isForOffice ? "border-top:1px solid black" : "text-decoration:overline";
    if (marks & Mark::Minimum)
        html = tagged("u", html);
    if (marks & Mark::Maximum)
        html = "<span style=\"" + overline + "\">" + html + "</span>";
    if (marks & Mark::Struck)
        html = tagged("s", html);
    return html;
}

/// Writer shows a number through its format and not as written, so the format must give the same digits.
QString officeFormat(const QString& shown)
{
    constexpr qsizetype exactDigits = 15;
    if (shown.size() > exactDigits)
        return "1033;@";
    if (shown.contains(u'/'))
        return "1033;?/" + QString(shown.section(u'/', 1).size(), u'?');
    // Formats are spelt in a language: 1033 is English and 1049 is Russian.
    for (const auto& [mark, start] : {std::pair(u'.', "1033;0."), std::pair(u',', "1049;0,")}) {
        if (shown.contains(mark))
            return start + QString(shown.section(mark, 1).size(), u'0');
    }
    return "1033;0";
}

/// Excel makes a date of 1/2, and in some languages of 1.5, unless the cell has a format. Empty for a whole number.
QString excelFormat(const QString& shown)
{
    QString format = officeFormat(shown).section(u';', 1);
    return format == u"0" ? QString()
                          : format.replace(u',', u'.').replace(u'.', "\\.").replace(u'/', "\\/").replace(u'@', "\\@");
}

/// Tells LibreOffice (sdval) and Excel (x:num) the number behind the digits.
QString numberAttributes(const Rational& number, const QString& shown)
{
    return QString(R"( sdval="%1" sdnum="1033;%2" x:num="%1")")
        .arg(spreadsheetNumber(number, u'.'), officeFormat(shown));
}

class TableWriter {
public:
    TableWriter(const Table& table, HtmlReader reader, QTextStream& out)
        : table_(table), isForOffice_(reader == HtmlReader::Office), out_(out)
    {
    }

    void write(const Watch& watch)
    {
        out_ << (isForOffice_ ? R"(<table border="1" cellspacing="0" cellpadding="3" style="border-collapse:collapse">)"
                              : "<table>")
             << '\n';
        if (std::ranges::any_of(table_.columns, [](const TableColumn& column) {
                return !column.title.isEmpty() || !column.group.isEmpty();
            }))
            writeHeader();
        out_ << "<tbody>\n";
        table_.forEachRow(
            [this](const TableRow& row) {
                out_ << "<tr>";
                for (std::size_t k = 0; k < row.size(); ++k)
                    writeCell(row[k], table_.columns[k].align);
                out_ << "</tr>\n";
            },
            watch);
        out_ << "</tbody>\n</table>\n";
    }

private:
    void writeHeader()
    {
        const std::vector<Table::Group> groups = table_.groups();
        out_ << "<thead>\n";
        if (!groups.empty()) {
            out_ << "<tr>";
            for (const Table::Group& group : groups) {
                if (group.title.isEmpty())
                    writeTitle(table_.columns[group.first].title, " rowspan=\"2\"");
                else
                    writeTitle(group.title, QString(" colspan=\"%1\"").arg(group.count));
            }
            out_ << "</tr>\n";
        }
        out_ << "<tr>";
        for (const TableColumn& column : table_.columns) {
            if (groups.empty() || !column.group.isEmpty())
                writeTitle(column.title, {});
        }
        out_ << "</tr>\n</thead>\n";
    }

    void writeTitle(const Text& title, const QString& span)
    {
        out_ << "<th" << span << style({}, std::nullopt) << '>' << inlineHtml(title) << "</th>";
    }

    void writeCell(const TableCell& cell, TableColumn::Align align)
    {
        const char* tag = cell.marks & Mark::Heading ? "th" : "td";
        QString html = inlineHtml(cell.text);
        out_ << '<' << tag;
        if (isForOffice_ || align != TableColumn::Align::Right) {
            static constexpr const char* names[] = {"left", "center", "right"};
            out_ << " align=\"" << names[static_cast<int>(align)] << '"';
        }
        std::optional<QString> digits;
        if (isForOffice_ && cell.number) {
            digits = cell.text.plain().remove(u'\u202f');
            html.replace(u'−', u'-').remove(u'\u202f');
            out_ << numberAttributes(*cell.number, *digits);
        }
        html = emphasised(marked(html, cell.marks, isForOffice_), {cell.marks.testFlag(Mark::Chosen), cell.tone});
        out_ << style(cell.marks, digits) << '>' << html << "</" << tag << '>';
    }

    /// `digits` are those of a number for a spreadsheet.
    [[nodiscard]] QString style(Marks marks, const std::optional<QString>& digits) const
    {
        QString style;
        if (marks & Mark::Highlighted)
            style += "background:" + Colors().highlight.name() + u';';
        if (marks & Mark::Pivot)
            style += "border:2px solid black;";
        // Word has no border for one side of a character, so there the cell gets a heavy one.
        if (isForOffice_ && marks & Mark::Maximum)
            style += "mso-border-top-alt:solid windowtext 1.5pt;";
        if (isForOffice_ && !digits)
            return wordCellAttributes(style);
        if (const QString format = digits ? excelFormat(*digits) : QString(); !format.isEmpty())
            style += "mso-number-format:'" + format + u'\'';
        return style.isEmpty() ? style : " style=\"" + style + u'"';
    }

    const Table& table_;
    bool isForOffice_;
    QTextStream& out_;
};

} // namespace

QString emphasised(QString inside, const Emphasis& emphasis)
{
    if (emphasis.code || emphasis.italic)
        inside = tagged(emphasis.code ? "code" : "em", inside);
    if (emphasis.bold)
        inside = tagged("b", inside);
    if (emphasis.tone == Tone::Plain)
        return inside;
    return "<span style=\"color:" + Colors()[emphasis.tone].name() + "\">" + inside + "</span>";
}

QString wordCellAttributes(const QString& style)
{
    return R"( sdnum="1033;1033;@" style=")" + style + R"(mso-number-format:'\@'")";
}

QString inlineHtml(const Text& text)
{
    QString html;
    for (const Run& run : text.runs()) {
        QString piece = run.text.toHtmlEscaped();
        if (run.italic)
            piece = tagged("i", piece);
        if (run.level != Run::Level::Base)
            piece = tagged(run.level == Run::Level::Lowered ? "sub" : "sup", piece);
        html += emphasised(piece, run.emphasis);
    }
    return html;
}

void writeHtmlTable(const Table& table, HtmlReader reader, QTextStream& out, const Watch& watch)
{
    TableWriter(table, reader, out).write(watch);
}

} // namespace maximin
