#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "core/project/Task.h"

namespace maximin {

/// The numbers of one answer.
struct Entered {
    Vector values;
    std::vector<int> places; ///< The decimals that each was written to
    std::vector<Spelling> spellings;

    /// Whether the number is `exact`, or its rounding or cutting to two places or more.
    [[nodiscard]] bool standsFor(std::size_t k, const Rational& exact) const;
    [[nodiscard]] bool standsFor(const Vector& exact) const;
    /// The first number that does not stand for its place in `exact`, which is as long; or else that length.
    [[nodiscard]] std::size_t firstSlip(const Vector& exact) const;
};

/// A worksheet is one function that works its method from top to bottom, and asks this for each figure and each choice.
/// It gets back what the student entered, right or wrong, and goes on from that, so that one slip costs one step. Past
/// the student's entries it gets the key. It must therefore end on any figures, and divide by none that may be zero.
class Replay {
public:
    using NumberJudge = std::function<Diagnosis(const Entered& entered)>;
    using PickJudge = std::function<Diagnosis(const std::vector<int>& picked)>;

    Replay(const Voice& inVoice, const Task& ofTask, Entries entries);
    /// Enters the key at each step, with its numbers spelled so.
    Replay(const Voice& inVoice, const Task& ofTask, Spelling ofKeys);

    const Voice& voice;
    const Task& task;

    /// `form` goes on paper, so it holds only what is given. Write all that follows from entries into `board` later.
    int add(WorkBoard form);
    /// For paper, where the number of boards or of rows would give something away.
    [[nodiscard]] std::vector<WorkBoard>& forms() { return sheet_.forms; }
    [[nodiscard]] WorkBoard& board(int index) { return boards_[index]; }

    /// `judge` is asked only about an answer that is not the key. The answer is written into the blanks.
    Vector numbers(Question question, const Vector& key, const NumberJudge& judge = {},
                   Spelling ofKey = Spelling::Decimal);
    Rational number(Question question, const Rational& key, const NumberJudge& judge = {});
    /// Places among the options, in order. There is exactly one unless the question takes several or none.
    std::vector<int> picks(Question question, const std::vector<int>& key, const PickJudge& judge = {});

    void conclude(Text words) { sheet_.conclusion = std::move(words); }
    [[nodiscard]] Worksheet finish() &&;

private:
    /// Nothing for an answer of another form than the step takes.
    using Judge = std::function<std::optional<Diagnosis>(const Entry& answer)>;

    /// Whether to go on from the answer that was judged last, and not from the key.
    bool take(WorksheetStep& step, const Judge& judge);
    void open(const WorksheetStep& step);

    Entries entries_;
    std::optional<Spelling> ofKeys_;
    std::size_t next_ = 0;
    bool isPastEntries_ = false;
    std::vector<WorkBoard> boards_;
    Worksheet sheet_;
};

/// A board of named figures, one to a row, and the blank of each.
[[nodiscard]] std::vector<Blank> addNamedBlanks(Replay& replay, const Text& caption, const std::vector<Text>& names);
/// The player's strategies as options, with no spots.
[[nodiscard]] std::vector<PickOption> strategyOptions(const Voice& voice, const Game& game, Player player);

} // namespace maximin
