#include "ui/tabs/iterations/SummaryPanel.h"

#include "core/explain/Notation.h"
#include "core/explain/Precision.h"
#include "core/math/methods/NearestOptimum.h"
#include "core/render/Typeset.h"
#include "ui/widgets/ShareBars.h"
#include "ui/widgets/TextLabel.h"

#include <QVBoxLayout>

namespace maximin {

SummaryPanel::SummaryPanel(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), estimates_(new TextLabel),
      heading_(new TextLabel), bars_{new ShareBars(Player::A), new ShareBars(Player::B)}, key_(new TextLabel)
{
    setObjectName("summary");
    estimates_->setObjectName("estimates");
    auto* bars = new QHBoxLayout;
    bars->setSpacing(14);
    bars->addWidget(bars_.a, 1, Qt::AlignTop);
    bars->addWidget(bars_.b, 1, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 4, 0);
    column->setSpacing(5);
    column->addWidget(estimates_);
    column->addWidget(heading_);
    column->addLayout(bars);
    column->addWidget(key_);
    column->addStretch();
    connect(estimates_, &QLabel::linkActivated, this, [this] {
        showsAll_ = !showsAll();
        invalidate();
    });
    connect(&workspace.document, &Document::taskShown, this, [this] { showsAll_.reset(); });
    refreshOn(workspace.document, &Document::changed);
    refreshOn(workspace.iterations, &IterationController::currentChanged);
    refreshOn(workspace, &Workspace::answerChanged);
    refreshOn(nearest_, &BackgroundWork::stateChanged);
}

bool SummaryPanel::showsAll() const
{
    return showsAll_.value_or(task().epsilon || task().layout != TableLayout::Table10);
}

void SummaryPanel::refresh()
{
    const auto& moment = workspace_.iterations.moment();
    for (QWidget* part : std::initializer_list<QWidget*>{estimates_, heading_, bars_.a, bars_.b, key_})
        part->setVisible(moment.has_value());
    if (!moment)
        return;
    const IterationStep& step = moment->step;
    const Voice compact =
        compactVoice(sharpEnoughFor(voice(), step.error()), {step.estimate(), step.bestMidpoint(), step.error()});
    const Formula bounds = math(u"%1 ≤ v ≤ %2", compact.brief(step.bestLower), compact.brief(step.bestUpper));
    // With added places the bounds need a line of their own.
    const Text lead = QString(compact.style().places > voice().style().places ? "\n" : "");
    const Text average = sentence(tr("Running average %1"), Text(compact.is(math(u"V"), step.estimate())).bold());
    const Text others = Text::joined({sentence(tr("Best bounds %1"), lead + bounds),
                                      sentence(tr("Their midpoint %1"), compact.is(math(u"W"), step.bestMidpoint())),
                                      sentence(tr("Error %1"), compact.is(math(u"ε"), step.error()))},
                                     "\n");
    const Text link = Text(showsAll() ? tr("Fewer estimates") : tr("Other estimates and the error")).linked("all");
    estimates_->show(
        Text::joined({average, showsAll() ? others : Text(), workspace_.mode().presenting ? Text() : link}, "\n"));
    heading_->show(sentence(tr("**Frequencies at step %1**"), voice().count(step.number)));
    showFrequencies({step.frequencies(Player::A), step.frequencies(Player::B)});
}

void SummaryPanel::showFrequencies(const PerPlayer<Vector>& frequencies)
{
    const Solution* solution =
        workspace_.iterations.run().game() == problem().game() ? workspace_.visibleSolution() : nullptr;
    const PerPlayer<bool>* unique = workspace_.solver.uniqueness();
    const bool hasChoice = solution && unique && !(unique->a && unique->b) && hasWrittenWorking(problem().game());
    const PerPlayer<Vector>* ticks = hasChoice  ? nearest_.of({problem().game(), *solution, *unique, frequencies})
                                     : solution ? &solution->strategy
                                                : nullptr;
    if (hasChoice && nearest_.isBrief())
        return;
    for (const Player player : bothPlayers) {
        const Vector* own = ticks ? &(*ticks)[player] : nullptr;
        bars_[player]->setShares(voice(), frequencies[player], own);
        bars_[player]->setToolTip(
            hasChoice && own ? Text(compactVoice(voice(), *own).is(mixtureLetter(voice(), player), *own)).plain()
                             : QString());
    }
    const Text key =
        hasChoice ? tr("The ticks mark the nearest optimal strategy.") : tr("The ticks mark an optimal strategy.");
    key_->setFont(scaledFont(font(), 0.87));
    key_->show(solution ? key.toned(Tone::Muted) : Text());
}

PerPlayer<Vector> SummaryPanel::findNearest(const Target& target, const Watch& watch)
{
    PerPlayer<Vector> nearest = target.solution.strategy;
    for (const Player player : bothPlayers) {
        if (!target.unique[player])
            nearest[player] =
                nearestOptimum(target.game, target.solution.value, player, target.frequencies[player], watch);
    }
    return nearest;
}

} // namespace maximin
