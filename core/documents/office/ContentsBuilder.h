#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/TextStyles.h"
#include "core/documents/office/Equation.h"

namespace maximin {

/// Turns the runs, paragraphs and tables of a document, given in order, into lines. Throws a `ReadError` past the
/// limits.
class ContentsBuilder {
public:
    /// A word processor spans cells also to fit a grid whose borders were dragged out of line.
    enum class Spans : bool { Meant, MayBeUneven };

    explicit ContentsBuilder(Spans spans) : spans_(spans) {}

    void addText(QStringView text, Script script = Script::None);
    void addRun(QStringView text, const TextStyle& style);
    /// The dash of a list is kept only before a digit, where it may be a minus.
    void addDash() { beforeDigit_ = u"- "; }
    void addUnreadable() { addText(QStringView(&unreadableMark, 1)); }
    void addPicture() { addText(QStringView(&pictureMark, 1)); }
    /// As `linearText` gives it.
    void addEquation(const QString& equation);
    /// An empty paragraph leaves a gap between lines only if it `counts`.
    void endParagraph(bool counts = false);

    /// Of the paragraphs that end from now on.
    void setKind(ContentKind kind) { kind_ = kind; }

    /// For a format that is typed in lines: the number of the one where the next paragraph starts.
    void setLine(int line) { paragraphs_ = line - 1; }
    void startNotebookCell() { ++notebookCell_; }
    [[nodiscard]] Place placeOfLine(int line) const
    {
        return {.line = line, .column = 1, .notebookCell = notebookCell_};
    }

    /// What comes before its first row is its caption.
    void startTable(ContentKind rows = ContentKind::TableRow);
    void startRow();
    /// The cells that a span from above covers are not given.
    void startCell(QSize span = {1, 1});
    /// For Word, which gives them all, and tells of a cell once it is open.
    void widenCell(int columns);
    void joinCellAbove() { openCell().joinsAbove = true; }
    /// Both copy the last one, so that there are `count` in all.
    void repeatCell(int count);
    void repeatRow(int count);
    void endTable();

    /// Counts towards the limit on size.
    void charge(std::int64_t characters);

    [[nodiscard]] Contents finish() &&;

private:
    struct Cell {
        QString text;    ///< Paragraphs, each ended by a line break
        Contents blocks; ///< Inner tables, and the paragraphs before them
        QSize span{1, 1};
        bool joinsAbove = false;
        bool isJoined = false; ///< From below
    };
    using Row = std::vector<Cell>;
    struct Table {
        int number = 0;
        ContentKind kind = ContentKind::TableRow;
        Cell caption;
        std::vector<Row> rows;
        std::int64_t beforeRow = 0; ///< What had been charged when the last one started
        std::int64_t beforeCell = 0;
    };

    [[nodiscard]] Cell& openCell();
    [[nodiscard]] Row* openRow();
    void moveParagraphs(Cell& cell);
    void addMatrix(QStringView rows, const QString& factor);
    void addLayoutRow(Row& row, Row* headings, Contents& lines);
    [[nodiscard]] Contents linesOf(Table& table);

    Spans spans_;
    Cell page_;
    std::vector<Table> tables_;
    ContentKind kind_ = ContentKind::Paragraph;
    Script script_ = Script::None;
    std::int64_t characters_ = 0;
    int paragraphs_ = 0;
    int tableCount_ = 0;
    int notebookCell_ = 0;
    QStringView beforeDigit_; ///< Goes before the next text, if that starts with a digit
};

} // namespace maximin
