#include "core/documents/office/ContentsBuilder.h"

#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

constexpr int deepestTables = 32;
/// What a line and a cell cost, so that one limit bounds their number too.
constexpr int lineCost = limits::fileBytes / mostContentLines;
constexpr int cellCost = 16;

/// Digits on two lines must not pass for one number.
QString inOneLine(QString text)
{
    static const QRegularExpression breakInNumber(R"((?<=\d)\h*\n\s*(?=\d))");
    if (QStringView(text).trimmed().contains(u'\n'))
        text.replace(breakInNumber, " ¶ ");
    return std::move(text).simplified();
}

/// A matrix that was typed into one cell, a row on each line.
bool holdsTypedRows(const QString& text)
{
    static const QRegularExpression rows(R"((?m)(?:^\h*+(?:[-−–]?\d[\d.,/]*+(?:\h++|$)){2,}+\n){2})");
    return text.count(u'\n') >= 2 && rows.match(text).hasMatch();
}

/// The font has codes of its own, which Word may move to U+F000 and up. The pieces of tall brackets stay there.
QString fromSymbolFont(QStringView text)
{
    constexpr QStringView codes = u"-abgdelmnxhqprstwDS\u00a3\u00b3\u00bb\u00b4\u00d7";
    constexpr QStringView signs = u"−αβγδελμνξηθπρστωΔΣ≤≥≈×·";
    QString shown;
    for (const QChar each : text) {
        const QChar code = each.row() == 0xf0 ? QChar(each.cell()) : each;
        if (const qsizetype at = codes.indexOf(code); at >= 0)
            shown += signs[at];
        else if (code.row() > 0 || (each >= u'\uf0e6' && each <= u'\uf0fe'))
            shown += each;
        else
            shown += code <= u'?' || QStringView(u"[]{|}").contains(code) ? code : unreadableMark;
    }
    return shown;
}

void append(Contents& lines, Contents&& more)
{
    lines.insert(lines.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    more.clear();
}

} // namespace

void ContentsBuilder::charge(std::int64_t characters)
{
    characters_ += characters;
    if (characters_ > limits::fileBytes)
        throw ReadError{ReadCause::TooLong};
}

ContentsBuilder::Row* ContentsBuilder::openRow()
{
    return tables_.empty() || tables_.back().rows.empty() ? nullptr : &tables_.back().rows.back();
}

ContentsBuilder::Cell& ContentsBuilder::openCell()
{
    if (Row* row = openRow(); row && !row->empty())
        return row->back();
    return tables_.empty() ? page_ : tables_.back().caption;
}

void ContentsBuilder::addText(QStringView text, Script script)
{
    constexpr char16_t emojiJoiner = 0x200d;
    charge(text.size());
    QString shown;
    shown.reserve(text.size());
    for (const QChar each : text) {
        // A character reference can give a control character, which no document may hold.
        if (each < u' ')
            shown += each == u'\t' ? each : each.isSpace() ? u' ' : QChar(QChar::ReplacementCharacter);
        else if (each.category() != QChar::Other_Format || each == emojiJoiner)
            shown += each;
    }
    if (const QStringView start = QStringView(shown).trimmed(); !start.isEmpty()) {
        if (const QStringView lead = std::exchange(beforeDigit_, {}); start.front().isDigit())
            openCell().text += lead;
    }
    appendRun(openCell().text, shown, script, script_);
}

void ContentsBuilder::addRun(QStringView text, const TextStyle& style)
{
    if (style.hidden == true)
        return;
    if (style.struck == true && !text.trimmed().isEmpty())
        return addUnreadable();
    addText(style.inSymbolFont == true ? fromSymbolFont(text) : text, style.script.value_or(Script::None));
}

