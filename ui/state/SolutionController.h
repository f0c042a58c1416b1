#pragma once

#include "core/math/PureAnalysis.h"
#include "core/math/methods/ShortestWay.h"
#include "ui/state/Computed.h"
#include "ui/state/Document.h"

namespace maximin {

/// Keeps the exact answer in step with the document. All that it gives is of the game in view.
class SolutionController : public QObject {
    Q_OBJECT

public:
    SolutionController(Document& document, Activity& activity);

    [[nodiscard]] const PureAnalysis& pure() const { return pure_; }
    /// Null while it is being found, or if that was cancelled.
    [[nodiscard]] const Solution* solution() const { return solving_.known(document_.game()); }
    /// Arrives after the solution.
    [[nodiscard]] const PerPlayer<bool>* uniqueness() const;
    [[nodiscard]] BackgroundWork& work() { return solving_; }
    /// Whether the solution or its uniqueness is about to arrive.
    [[nodiscard]] bool isBrief() const { return solving_.isBrief() || comparing_.isBrief(); }
    void restart();

signals:
    void changed();

private:
    void follow();

    Document& document_;
    PureAnalysis pure_;
    Computed<Game, Solution> solving_;
    Computed<std::pair<Game, Solution>, PerPlayer<bool>> comparing_;
};

} // namespace maximin
