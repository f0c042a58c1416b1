#include "ui/tabs/compare/CompareTab.h"

#include "core/explain/compare/ComparisonCharts.h"
#include "core/explain/compare/ComparisonWords.h"
#include "ui/tabs/compare/RunForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ExportButton.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/PlotView.h"
#include "ui/widgets/TextLabel.h"

#include "core/render/FigureBadges.h"
#include "core/render/FigurePainter.h"
#include "core/render/Typeset.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QTreeWidget>

namespace maximin {

namespace {

constexpr int listColumns = 3;

Qt::Alignment alignmentOf(int column)
{
    return (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
}

/// The list is the chart's legend, so each run has its sample there.
QPixmap sampleOf(const Figure::Curve& curve, const QTreeWidget& list)
{
    const Colors colors = Colors::of(list.palette());
    const QFont font = scaledFont(list.font(), 1);
    const QRectF frame({}, list.iconSize());
    QPixmap sample(list.iconSize() * list.devicePixelRatioF());
    sample.setDevicePixelRatio(list.devicePixelRatioF());
    sample.fill(colors.paper);
    QPainter painter(&sample);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(penOf(curve, font, colors));
    painter.drawLine(QLineF(0, frame.center().y(), frame.right(), frame.center().y()));
    paintBadge(painter, frame.center(), curve, font, colors);
    return sample;
}

} // namespace

CompareTab::CompareTab(Workspace& workspace, QWidget* parent)
    : Tab(workspace, parent), view_(new QComboBox), stepsCaption_(new QLabel), steps_(new QSpinBox),
      plot_(new PlotView), verdict_(new ExplanationStrip(2)), list_(new QTreeWidget), form_(new RunForm(workspace)),
      add_(new QPushButton), remove_(new QPushButton), learners_(new QPushButton)
{
    const std::pair<QWidget*, const char*> names[] = {
        {view_, "compareView"}, {steps_, "compareSteps"}, {verdict_, "compareVerdict"}, {list_, "comparedRuns"},
        {add_, "addRun"},       {remove_, "removeRun"},   {learners_, "learners"}};
    for (const auto& [widget, name] : names)
        widget->setObjectName(name);
    view_->addItems({QString(), QString()});
    view_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    steps_->setRange(ComparisonSettings::fewestSteps, ComparisonSettings::mostSteps);
    steps_->setStepType(QSpinBox::AdaptiveDecimalStepType);
    steps_->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    steps_->setKeyboardTracking(false);
    list_->setColumnCount(listColumns);
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    plot_->setMinimumHeight(130);
    plot_->setFocusPolicy(Qt::ClickFocus);
    arrange();

    learners_->setMenu(new QMenu(learners_));
    connect(learners_->menu(), &QMenu::aboutToShow, this, &CompareTab::listLearners);
    connect(add_, &QPushButton::clicked, this, &CompareTab::addRun);
    connect(remove_, &QPushButton::clicked, this, &CompareTab::removeRun);
    new QShortcut(QKeySequence::Delete, list_, this, &CompareTab::removeRun, Qt::WidgetShortcut);
    connect(view_, &QComboBox::currentIndexChanged, this, [this](int index) {
        workspace_.document.lookInTask([index](TaskPosition& position) { position.comparison = CompareView(index); });
    });
    connect(steps_, &QSpinBox::valueChanged, this, [this](int steps) {
        workspace_.document.edit(tr("change the comparison"),
                                 [steps](Task& edited) { edited.comparison.steps = steps; });
    });
    refreshOn(workspace_.document, &Document::positionChanged);
    refreshOn(playing_, &BackgroundWork::stateChanged);
    refreshOn(workspace_, &Workspace::answerChanged);
    refreshOn(workspace_.document, &Document::changed);
}

void CompareTab::arrange()
{
    auto* exportButton = new ExportButton(workspace_, [this] { return figure(); });
    exportButton->attachTo(plot_);
    auto* controls = new QHBoxLayout;
    controls->addWidget(view_);
    controls->addSpacing(10);
    controls->addWidget(stepsCaption_);
    controls->addWidget(steps_);
    controls->addStretch();
    controls->addWidget(learners_);
    controls->addWidget(exportButton);

    auto* exportTable = new ExportButton(workspace_, [this] { return table(); });
    exportTable->attachTo(list_);
    auto* editing = new QHBoxLayout;
    editing->addWidget(add_);
    editing->addWidget(remove_);
    editing->addStretch();
    editing->addWidget(exportTable);
    form_->setProperty(chromeProperty, true);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(controls);
    layout->addWidget(verdict_);
    layout->addWidget(plot_, 1);
    layout->addWidget(list_);
    layout->addWidget(form_);
    layout->addLayout(asChrome(editing));
    stepsCaption_->setBuddy(steps_);
}

void CompareTab::retranslate()
{
    view_->setItemText(static_cast<int>(CompareView::Errors), tr("Error δ, log–log"));
    view_->setItemText(static_cast<int>(CompareView::Estimates), tr("Running average V"));
    view_->setAccessibleName(tr("What the chart shows"));
    stepsCaption_->setText(tr("Steps"));
    plot_->setAccessibleName(tr("Chart of the compared runs"));
    list_->setAccessibleName(tr("Compared runs"));
    list_->header()->setMinimumSectionSize(7 * fontMetrics().height());
    list_->setIconSize(QSize(2 * fontMetrics().height(), fontMetrics().height() - 2));
    learners_->setText(tr("Other learners") + " ▾");
    add_->setText(tr("Add such a run"));
    add_->setToolTip(tr("Add a run with these settings; the chart holds up to %1").arg(ComparisonSettings::mostRuns));
    remove_->setText(tr("Remove"));
    remove_->setToolTip(tr("Remove the selected run"));

    // The plot enlarges its type for a picture with few labels.
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.78);
    plot_->setFont(small);
}

void CompareTab::listLearners()
{
    QMenu& menu = *learners_->menu();
    menu.clear();
    for (const Learner learner :
         {Learner::RegretMatching, Learner::RegretMatchingPlus, Learner::MultiplicativeWeights}) {
        QAction* action = menu.addAction(nameLearner(voice(), learner).plain(), this, [this, learner] {
            workspace_.document.edit(tr("change the comparison"), [learner](Task& edited) {
                if (std::erase(edited.comparison.learners, learner) == 0)
                    edited.comparison.learners.push_back(learner);
            });
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(task().comparison.learners, learner) > 0);
    }
}

std::optional<Table> CompareTab::table() const
{
    return comparison() ? std::optional(finalErrors(voice(), *comparison())) : std::nullopt;
}

std::optional<Figure> CompareTab::figure() const
{
    if (!comparison())
        return std::nullopt;
    if (task().position.comparison == CompareView::Errors)
        return compareErrors(voice(), *comparison());
    const Solution* solution = workspace_.visibleSolution();
    return compareEstimates(voice(), *comparison(), solution ? std::optional(solution->value) : std::nullopt);
}

void CompareTab::addRun()
{
    const std::vector<IterationSettings> present = plan().runs;
    const auto same = std::ranges::find(present, form_->settings());
    if (same != present.end()) {
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(same - present.begin())));
        emit workspace_.notice({Notice::Kind::Remark, tr("A run with these settings is already on the chart.")});
    } else if (runs().size() < ComparisonSettings::mostRuns) {
        workspace_.document.edit(tr("add a run"),
                                 [this](Task& edited) { edited.comparison.runs.push_back(form_->settings()); });
    }
}