void ContentsBuilder::addEquation(const QString& equation)
{
    static const QRegularExpression opening(R"([\s(\[{|‖]+$)");
    static const QRegularExpression closing(R"(^[\s)\]}|‖]+[.,;]?)");
    static const QRegularExpression factor(R"((?:^|=)\s*([-−]|[-−]?[\d/.,]*\d\s*[·⋅×*]?)$)");
    static const QRegularExpression spaces(" {2,}");
    const auto tidy = [](QString text) { return text.replace(spaces, " "); };

    // A digit typed beside a fraction is no part of its numerator or denominator.
    static const QRegularExpression fractionFirst(R"(^\d+/)");
    static const QRegularExpression fractionLast(R"(/\d+$)");
    if (const QString& before = openCell().text;
        !before.isEmpty() && before.back().isDigit() && equation.contains(fractionFirst))
        addText(u" ");

    const QStringList pieces = equation.split(matrixStart);
    QString text = pieces.front();
    for (const QString& piece : pieces.mid(1)) {
        const QString lead = text.left(text.size() - opening.match(text.right(20)).capturedLength());
        text = piece.section(matrixEnd, 1).remove(closing);
        addText(tidy(lead));
        // A factor or a transposition makes another matrix, so the cells must not read as payoffs.
        addMatrix(piece.section(matrixEnd, 0, 0),
                  text.startsWith(u'^') ? text.left(2) : factor.match(lead.right(40)).captured(1));
    }
    addText(tidy(text));
    if (text.contains(fractionLast))
        beforeDigit_ = u" ";
}

void ContentsBuilder::addMatrix(QStringView rows, const QString& factor)
{
    while (rows.endsWith(u'\n'))
        rows.chop(1);
    // A system of equations has no columns.
    if (!rows.contains(u'\t') && rows.contains(u' ')) {
        for (const QStringView row : rows.tokenize(u'\n')) {
            endParagraph();
            addText(row);
        }
        return endParagraph();
    }
    startTable(ContentKind::MatrixRow);
    for (const QStringView row : rows.tokenize(u'\n')) {
        startRow();
        for (const QStringView cell : row.tokenize(u'\t')) {
            startCell();
            addText(factor.isEmpty() || cell.isEmpty() ? cell.toString() : factor + u'(' + cell.toString() + u')');
        }
    }
    endTable();
}

void ContentsBuilder::endParagraph(bool counts)
{
    beforeDigit_ = {};
    script_ = Script::None;
    Cell& cell = openCell();
    if (!cell.text.isEmpty() && !cell.text.endsWith(u'\n'))
        cell.text += u'\n';
    if (!tables_.empty())
        return;
    const int before = paragraphs_;
    moveParagraphs(cell);
    paragraphs_ += counts && paragraphs_ == before ? 1 : 0;
}

void ContentsBuilder::moveParagraphs(Cell& cell)
{
    for (const QStringView paragraph : QStringView(cell.text).tokenize(u'\n')) {
        if (paragraph.trimmed().isEmpty())
            continue;
        charge(lineCost);
        const bool isPicture =
            std::ranges::all_of(paragraph, [](QChar each) { return each == pictureMark || each.isSpace(); });
        cell.blocks.push_back({.text = paragraph.toString(),
                               .place = placeOfLine(++paragraphs_),
                               .kind = isPicture ? ContentKind::Picture : kind_});
    }
    cell.text.clear();
}

void ContentsBuilder::startTable(ContentKind rows)
{
    if (std::ssize(tables_) == deepestTables)
        throw ReadError{ReadCause::TooDeep, {.table = tableCount_}};
    moveParagraphs(openCell());
    tables_.push_back({++tableCount_, rows});
}

void ContentsBuilder::startRow()
{
    if (tables_.empty())
        return;
    tables_.back().beforeRow = characters_;
    charge(lineCost);
    tables_.back().rows.emplace_back();
}

void ContentsBuilder::startCell(QSize span)
{
    script_ = Script::None;
    if (Row* row = openRow()) {
        tables_.back().beforeCell = characters_;
        charge(cellCost + span.width());
        row->push_back({.span = span});
    }
}

void ContentsBuilder::widenCell(int columns)
{
    charge(columns);
    openCell().span.setWidth(columns);
}

void ContentsBuilder::repeatCell(int count)
{
    if (Row* row = openRow(); row && !row->empty() && count > 1) {
        charge((count - 1) * (characters_ - tables_.back().beforeCell));
        row->insert(row->end(), count - 1, row->back());
    }
}

void ContentsBuilder::repeatRow(int count)
{
    if (const Row* row = openRow(); row && count > 1) {
        Table& table = tables_.back();
        charge((count - 1) * (characters_ - table.beforeRow));
        table.rows.insert(table.rows.end(), count - 1, *row);
    }
}

