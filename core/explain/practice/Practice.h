#pragma once

#include "core/explain/practice/Drill.h"
#include "core/math/iterations/IterationSettings.h"
#include "core/project/Position.h"

namespace maximin {

/// One run through a drill: it checks the attempts, keeps the score and remembers what it last said.
class Practice {
public:
    static constexpr int mostStrategies = 20;

    /// What the feedback is about.
    enum class Last { Nothing, Right, Wrong, Hint, Answer };

    struct Score {
        int answered = 0;
        int mistakes = 0;
        int hints = 0; ///< Questions on which the rule was asked for
        int shown = 0; ///< Questions on which the answer was asked for
    };

    Practice(DrillKind kind, const Problem& problem, const IterationSettings& settings, const WorkingStyle& style = {});

    /// False once the drill is finished, and if it does not apply to the game.
    [[nodiscard]] bool isAsking() const { return drill_ && !drill_->isFinished(); }
    /// If the drill does not apply, only a prompt that says why and what to do.
    [[nodiscard]] DrillQuestion question(const Voice& voice) const;
    [[nodiscard]] Text feedback(const Voice& voice) const;
    [[nodiscard]] Last last() const { return last_; }
    [[nodiscard]] const Score& score() const { return score_; }

    // These four need `isAsking`.
    /// Goes on if the attempt is right, and says whether it was.
    bool submit(const Attempt& attempt);
    void askForHint();
    /// The place of the first number that is not the right one, or 0.
    [[nodiscard]] std::size_t firstSlipIn(const Vector& numbers) const;
    /// The question stays until the answer is submitted.
    Attempt askForAnswer();

private:
    bool tooLarge_;
    std::unique_ptr<Drill> drill_;
    Score score_;
    Last last_ = Last::Nothing;
    Attempt wrong_;
    bool hinted_ = false;
    bool shown_ = false;
};

[[nodiscard]] Text scoreSummary(const Voice& voice, const Practice::Score& score);

} // namespace maximin
