#pragma once

#include "core/explain/Notation.h"

#include <QLineF>

namespace maximin {

/// What a drill shows and asks. It takes either a pick among `targets` or a number for each of `fields`.
struct DrillQuestion {
    struct Target {
        Cell cell; ///< In `table`; the column of headings does not count
        Text name;
        QLineF line; ///< In `figure`, if there is one
    };

    Text prompt; ///< Once the drill is finished, its conclusion
    Text rule;   ///< How to find the answer
    Table table;
    std::optional<Figure> figure;
    std::vector<Target> targets;
    Text refusal; ///< The label for picking nothing, where that is an answer
    std::vector<Text> fields;
    std::vector<Cell> fieldCells; ///< Where in `table` each is typed
};

/// A pick, numbers, or neither for the refusal.
struct Attempt {
    std::optional<Cell> cell;
    Vector numbers;
};

/// A method that the student carries out, one question at a time.
class Drill {
public:
    virtual ~Drill() = default;

    [[nodiscard]] virtual bool isFinished() const = 0;
    [[nodiscard]] virtual DrillQuestion question(const Voice& voice) const = 0;
    /// Names the mistake; empty if the attempt is right. The attempt must have the form that the question asks for.
    [[nodiscard]] virtual Text mistakeIn(const Voice& voice, const Attempt& attempt) const = 0;
    /// At a tie, the first of the right answers.
    [[nodiscard]] virtual Attempt rightAnswer() const = 0;
    /// Goes on from a right attempt.
    virtual void follow(const Attempt& attempt) = 0;
};

/// Makes a drill of a state and four free functions, because only free functions may call `Voice::say`.
template <typename State>
class DrillOver final : public Drill {
public:
    explicit DrillOver(State state) : state_(std::move(state)) {}

    [[nodiscard]] bool isFinished() const override { return state_.finished; }
    [[nodiscard]] DrillQuestion question(const Voice& voice) const override { return ask(voice, state_); }
    [[nodiscard]] Text mistakeIn(const Voice& voice, const Attempt& attempt) const override
    {
        return judge(voice, state_, attempt);
    }
    [[nodiscard]] Attempt rightAnswer() const override { return answer(state_); }
    void follow(const Attempt& attempt) override { proceed(state_, attempt); }

private:
    State state_;
};

/// A table's rows, for a drill to mark or to mask.
[[nodiscard]] inline std::vector<TableRow> cellsOf(const Table& table)
{
    std::vector<TableRow> rows;
    table.forEachRow([&rows](const TableRow& row) { rows.push_back(row); });
    return rows;
}

} // namespace maximin
