#include "ui/tabs/experiment/ExperimentTab.h"

#include "core/project/MoveList.h"
#include "core/render/Typeset.h"
#include "ui/tabs/experiment/SideRow.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ExportButton.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/PlotView.h"
#include "ui/widgets/ReportView.h"
#include "ui/widgets/StepBar.h"
#include "ui/widgets/TableView.h"
#include "ui/widgets/TextLabel.h"

#include "ui/tabs/experiment/ExperimentPicker.h"
#include <QAction>
#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace maximin {

ExperimentTab::ExperimentTab(Workspace& workspace, QWidget* parent)
    : Tab(workspace, parent), stepBar_(new StepBar(StepBar::Leap::TenSteps)), roundsCaption_(new QLabel),
      rounds_(new QSpinBox), seedCaption_(new QLabel),
      seed_(new QSpinBox), sides_{new SideRow(workspace, Player::A), new SideRow(workspace, Player::B)},
      typedRounds_(new QLineEdit), strip_(new ExplanationStrip(2)), pages_(new QTabWidget),
      log_(new TableView(workspace.activity)), statistics_(new ReportView(workspace)), chart_(new PlotView)
{
    setObjectName("experiment");
    arrange();
    connectControls();
}

void ExperimentTab::arrange()
{
    rounds_->setObjectName("rounds");
    rounds_->setMaximum(ExperimentSettings::mostRounds);
    seed_->setObjectName("experimentSeed");
    seed_->setMaximum(999'999);
    for (const auto& [caption, field] : {std::pair(roundsCaption_, rounds_), std::pair(seedCaption_, seed_)}) {
        caption->setBuddy(field);
        caption->setContentsMargins(8, 0, 0, 0);
        field->setKeyboardTracking(false);
        // In a narrow window the fields give way, and not their captions.
        field->setMinimumWidth(4 * fontMetrics().height());
        stepBar_->addControl(caption);
        stepBar_->addControl(field);
    }
    typedRounds_->setObjectName("typedRounds");
    typedRounds_->setMaxLength(1 << 22);
    log_->setObjectName("roundsTable");
    pages_->addTab(log_, QString());
    pages_->addTab(statistics_, QString());
    auto* tableExport = new ExportButton(workspace_, [this] { return table(); });
    tableExport->attachTo(log_);
    auto* corner = new QWidget;
    auto* cornerRow = new QHBoxLayout(corner);
    cornerRow->setContentsMargins({});
    cornerRow->addWidget(new ExperimentPicker(workspace_));
    cornerRow->addWidget(tableExport);
    pages_->setCornerWidget(corner);
    auto* chartExport = new ExportButton(workspace_, [this] { return figure(); });
    chartExport->attachTo(chart_);
    auto* overChart = new QVBoxLayout(chart_);
    overChart->setContentsMargins({});
    overChart->addWidget(chartExport, 0, Qt::AlignTop | Qt::AlignRight);

    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(pages_);
    results->addWidget(chart_);
    // On a low screen the chart must leave the table some rows.
    chart_->setMinimumHeight(5 * fontMetrics().height());
    results->setSizes({550, 450});
    auto* column = new QVBoxLayout(this);
    column->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{stepBar_, sides_.a, sides_.b, typedRounds_, strip_})
        column->addWidget(part);
    column->addWidget(results, 1);
}

