#include "ui/tabs/geometry/WhatIfDrawing.h"

#include "core/explain/geometry/WhatIfFigure.h"
#include "core/math/methods/ShortestWay.h"
#include "core/project/TaskEdits.h"
#include <cmath>

namespace maximin {

WhatIfDrawing::WhatIfDrawing(Workspace& workspace) : Drawing(workspace)
{
    connect(&pieces_, &BackgroundWork::stateChanged, this, &Drawing::changed);
    connect(&workspace, &Workspace::cellChosen, this, &Drawing::changed);
}

std::vector<ValuePiece> WhatIfDrawing::trace(const Subject& subject, const Watch& watch)
{
    const auto& [game, cell, range] = subject;
    return valueAgainstPayoff(game, cell, range.first, range.second, watch);
}

void WhatIfDrawing::moveHandle(int, QPointF to, bool isFine)
{
    constexpr double farthest = 1e15;
    const Rational unit = dragUnit(game(), true) / 100;
    workspace_.dragPayoff(workspace_.chosenCell(),
                          unit * std::llround(std::clamp(to.x() / unit.toDouble(), -farthest, farthest)), isFine);
}

std::optional<Drawing::Scene> WhatIfDrawing::scene()
{
    if (!hasWrittenWorking(game()))
        return Scene{
            .words =
                tr("The pictures are drawn while each player has at most %1 strategies, or one of them has two. The Solution and Brown–Robinson tabs take a game of any size.")
                    .arg(mostStrategiesWorked)};
    if (!workspace_.isAnswerShown())
        return Scene{.words = tr("This picture shows how the value follows one payoff. Show the answer to see it.")};
    const Cell cell = workspace_.chosenCell();
    const std::vector<ValuePiece>* pieces = pieces_.of({withPayoff(game(), cell, 0), cell, whatIfRange(game(), cell)});
    if (!pieces)
        return pieces_.isBrief()
                   ? std::nullopt
                   : std::optional(Scene{.words = pieces_.isRunning() ? pieces_.label()
                                                                      : tr("Choose another cell to draw its curve.")});

    const Rational& now = game().at(cell.row, cell.column);
    const Workspace::Ghost* ghost = workspace_.ghost();
    const Figure figure = whatIfFigure(voice(), *pieces, cell, now,
                                       ghost ? std::optional(ghost->problem.payoff(cell).value) : std::nullopt);
    return Scene{
        .figure = figure,
        .words = explainPiece(voice(), *pieces, cell, now),
        .reading =
            listBreaks(voice(), *pieces) +
            Text(u' ' + tr("Drag the point along the curve, or choose another cell in the matrix.")).toned(Tone::Muted),
        .handles = {figure.markers.front().point}};
}

} // namespace maximin
