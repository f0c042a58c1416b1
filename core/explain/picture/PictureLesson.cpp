#include "core/explain/picture/PictureLesson.h"

namespace maximin {

PictureLesson::PictureLesson(Problem problem, Subgame kept, Picture picture)
    : problem_(std::move(problem)), kept_(std::move(kept)), picture_(std::move(picture))
{
}

int PictureLesson::lineStages() const
{
    constexpr int mostOneByOne = 12;
    constexpr int samplesOfMany = 3;
    return lineCount() <= mostOneByOne ? lineCount() : samplesOfMany + 1;
}

int PictureLesson::lastStage() const
{
    return lineStages() + 3;
}

PictureLesson::Stage PictureLesson::kindOf(int stage) const
{
    if (stage == 0)
        return Stage::Axes;
    if (stage <= lineStages())
        return Stage::Lines;
    if (stage == lineStages() + 1)
        return Stage::Envelope;
    return stage < lastStage() ? Stage::Optimum : Stage::Opponent;
}

int PictureLesson::linesDrawnBy(int stage) const
{
    return stage < lineStages() ? stage : lineCount();
}

Formula PictureLesson::lineProbability(int line) const
{
    return probability(opponent(player()), lineStrategy(line));
}

Formula PictureLesson::payoff(const Voice& voice, int line, int end) const
{
    PerPlayer<int> choice;
    choice[player()] = axisStrategy(end);
    choice[opponent(player())] = lineStrategy(line);
    const Payoff typed = problem_.payoff({choice.a, choice.b});
    return amount(voice, typed.value, typed.spelling);
}

Vector PictureLesson::optimalStrategy(Player whose) const
{
    return spreadOver(problem_.game().strategies(whose), kept_[whose], picture_.solution.strategy[whose]);
}

} // namespace maximin