void ExperimentTab::connectControls()
{
    const auto move = [this](int by) { setRounds(lengthOf(settings()) + by); };
    connect(stepBar_, &StepBar::reset, this, [this] { setRounds(0); });
    connect(stepBar_, &StepBar::back, this, [move] { move(-1); });
    connect(stepBar_, &StepBar::step, this, [move] { move(1); });
    connect(stepBar_, &StepBar::leap, this, [move] { move(10); });
    connect(rounds_, &QSpinBox::valueChanged, this, &ExperimentTab::setRounds);
    connect(makeAction(this, "goToRound", {Qt::CTRL | Qt::Key_G}), &QAction::triggered, this, [this] {
        rounds_->setFocus();
        rounds_->selectAll();
    });
    connect(seed_, &QSpinBox::valueChanged, this, [this](int seed) {
        workspace_.document.edit(tr("change the experiment"), [seed](Task& task) { task.experiment().seed = seed; });
    });
    for (const Player player : bothPlayers)
        connect(sides_[player], &SideRow::moveChosen, this, [this, player](int strategy) { play(player, strategy); });
    connect(&workspace_, &Workspace::strategyClicked, this, &ExperimentTab::play);
    connect(typedRounds_, &QLineEdit::editingFinished, this, &ExperimentTab::readTypedRounds);
    connect(&playing_, &BackgroundWork::cancelled, this,
            [this] { setRounds(std::min(lengthOf(settings()), ExperimentSettings().rounds)); });
    connect(pages_, &QTabWidget::currentChanged, this, [this](int index) {
        workspace_.document.lookInTask([index](TaskPosition& position) { position.showsStatistics = index == 1; });
    });
    connect(&workspace_.document, &Document::taskShown, typedRounds_, &QLineEdit::clear);
    refreshOn(playing_, &BackgroundWork::stateChanged);
    refreshOn(workspace_.document, &Document::positionChanged);
    // Half a round means nothing in another game.
    connect(&workspace_.document, &Document::inputsChanged, this, [this] { setPending({}); });
    refreshOn(workspace_.document, &Document::changed);
    refreshOn(workspace_, &Workspace::answerChanged);
}

void ExperimentTab::setRounds(std::int64_t rounds)
{
    rounds = std::clamp<std::int64_t>(rounds, 0, ExperimentSettings::mostRounds);
    if (!settings().hasPerson())
        workspace_.document.look([rounds](Project& project) { project.task().experiment().rounds = rounds; });
    else if (rounds < std::ssize(settings().recorded))
        workspace_.document.edit(tr("take back rounds"),
                                 [rounds](Task& task) { task.experiment().recorded.resize(rounds); });
}

void ExperimentTab::play(Player player, int strategy)
{
    const Solution* solution = workspace_.solver.solution();
    if (!isVisible() || !solution || settings().sources[player] != MoveSource::Person)
        return;
    const Player other = opponent(player);
    PerPlayer<std::optional<int>> moves = pending_;
    moves[player] = strategy;
    if (settings().sources[other] != MoveSource::Person)
        moves[other] = Experiment(problem().game(), settings(), solution->strategy).nextMove(other);
    if (!moves[other])
        return setPending(moves);
    setPending({});
    workspace_.document.edit(tr("play a round"), [cell = Cell{*moves.a, *moves.b}](Task& task) {
        task.experiment().recorded.push_back(cell);
    });
}

void ExperimentTab::setPending(const PerPlayer<std::optional<int>>& moves)
{
    pending_ = moves;
    for (const Player player : bothPlayers)
        sides_[player]->setPending(moves[player]);
}

void ExperimentTab::readTypedRounds()
{
    const auto moves = readMoveList(typedRounds_->text(), problem().game());
    if (!moves) {
        emit workspace_.notice({Notice::Kind::Fault,
                                tr("“%1” is not a round of this game. Write the row, a colon and the column, like 1:2.")
                                    .arg(moves.error())});
        return;
    }
    typedRounds_->setModified(false);
    workspace_.document.edit(tr("type in rounds"), [&](Task& task) {
        task.experiment().recorded.clear();
        for (const auto& [round, move] : *moves)
            task.experiment().recorded.push_back({*move.a, *move.b});
    });
}

ExperimentTrace ExperimentTab::playRounds(const Subject& subject, const Watch& watch)
{
    return traceExperiment(subject.problem, Experiment(subject.problem.game(), subject.settings, subject.optimal),
                           subject.showsTheory, watch);
}

