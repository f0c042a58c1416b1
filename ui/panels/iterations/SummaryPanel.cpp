#include "ui/panels/iterations/SummaryPanel.h"

#include "core/explain/Precision.h"
#include "core/render/Typeset.h"
#include "ui/panels/common/ShareBars.h"
#include "ui/panels/common/TextLabel.h"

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
    refreshOn(workspace.play, &PlayController::currentChanged);
    refreshOn(workspace, &Workspace::answerChanged);
}

void SummaryPanel::refresh()
{
    const auto& moment = workspace_.play.moment();
    for (QWidget* part : std::initializer_list<QWidget*>{estimates_, heading_, bars_.a, bars_.b, key_})
        part->setVisible(moment.has_value());
    if (!moment)
        return;
    const PlayStep& step = moment->step;
    const Voice compact =
        compactVoice(sharpEnoughFor(voice(), step.error()), {step.estimate(), step.bestMidpoint(), step.error()});
    const Formula bounds = math(u"%1 ≤ v ≤ %2", compact.brief(step.bestLower), compact.brief(step.bestUpper));
    // With added places the bounds need a line of their own.
    const Text lead = QString(compact.style().places > voice().style().places ? "\n" : "");
    estimates_->show(
        Text::joined({sentence(tr("Running average %1"), Text(compact.is(math(u"V"), step.estimate())).bold()),
                      sentence(tr("Best bounds %1"), lead + bounds),
                      sentence(tr("Their midpoint %1"), compact.is(math(u"W"), step.bestMidpoint())),
                      sentence(tr("Error %1"), compact.is(math(u"ε"), step.error()))},
                     "\n"));
    heading_->show(sentence(tr("**Frequencies at step %1**"), voice().count(step.number)));

    const Solution* solution =
        workspace_.play.run().game() == problem().game() ? workspace_.visibleSolution() : nullptr;
    for (const Player player : bothPlayers)
        bars_[player]->setShares(voice(), step.frequencies(player), solution ? &solution->strategy[player] : nullptr);
    key_->setFont(scaledFont(font(), 0.87));
    key_->show(solution ? Text(tr("The ticks mark an optimal strategy.")).toned(Tone::Muted) : Text());
}

} // namespace maximin
