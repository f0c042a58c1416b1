#include "ui/tabs/bimatrix/OutcomesTab.h"

#include "core/explain/bimatrix/BimatrixFigures.h"
#include "core/math/methods/ShortestWay.h"
#include "ui/widgets/ExportButton.h"
#include "ui/widgets/PlotView.h"
#include "ui/widgets/TextLabel.h"
#include <QBoxLayout>

namespace maximin {

OutcomesTab::OutcomesTab(Workspace& workspace, QWidget* parent)
    : Tab(workspace, parent), strip_(new ExplanationStrip(3)), outcomes_(new PlotView), zigzags_(new PlotView)
{
    auto* plots = new QHBoxLayout;
    const auto add = [&](PlotView* plot, const std::function<std::optional<Figure>()>& source) {
        auto* pane = new QWidget;
        auto* exportButton = new ExportButton(workspace, source);
        exportButton->attachTo(plot);
        auto* column = new QVBoxLayout(pane);
        column->setContentsMargins({});
        column->addWidget(exportButton, 0, Qt::AlignRight);
        column->addWidget(plot, 1);
        plots->addWidget(pane, 1);
        return pane;
    };
    add(outcomes_, [this] { return figure(); });
    zigzagPane_ = add(zigzags_, [this] { return zigzags(); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(strip_);
    column->addLayout(plots, 1);
    refreshOn(workspace.document, &Document::changed);
    refreshOn(workspace, &Workspace::answerShownChanged);
}

std::optional<Figure> OutcomesTab::figure() const
{
    return hasWrittenWorking(problem().game())
               ? std::optional(outcomesFigure(voice(), problem(), workspace_.isAnswerShown()))
               : std::nullopt;
}

std::optional<Figure> OutcomesTab::zigzags() const
{
    const bool isTwoByTwo = problem().game().rows() == 2 && problem().game().columns() == 2;
    return isTwoByTwo ? std::optional(zigzagFigure(voice(), Bimatrix(problem()), workspace_.isAnswerShown()))
                      : std::nullopt;
}

void OutcomesTab::refresh()
{
    const std::optional<Figure> outcomes = figure();
    const std::optional<Figure> replies = zigzags();
    constexpr auto noTicks = Figure::Axis::Ticks::None;
    outcomes_->present(outcomes.value_or(Figure{.x = {.ticks = noTicks}, .y = {.ticks = noTicks}}), std::nullopt);
    zigzags_->present(replies.value_or(Figure()), std::nullopt);
    zigzagPane_->setVisible(replies.has_value());
    if (outcomes)
        strip_->show(Text::joined({explainOutcomes(voice()), replies ? explainZigzags(voice()) : Text()}));
    else
        strip_->show(tr("This game is too large to be drawn."), ExplanationStrip::Kind::Hint);
}

} // namespace maximin
