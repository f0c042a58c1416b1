#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Script.h"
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
    void addUnreadable() { addText(QStringView(&unreadableMark, 1)); }
    void addPicture() { addText(QStringView(&pictureMark, 1)); }
    void addEquation(const MathNode& equation);
    /// An empty paragraph leaves a gap between lines only if it `counts`.
    void endParagraph(bool counts = false);

    /// Of the paragraphs that end from now on.
    void setKind(ContentKind kind) { kind_ = kind; }

    void startTable(ContentKind rows = ContentKind::TableRow);
    void startCaption();
    void startRow();
    /// The cells that a span from above covers are not given.
    void startCell(QSize span = {1, 1});
    void endTable();

    [[nodiscard]] int openTables() const { return static_cast<int>(tables_.size()); }
    [[nodiscard]] Contents finish() &&;

private:
    struct Cell {
        QString text;    ///< Paragraphs, each ended by a line break
        Contents blocks; ///< Inner tables, and the paragraphs before them
        QSize span{1, 1};
    };
    using Row = std::vector<Cell>;
    struct Table {
        int number = 0;
        ContentKind kind = ContentKind::TableRow;
        Cell caption;
        std::vector<Row> rows;
        bool inCaption = false;
    };

    [[nodiscard]] Cell& openCell();
    void charge(std::int64_t characters);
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
};

} // namespace maximin