void CompareTab::removeRun()
{
    const int row = list_->currentIndex().row();
    if (const auto learner = row - std::ssize(runs());
        learner >= 0 && learner < std::ssize(task().comparison.learners)) {
        workspace_.document.edit(tr("remove a run"), [learner](Task& edited) {
            edited.comparison.learners.erase(edited.comparison.learners.begin() + learner);
        });
    } else if (runs().size() > 1 && row >= 0 && row < std::ssize(runs())) {
        workspace_.document.edit(tr("remove a run"), [row](Task& edited) {
            edited.comparison.runs.erase(edited.comparison.runs.begin() + row);
        });
    }
}

void CompareTab::refresh()
{
    playing_.of(plan());
    showChoice(*view_, static_cast<int>(task().position.comparison));
    showValue(*steps_, static_cast<int>(task().comparison.steps));
    add_->setEnabled(runs().size() < ComparisonSettings::mostRuns);
    remove_->setEnabled(runs().size() + task().comparison.learners.size() > 1);
    std::optional<Figure> chart = figure();
    listRuns(chart);
    if (chart) {
        chart->listsSeries = false;
        plot_->present(*chart, std::nullopt);
        const bool endsAtZero = task().position.comparison == CompareView::Errors && !chart->markers.empty();
        verdict_->show(Text::joined(
            {judgeComparison(voice(), *comparison()),
             endsAtZero ? tr("A logarithmic axis has no 0, so such a curve ends at a circle.") : QString()}));
    } else if (!playing_.isBrief()) {
        // Quick work leaves the old chart in place, so that nothing blinks.
        constexpr auto noTicks = Figure::Axis::Ticks::None;
        plot_->present({.x = {.ticks = noTicks}, .y = {.ticks = noTicks}}, std::nullopt);
        verdict_->show(
            playing_.isRunning()
                ? tr("The runs are being played.")
                : tr("The comparison was stopped. Change the number of steps or the runs to start it again."),
            ExplanationStrip::Kind::Hint);
    }
}

void CompareTab::listRuns(const std::optional<Figure>& chart)
{
    const ComparisonPlan wanted = plan();
    std::vector<ComparedRun> listed;
    for (const IterationSettings& settings : wanted.runs)
        listed.emplace_back().settings = settings;
    for (const Learner learner : wanted.learners)
        listed.emplace_back().learner = learner;
    // A run that has just been added is the one to select.
    const int selected = list_->topLevelItemCount() < std::ssize(listed) ? -1 : list_->currentIndex().row();
    const Table results = finalErrors(voice(), comparison() ? *comparison() : Comparison());
    const Table::Reader read = results.open();
    list_->clear();
    for (std::size_t place = 0; place < listed.size(); ++place) {
        const TableRow cells = comparison() ? read(static_cast<std::int64_t>(place), {})
                                            : TableRow{{nameRun(voice(), place, listed[place])}};
        auto* item = new QTreeWidgetItem(list_);
        if (chart)
            item->setIcon(0, sampleOf(chart->curves[place], *list_));
        for (int column = 0; column < std::ssize(cells); ++column) {
            item->setText(column, withSubscripts(cells[column].text));
            item->setTextAlignment(column, alignmentOf(column));
        }
    }
    for (int column = 0; column < listColumns; ++column) {
        list_->headerItem()->setText(column, results.columns[column].title.plain());
        list_->headerItem()->setTextAlignment(column, alignmentOf(column));
    }
    const int count = list_->topLevelItemCount();
    list_->setCurrentItem(list_->topLevelItem(selected >= 0 && selected < count ? selected : count - 1));
    list_->setFixedHeight(list_->header()->sizeHint().height() + count * list_->sizeHintForRow(0) +
                          2 * list_->frameWidth());
}

} // namespace maximin
