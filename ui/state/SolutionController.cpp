#include "ui/state/SolutionController.h"

#include "core/math/Solver.h"

namespace maximin {

SolutionController::SolutionController(Document& document) : document_(document), pure_(analyzePure(game_))
{
    connect(&document, &Document::inputsChanged, this, [this] {
        if (document_.game() != game_ || (!solution_ && !task_.isRunning()))
            restart();
    });
    connect(&task_, &BackgroundTask::cancelled, this, &SolutionController::changed);
}

void SolutionController::restart()
{
    game_ = document_.game();
    pure_ = analyzePure(game_);
    solution_.reset();
    uniqueness_.reset();
    task_.start([game = game_](const Watch& watch) { return solve(game, watch); },
                [this](Solution solution) {
                    solution_ = solution;
                    task_.start(
                        [game = game_, solution](const Watch& watch) { return findUniqueness(game, solution, watch); },
                        [this](PerPlayer<bool> unique) {
                            uniqueness_ = unique;
                            emit changed();
                        });
                    emit changed();
                });
    emit changed();
}

} // namespace maximin