std::optional<ExperimentTab::Subject> ExperimentTab::subject() const
{
    const Solution* solution = workspace_.solver.solution();
    return solution ? std::optional<Subject>({problem(), settings(), solution->strategy, workspace_.isAnswerShown()})
                    : std::nullopt;
}

const ExperimentTrace* ExperimentTab::trace() const
{
    const std::optional<Subject> present = subject();
    return present ? playing_.known(*present) : nullptr;
}

std::optional<Table> ExperimentTab::table() const
{
    return trace() ? std::optional(roundsTable(voice(), *trace())) : std::nullopt;
}

std::optional<Figure> ExperimentTab::figure() const
{
    return trace() && trace()->tally.rounds > 0 ? std::optional(runningMeanChart(voice(), *trace())) : std::nullopt;
}

void ExperimentTab::retranslate()
{
    stepBar_->retranslate();
    roundsCaption_->setText(tr("rounds"));
    seedCaption_->setText(tr("seed"));
    seed_->setToolTip(tr("The same seed gives the same random numbers"));
    typedRounds_->setPlaceholderText(tr("Rounds played on paper, as row:column — 1:2, 2:2, 2:1"));
    typedRounds_->setAccessibleName(typedRounds_->placeholderText());
    pages_->setTabText(0, tr("Rounds"));
    pages_->setTabText(1, tr("Statistics"));
    log_->setAccessibleName(tr("Rounds"));
    log_->setPlaceholder(tr("No rounds yet."));
    statistics_->setAccessibleName(tr("Statistics"));
    chart_->setFont(scaledFont(font(), 0.8));
}

void ExperimentTab::refresh()
{
    showControls();
    const std::optional<Subject> present = subject();
    if (!present)
        showWithoutTrace(tr("The experiment waits for the exact solution."));
    else if (const ExperimentTrace* played = playing_.of(*present))
        showTrace(*played);
    else if (!playing_.isBrief())
        showWithoutTrace(playing_.isRunning() ? playing_.label() : QString());
}

void ExperimentTab::showControls()
{
    const ExperimentSettings& now = settings();
    const std::int64_t length = lengthOf(now);
    pages_->setCurrentIndex(task().position.showsStatistics ? 1 : 0);
    showValue(*rounds_, static_cast<int>(length));
    rounds_->setEnabled(!now.hasPerson());
    showMaximum(*seed_,
                static_cast<int>(std::clamp<std::uint64_t>(now.seed, 999'999, std::numeric_limits<int>::max())));
    showValue(*seed_, static_cast<int>(std::min<std::uint64_t>(now.seed, seed_->maximum())));
    stepBar_->setPosition(length == 0, now.hasPerson());
    typedRounds_->setVisible(now.sources.a == MoveSource::Person && now.sources.b == MoveSource::Person);
    if (!typedRounds_->isModified()) {
        OwnMoves moves;
        for (const Cell cell : now.recorded)
            moves.emplace(moves.size() + 1, PerPlayer<std::optional<int>>{cell.row, cell.column});
        showText(*typedRounds_, writeMoveList(moves));
    }
}

void ExperimentTab::showWithoutTrace(const QString& reason)
{
    strip_->show(reason, ExplanationStrip::Kind::Hint);
    log_->setTable({});
    statistics_->setBlocks({});
    chart_->hide();
}

void ExperimentTab::showTrace(const ExperimentTrace& played)
{
    const bool hasRounds = played.tally.rounds > 0;
    strip_->show(hasRounds ? explainLastRound(voice(), played) : describeSides(voice(), played));
    log_->setTable(*table());
    log_->setCurrentRow(played.tally.rounds - 1);
    statistics_->setBlocks(hasRounds ? experimentStatistics(voice(), played) : Blocks{Paragraph{tr("No rounds yet.")}});
    // The statistics need the whole height.
    chart_->setVisible(hasRounds && !task().position.showsStatistics);
    if (hasRounds)
        chart_->present(*figure(), std::nullopt);
}

} // namespace maximin
