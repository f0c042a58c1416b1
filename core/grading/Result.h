#pragma once

#include "core/math/Watch.h"
#include "core/project/Task.h"

namespace maximin {

/// A thing that a method finds, in numbers and no words.
struct Result {
    enum class Kind {
        Number,
        Mixture,
        Strategies,
        Cells,
        // These are workings, which a student shows whole.
        Table,
        Picture,
        Tableaux
    };

    QString name; ///< The same in every variant, and in JSON
    Kind kind = Kind::Number;
    Vector numbers; ///< The number or the mixture; the scores that chose the strategies; the x and y of a picture's
                    ///< corners
    Player player = Player::A;
    std::vector<int> strategies;
    std::vector<Cell> cells;
    bool isUnique = true; ///< Otherwise another answer is right too

    [[nodiscard]] bool isWorking() const { return kind >= Kind::Table; }
};

/// What a task asks for. The table of methods gives it, and that lies in a higher layer because it has words.
using AskedResults = std::vector<Result> (*)(const Task& task, const Watch& watch);

} // namespace maximin
