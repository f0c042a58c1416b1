#include "ui/state/SolutionController.h"

#include "core/math/Solver.h"

namespace maximin {

namespace {

PerPlayer<bool> uniquenessOf(const std::pair<Game, Solution>& solved, const Watch& watch)
{
    return findUniqueness(solved.first, solved.second, watch);
}

} // namespace

SolutionController::SolutionController(Document& document, Activity& activity)
    : document_(document), pure_(analyzePure(document.game())),
      solving_(activity, statedSolution, [] { return tr("Solving the game exactly…"); }),
      comparing_(activity, uniquenessOf, [] { return tr("Solving the game exactly…"); })
{
    connect(&document, &Document::inputsChanged, this, [this] {
        if (!solution())
            pure_ = analyzePure(document_.game());
        follow();
    });
    connect(&solving_, &BackgroundWork::stateChanged, this, &SolutionController::follow);
    connect(&comparing_, &BackgroundWork::stateChanged, this, &SolutionController::changed);
}

const PerPlayer<bool>* SolutionController::uniqueness() const
{
    return solution() ? comparing_.known({document_.game(), *solution()}) : nullptr;
}

void SolutionController::restart()
{
    solving_.forget();
    follow();
}

void SolutionController::follow()
{
    if (const Solution* found = solving_.of(document_.game()))
        comparing_.of({document_.game(), *found});
    else
        comparing_.forget();
    emit changed();
}

} // namespace maximin
