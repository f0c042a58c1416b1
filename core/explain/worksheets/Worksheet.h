#pragma once

#include "core/explain/Notation.h"
#include "core/math/Expected.h"
#include "core/project/HandWork.h"

#include <QLineF>

namespace maximin {

/// A table of a worksheet, with a figure if the method draws one. Its first column names the rows.
struct WorkBoard {
    Text caption;
    std::vector<TableColumn> columns;
    std::vector<TableRow> rows;
    std::optional<Figure> figure;

    [[nodiscard]] static WorkBoard of(const Table& table);
    [[nodiscard]] TableCell& at(Cell cell) { return rows[cell.row][cell.column]; }
    [[nodiscard]] Table table() const { return Table::of(caption, columns, rows); }
};

/// A cell of a board, counting the column of headings too.
struct Spot {
    int board = 0;
    Cell cell;

    bool operator==(const Spot&) const = default;
};

/// Where a "?" stands.
struct Blank {
    Spot spot;
    Text name;
    std::optional<double> axis; ///< The number is a height at this x of the board's figure, where a click can give it
};

/// Something to pick. It is typed by its name, such as A2 or (A1, B3), or by the numbers alone.
struct PickOption {
    Text name;
    std::vector<Spot> spots;    ///< A click on any of them picks it
    std::optional<QLineF> line; ///< Likewise in the figure of the step's board. A point has both ends the same
};

/// What a step asks: a number for each blank, or else picks among the options, which go into its one blank.
struct Question {
    Text prompt;
    Text rule; ///< The hint
    std::vector<Blank> blanks;
    std::vector<PickOption> options;
    bool takesSeveral = false; ///< Options
    bool takesNone = false;
    QString result; ///< The name of the `Result` that the step states, if any
};

/// Why an answer is not the key's.
struct Diagnosis {
    Text kind;               ///< Has nothing of this game, so that a class's mistakes can be counted by it
    Text detail;             ///< May follow it
    bool isRightToo = false; ///< It is another legal answer

    [[nodiscard]] static Diagnosis rightToo() { return {.isRightToo = true}; }
    [[nodiscard]] Text words() const { return Text::joined({kind, detail}); }
};

struct WorksheetStep : Question {
    enum class Status {
        Right,  ///< At the first try; or it follows rightly from an earlier slip
        Mended, ///< After a mistake, or once the answer was shown
        Wrong,  ///< Only without feedback
        Undone
    };

    Status status = Status::Undone;
    Entry key;                       ///< A right answer, given the entries before it
    Entry last;                      ///< The student's last answer, if there is one
    QStringList draft;               ///< What stands in the blanks of the open step
    std::vector<Diagnosis> mistakes; ///< One for each wrong answer
    bool isHinted = false;
    bool isShown = false;
};

/// A method's working with blanks, as far as the student's entries take it.
struct Worksheet {
    Text title;
    Text obstacle;                 ///< Why there is none for this game; all else is then empty
    std::vector<WorkBoard> forms;  ///< Every board before anything is entered, as on paper
    std::vector<WorkBoard> boards; ///< With the entries, up to the open step, whose blanks show "?"
    /// To the end of the method. Those past the entries are as the key would go on.
    std::vector<WorksheetStep> steps;
    std::size_t done = 0;   ///< So `steps[done]` is the open one
    Text conclusion;        ///< From the student's own figures
    bool isDamaged = false; ///< Some entry is not one that the program would have saved

    /// Null once all is done.
    [[nodiscard]] const WorksheetStep* open() const { return done < steps.size() ? &steps[done] : nullptr; }
    [[nodiscard]] int count(WorksheetStep::Status status) const;
    /// Writes the open step's draft over its question marks, for a view that has no fields.
    void showDraft();
};

struct UnreadAnswer {
    std::size_t blank = 0;
    Text hint;
};

/// Makes an entry of what is typed into a step's blanks. A number may be a fraction or a sum such as 7+3.
[[nodiscard]] Expected<Entry, UnreadAnswer> readAnswer(const Voice& voice, const Question& question,
                                                       const QStringList& typed);
/// An answer as a person would type it, a text for each blank.
[[nodiscard]] QStringList typedForm(const Question& question, const Entry& answer);
/// Nothing if it is no number.
[[nodiscard]] std::optional<Payoff> readEnteredNumber(const QString& typed);

} // namespace maximin
