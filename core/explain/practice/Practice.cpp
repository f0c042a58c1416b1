#include "core/explain/practice/Practice.h"

#include "core/explain/practice/Drills.h"

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

std::unique_ptr<Drill> makeDrill(DrillKind kind, const Problem& problem, const IterationSettings& settings,
                                 const WorkingStyle& style)
{
    switch (kind) {
    case DrillKind::Iterations:
        break;
    case DrillKind::Saddle:
        return saddleDrill(problem);
    case DrillKind::Dominance:
        return dominanceDrill(problem);
    case DrillKind::Lines:
        return linesDrill(problem, style.axis);
    case DrillKind::Pivot:
        return pivotDrill(problem, style);
    }
    return playDrill(problem, settings);
}

Text obstacle(const Voice& voice, bool tooLarge)
{
    return tooLarge
               ? voice.say(
                     "Practice is for hand work, with at most %1 strategies for each player. Make the game smaller, or open an example.",
                     voice.count(Practice::mostStrategies))
               : voice.say(
                     "This game has no picture: neither player has exactly two strategies, even after dominance. Choose another exercise, or enter a game with two rows or two columns.");
}

Text praise(const Voice& voice)
{
    return voice.say("Right.").toned(Tone::Answer);
}

Text tellAnswer(const Voice& voice, const DrillQuestion& question, const Attempt& right)
{
    std::vector<Text> parts;
    for (std::size_t k = 0; k < right.numbers.size(); ++k)
        parts.push_back(sentence(u"%1: %2", question.fields[k], voice.exactDecimal(right.numbers[k])));
    for (const DrillQuestion::Target& target : question.targets) {
        if (target.cell == right.cell)
            parts.push_back(target.name);
    }
    return voice.say("The answer is **%1**. Press Enter to go on.",
                     parts.empty() ? question.refusal : Text::joined(parts, "; "));
}

} // namespace

Practice::Practice(DrillKind kind, const Problem& problem, const IterationSettings& settings, const WorkingStyle& style)
    : tooLarge_(std::max(problem.game().rows(), problem.game().columns()) > mostStrategies),
      drill_(tooLarge_ ? nullptr : makeDrill(kind, problem, settings, style))
{
}

DrillQuestion Practice::question(const Voice& voice) const
{
    return drill_ ? drill_->question(voice) : DrillQuestion{obstacle(voice, tooLarge_)};
}

Text Practice::feedback(const Voice& voice) const
{
    switch (last_) {
    case Last::Nothing:
        break;
    case Last::Right:
        return praise(voice);
    case Last::Wrong:
        return drill_->mistakeIn(voice, wrong_).toned(Tone::Mistake);
    case Last::Hint:
        return question(voice).rule;
    case Last::Answer:
        return tellAnswer(voice, question(voice), drill_->rightAnswer());
    }
    return {};
}

bool Practice::submit(const Attempt& attempt)
{
    if (!drill_->mistakeIn(Voice(), attempt).isEmpty()) {
        ++score_.mistakes;
        last_ = Last::Wrong;
        wrong_ = attempt;
        return false;
    }
    drill_->follow(attempt);
    ++score_.answered;
    last_ = Last::Right;
    hinted_ = shown_ = false;
    return true;
}

std::size_t Practice::firstSlipIn(const Vector& numbers) const
{
    const Vector right = drill_->rightAnswer().numbers;
    const auto slip = std::ranges::mismatch(numbers, right).in1;
    return slip == numbers.end() ? 0 : static_cast<std::size_t>(slip - numbers.begin());
}

void Practice::askForHint()
{
    last_ = Last::Hint;
    if (!std::exchange(hinted_, true))
        ++score_.hints;
}

Attempt Practice::askForAnswer()
{
    last_ = Last::Answer;
    if (!std::exchange(shown_, true))
        ++score_.shown;
    return drill_->rightAnswer();
}

Text scoreSummary(const Voice& voice, const Practice::Score& score)
{
    return voice.say("Answered: %1. Mistakes: %2. Hints: %3. Answers shown: %4.", voice.count(score.answered),
                     voice.count(score.mistakes), voice.count(score.hints), voice.count(score.shown));
}

} // namespace maximin
