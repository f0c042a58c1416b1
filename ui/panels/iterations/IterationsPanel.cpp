#include "ui/panels/iterations/IterationsPanel.h"

#include "core/explain/play/IterationTable.h"
#include "core/explain/play/PlayWords.h"
#include "ui/panels/chart/ChartPanel.h"
#include "ui/panels/common/Controls.h"
#include "ui/panels/common/FocusRing.h"
#include "ui/panels/common/TableView.h"
#include "ui/panels/common/TextLabel.h"
#include "ui/panels/export/ExportButton.h"
#include "ui/panels/iterations/RunBar.h"
#include "ui/panels/iterations/SettingsPopup.h"
#include "ui/panels/iterations/SummaryPanel.h"

#include <QAction>
#include <QComboBox>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

namespace maximin {

IterationsPanel::IterationsPanel(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), strip_(new ExplanationStrip(2)),
      settings_(makeAction(this, "settings", {Qt::CTRL | Qt::Key_M})), layout_(new QComboBox), view_(new TableView),
      chart_(new ChartPanel(workspace))
{
    setObjectName("iterations");
    view_->setObjectName("iterationTable");
    auto* column = new QVBoxLayout(this);
    column->setSpacing(5);
    column->addWidget(new RunBar(workspace));
    column->addWidget(strip_);
    column->addLayout(asChrome(layOutSettings()));
    column->addWidget(layOutResults(), 1);

    connect(view_, &TableView::rowChosen, this, [this](std::int64_t row) { workspace_.play.show(row + 1); });
    connect(strip_, &QLabel::linkActivated, this, &IterationsPanel::takeTiedChoice);
    connect(&workspace.play, &PlayController::runChanged, this, [this] { tableStale_ = true; });
    const auto renewTable = [this] {
        tableStale_ = true;
        invalidate();
    };
    connect(&workspace.document, &Document::changed, this, renewTable);
    connect(&workspace.stage, &Stagecraft::changed, this, renewTable);
    refreshOn(workspace.play, &PlayController::currentChanged);
}

QLayout* IterationsPanel::layOutSettings()
{
    QToolButton* button = makeButton(settings_);
    button->setAutoRaise(true);
    button->setMinimumWidth(1);
    auto* popup = new SettingsPopup(workspace_, this);
    connect(settings_, &QAction::triggered, popup, [button, popup] {
        popup->move(button->mapToGlobal(button->rect().bottomLeft()));
        popup->show();
        popup->setFocus();
    });

    layout_->setObjectName("layout");
    layout_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(layout_, &QComboBox::activated, this, [this](int index) {
        workspace_.document.edit(tr("change the table’s layout"),
                                 [index](Project& project) { project.layout = TableLayout(index); });
    });
    auto* exporter = new ExportButton(workspace_, [this] { return table(); });
    exporter->attachTo(view_);

    auto* row = new QHBoxLayout;
    row->addWidget(button);
    row->addStretch();
    row->addWidget(layout_);
    row->addWidget(exporter);
    return row;
}

QWidget* IterationsPanel::layOutResults()
{
    auto* summary = new QScrollArea;
    summary->setWidget(new SummaryPanel(workspace_));
    summary->setWidgetResizable(true);
    summary->setFrameShape(QFrame::NoFrame);
    summary->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    summary->setBackgroundRole(QPalette::Base);
    summary->setFocusPolicy(Qt::TabFocus);
    addFocusRing(summary);

    const int em = fontMetrics().height();
    auto* lower = lower_ = new QSplitter;
    lower->addWidget(chart_);
    lower->addWidget(summary);
    lower->setStretchFactor(0, 1);
    lower->setSizes({20 * em, 17 * em});
    summary->setMinimumWidth(16 * em);

    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(view_);
    results->addWidget(lower);
    results->setSizes({560, 440});
    results->setStretchFactor(0, 56);
    results->setStretchFactor(1, 44);
    return results;
}

std::optional<Table> IterationsPanel::table() const
{
    return iterationTable(voice(), workspace_.play.run(), workspace_.document.project().layout,
                          problem().usualSpelling());
}

std::optional<Figure> IterationsPanel::figure() const
{
    return chart_->figure();
}

void IterationsPanel::takeTiedChoice(const QString& link)
{
    if (isStale() || !workspace_.play.isRunCurrent())
        return;
    if (const auto choice = readTieLink(link)) {
        workspace_.document.edit(tr("choose a move"), [&](Project& project) {
            OwnMoves& moves = project.settings.ownMoves;
            const StepCount step = workspace_.play.currentStep();
            // Later own moves answered a position that will no longer arise.
            moves.erase(moves.upper_bound(step), moves.end());
            moves[step][choice->player] = choice->strategy;
        });
    }
}

void IterationsPanel::retranslate()
{
    layout_->clear();
    layout_->addItems({tr("Table 10"), tr("With bounds"), tr("With error")});
    layout_->setAccessibleName(tr("Table layout"));
    layout_->setToolTip(tr("Table layout"));
    view_->setAccessibleName(tr("Iteration table"));
    view_->setPlaceholder(tr("No steps yet. Press Step or Page Down."));
    tableStale_ = true;
}

void IterationsPanel::refresh()
{
    const Project& project = workspace_.document.project();
    const PlayController& play = workspace_.play;
    label(settings_, withSubscripts(nameConventions(voice(), project.settings)),
          tr("The scheme, the start, ties and own moves"));
    layout_->setCurrentIndex(static_cast<int>(project.layout));
    const Stagecraft::State& stage = workspace_.stage.state();
    const bool isLong = play.run().length() > Stagecraft::mostRowsPresented;
    view_->setVisible(!stage.presenting || !isLong);
    lower_->setVisible(!stage.presenting || isLong);
    lower_->widget(1)->setVisible(!stage.presenting);
    if (stage.questionPosed)
        strip_->show(askNextStep(voice(), play.run().settings(), play.currentStep() + 1));
    else if (stage.presenting && isLong && play.moment())
        strip_->show(stateLongRun(voice(), play.moment()->step));
    else if (const auto& moment = play.moment())
        strip_->show(explainStep(voice(), play.run().settings(), moment->before, moment->step));
    else
        strip_->show(
            tr("The players play the game again and again. Each time a player picks the best reply to all that "
               "the opponent has played so far."));
    if (std::exchange(tableStale_, false))
        view_->setTable(stage.asksClass ? withoutNextChoice(*table(), play.run().settings().scheme) : *table());
    view_->setCurrentRow(play.currentStep() - 1);
}

} // namespace maximin
