#pragma once

#include "core/math/iterations/IterationSettings.h"

#include <QString>

#include <optional>

namespace maximin {

// Where the user is looking. It is saved with the project, but never undone and never asked about.

enum class ChartView { Value, MixtureOfA, MixtureOfB };
enum class PictureKind { Lines, Triangle, WhatIf };
enum class CompareView { Errors, Estimates };

struct TaskPosition {
    StepCount steps = 0;       ///< How many have been played
    StepCount currentStep = 0; ///< The one in view
    ChartView chart = ChartView::Value;
    std::optional<bool> logarithmic;          ///< Until the user says, it follows the length of the run
    PictureKind picture = PictureKind::Lines; ///< If the game has no such picture, the first that it has
    std::optional<int> geometryStep;          ///< Nothing until the user steps
    Player geometrySide = Player::A;
    std::optional<int> workingStep; ///< Nothing until the user steps
    int experiment = 0;
    bool showsStatistics = false;
    QString worksheet; ///< Its name; empty for the first that is asked
    CompareView comparison = CompareView::Errors;
    QString tab; ///< The last that showed this task. Empty if no window has

    bool operator==(const TaskPosition&) const = default;
};

struct Position {
    static constexpr int mostStepsPerSecond = 50;

    int task = 0;
    QString tab; ///< Empty leaves the window on the tab that it shows
    int stepsPerSecond = 2;

    bool operator==(const Position&) const = default;
};

} // namespace maximin