/// A row that holds matrices lays out the page. Each of its cells gives lines of its own, after its heading.
void ContentsBuilder::addLayoutRow(Row& row, Row* headings, Contents& lines)
{
    static const QRegularExpression number(R"(^\s*\d{1,3}[.)]?\s*$)");
    for (std::size_t k = 0; k < row.size(); ++k) {
        for (Cell* cell : {headings ? &(*headings)[k] : nullptr, &row[k]}) {
            if (!cell)
                continue;
            if (cell->blocks.empty() && number.match(cell->text).hasMatch())
                cell->text.prepend(u"№ ");
            moveParagraphs(*cell);
            append(lines, std::move(cell->blocks));
        }
    }
}

Contents ContentsBuilder::linesOf(Table& table)
{
    const auto holdsMatrix = [](const Cell& cell) { return !cell.blocks.empty() || holdsTypedRows(cell.text); };
    const auto isFilled = [&](const Cell& cell) {
        return !holdsMatrix(cell) && !QStringView(cell.text).trimmed().isEmpty();
    };
    std::vector<Row>& rows = table.rows;
    std::erase_if(rows, [](const Row& row) { return row.empty(); });
    const bool uneven = spans_ == Spans::MayBeUneven &&
                        std::ranges::all_of(rows, [&](const Row& row) { return row.size() == rows.front().size(); });

    // From the bottom up, each cell takes in the one that joins it.
    for (std::size_t at = rows.size(); at-- > 1;) {
        std::size_t above = 0;
        int left = 0;
        int column = 0;
        for (Cell& cell : rows[at]) {
            for (; above < rows[at - 1].size() && left < column; ++above)
                left += rows[at - 1][above].span.width();
            cell.joinsAbove = cell.joinsAbove && left == column && above < rows[at - 1].size();
            if (cell.joinsAbove) {
                rows[at - 1][above].span.rheight() += cell.span.height();
                rows[at - 1][above].isJoined = true;
            }
            column += cell.span.width();
        }
    }

    Contents lines;
    if (const QString caption = table.caption.text.simplified(); !caption.isEmpty())
        lines.push_back({caption, {.table = table.number, .notebookCell = notebookCell_}});
    append(lines, std::move(table.caption.blocks));
    std::vector<int> freeFromRow; // For each column, the first row that no cell from above covers
    for (int at = 0; at < std::ssize(rows); ++at) {
        Row& row = rows[at];
        if (std::ranges::any_of(row, holdsMatrix)) {
            addLayoutRow(row, nullptr, lines);
            continue;
        }
        if (at + 1 < std::ssize(rows) && rows[at + 1].size() == row.size() &&
            std::ranges::any_of(rows[at + 1], holdsMatrix) && std::ranges::none_of(rows[at + 1], isFilled)) {
            addLayoutRow(rows[++at], &row, lines);
            continue;
        }

        ContentLine line{.place = {.line = at + 1, .column = 1, .table = table.number, .notebookCell = notebookCell_},
                         .table = table.number,
                         .kind = table.kind};
        int column = 0;
        int tabs = 0;
        for (Cell& cell : row) {
            const QSize span = uneven ? QSize(1, cell.span.height()) : cell.span;
            while (column < std::ssize(freeFromRow) && freeFromRow[column] > at)
                ++column;
            charge(column - tabs);
            if (const QString text = inOneLine(std::move(cell.text)); !text.isEmpty()) {
                line.text.resize(line.text.size() + column - std::exchange(tabs, column), u'\t');
                line.text += text;
            }
            if (span != QSize(1, 1) && !cell.joinsAbove)
                line.notes.push_back({column, CellNote::Kind::Merged, span});
            freeFromRow.resize(std::max<std::size_t>(freeFromRow.size(), column + span.width()));
            std::fill_n(freeFromRow.begin() + column, span.width(),
                        at + (cell.joinsAbove || cell.isJoined ? 1 : span.height()));
            column += span.width();
        }
        if (!line.text.isEmpty())
            lines.push_back(std::move(line));
        row = {};
    }
    return lines;
}

void ContentsBuilder::endTable()
{
    if (tables_.empty())
        return;
    Contents lines = linesOf(tables_.back());
    tables_.pop_back();
    ++paragraphs_;
    append(openCell().blocks, std::move(lines));
}

Contents ContentsBuilder::finish() &&
{
    while (!tables_.empty())
        endTable();
    moveParagraphs(page_);
    return std::move(page_.blocks);
}

} // namespace maximin
