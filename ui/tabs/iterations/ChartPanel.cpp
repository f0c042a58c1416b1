#include "ui/tabs/iterations/ChartPanel.h"

#include "ui/tabs/iterations/StepChart.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ExportButton.h"
#include "ui/widgets/FieldUpdates.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QStackedLayout>

#include <cmath>

namespace maximin {

namespace {

/// Whose frequencies each `ChartView` shows.
constexpr std::optional<Player> views[] = {std::nullopt, Player::A, Player::B};
constexpr StepCount narrowestZoom = 4;
/// So many can be told apart without zooming.
constexpr StepCount mostStepsTold = 30;

/// Whether playing the whole run again would take only a few milliseconds.
bool isQuick(const IterationRun& run)
{
    return run.length() * (run.game().rows() + run.game().columns()) <= 1'000'000;
}

FigureMapping overUnitWidth(Figure::Axis axis)
{
    return {{0, 0, 1, 1}, std::move(axis), {}};
}

} // namespace

ChartPanel::ChartPanel(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), view_(new QComboBox), logarithmic_(new QCheckBox), zoomIn_(makeAction(this, "zoom-in")),
      zoomOut_(makeAction(this, "zoom-out")), wholeRun_(makeAction(this, "zoom-whole")), chart_(new StepChart),
      hint_(new QLabel), pages_(new QStackedLayout)
{
    view_->setObjectName("chartView");
    logarithmic_->setObjectName("logarithmic");
    view_->addItems(QStringList(std::size(views)));
    arrange();
    connectChart();

    connect(view_, &QComboBox::currentIndexChanged, this, [this](int index) {
        workspace_.document.lookInTask([index](TaskPosition& position) { position.chart = ChartView(index); });
        invalidate();
    });
    connect(logarithmic_, &QCheckBox::clicked, this, [this](bool checked) {
        workspace_.document.lookInTask([checked](TaskPosition& position) { position.logarithmic = checked; });
        invalidate();
    });
    connect(&reading_, &BackgroundWork::stateChanged, this, &ChartPanel::readUnderPointer, Qt::QueuedConnection);
    refreshOn(sampling_, &BackgroundWork::stateChanged);
    refreshOn(workspace_, &Workspace::answerChanged);
    connect(&workspace_.document, &Document::taskShown, this, [this] { setZoom({}); });
    connect(&workspace_.iterations, &IterationController::runChanged, this, [this] { setZoom(zoom_); });
    connect(&workspace_.iterations, &IterationController::currentChanged, this, &ChartPanel::followCurrentStep);
}

void ChartPanel::arrange()
{
    view_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    view_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);
    hint_->setMargin(12);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    pages_->addWidget(hint_);
    pages_->addWidget(chart_);

    auto* exportButton = new ExportButton(workspace_, [this] { return figure(); });
    exportButton->attachTo(chart_);
    exportButton->setToolButtonStyle(Qt::ToolButtonTextOnly);
    auto* controls = new QHBoxLayout;
    controls->setSpacing(0);
    controls->addWidget(view_);
    controls->addSpacing(10);
    controls->addWidget(logarithmic_);
    controls->addStretch();
    for (QAction* action : {zoomIn_, zoomOut_, wholeRun_}) {
        QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly);
        button->setAutoRaise(true);
        controls->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
    }
    controls->addWidget(exportButton);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(controls);
    layout->addLayout(pages_, 1);
}

void ChartPanel::connectChart()
{
    connect(zoomIn_, &QAction::triggered, this, [this] { zoomAtCurrentStep(1); });
    connect(zoomOut_, &QAction::triggered, this, [this] { zoomAtCurrentStep(-1); });
    connect(wholeRun_, &QAction::triggered, this, [this] { setZoom({}); });
    connect(chart_, &StepChart::zoomKeyPressed, this, &ChartPanel::zoomAtCurrentStep);
    connect(chart_, &StepChart::wholeRunRequested, wholeRun_, &QAction::trigger);
    connect(chart_, &StepChart::rangeRequested, this, &ChartPanel::zoomTo);
    connect(chart_, &StepChart::pointerMoved, this, &ChartPanel::readUnderPointer);
    connect(chart_, &StepChart::clicked, this,
            [this](double share) { workspace_.iterations.show(nearestStep(share)); });
}

void ChartPanel::retranslate()
{
    view_->setItemText(0, tr("Value"));
    view_->setItemText(1, tr("A’s mixture"));
    view_->setItemText(2, tr("B’s mixture"));
    view_->setAccessibleName(tr("What the chart shows"));
    logarithmic_->setText(tr("Log scale"));
    logarithmic_->setToolTip(tr("A logarithmic step axis shows the first steps and the last ones together"));
    label(zoomIn_, tr("Zoom in"), tr("Zoom in: turn the wheel, drag across the chart, or press + in it"));
    label(zoomOut_, tr("Zoom out"), tr("Zoom out: turn the wheel, or press − in the chart"));
    label(wholeRun_, tr("Show all steps"), tr("Show all steps: press 0 in the chart"));
    chart_->setAccessibleName(tr("Convergence chart"));
    hint_->setText(tr("Make a step, and the chart will show how the estimates approach the value of the game."));
}

std::optional<Figure> ChartPanel::figure() const
{
    return pages_->currentWidget() == chart_ ? std::optional(chart_->figure()) : std::nullopt;
}

ChartOptions ChartPanel::options() const
{
    return {views[static_cast<int>(task().position.chart)],
            task().position.logarithmic.value_or(suitsLogAxis(workspace_.iterations.run())), zoom_};
}

ChartPanel::Subject ChartPanel::subject() const
{
    // For a moment after an edit the run and the solution may be of different games.
    const Solution* solution = workspace_.iterations.isRunCurrent() ? workspace_.visibleSolution() : nullptr;
    return {voice(), workspace_.iterations.run(), options(), solution ? std::optional(*solution) : std::nullopt};
}

Figure ChartPanel::draw(const Subject& subject, const Watch& watch)
{
    return convergenceChart(subject.voice, subject.run, subject.options, subject.solution, watch);
}

std::vector<Text> ChartPanel::read(const std::pair<Subject, StepCount>& place, const Watch& watch)
{
    const auto& [subject, step] = place;
    return readOut(subject.voice, subject.run.stepAt(step, watch), subject.options);
}

void ChartPanel::refresh()
{
    const IterationRun& run = workspace_.iterations.run();
    const StepRange shown = zoom_.value_or(StepRange{1, run.length()});
    zoomIn_->setEnabled(shown.last - shown.first > narrowestZoom);
    zoomIn_->setVisible(zoom_ || run.length() > mostStepsTold);
    zoomOut_->setVisible(zoom_.has_value());
    wholeRun_->setVisible(zoom_.has_value());
    showChoice(*view_, static_cast<int>(task().position.chart));
    logarithmic_->setChecked(options().logarithmic);
    std::optional<Figure> figure;
    if (run.length() > 0 && !isQuick(run)) {
        if (const Figure* sampled = sampling_.of(subject()))
            figure = *sampled;
        else if (sampling_.isRunning())
            return;
    } else {
        sampling_.forget();
        if (run.length() > 0)
            figure = draw(subject(), {});
    }
    if (!figure)
        return pages_->setCurrentWidget(hint_);
    pages_->setCurrentWidget(chart_);
    chart_->setAccessibleDescription(figure->caption.plain());
    chart_->showFigure(std::move(*figure));
    chart_->mark(static_cast<double>(workspace_.iterations.currentStep()));
    readUnderPointer();
}

double ChartPanel::stepAt(double share) const
{
    return overUnitWidth(stepAxis(workspace_.iterations.run(), options())).toData({share, 0}).x();
}

StepCount ChartPanel::nearestStep(double share) const
{
    return std::min<StepCount>(std::llround(stepAt(share)), workspace_.iterations.run().length());
}

void ChartPanel::zoomTo(double fromShare, double toShare)
{
    const auto length = static_cast<double>(workspace_.iterations.run().length());
    // Each end moves by a whole step at least, or a narrow range would never change.
    const auto end = [&](double share, double presentShare) {
        const double step = std::clamp(stepAt(share), -length, 2 * length);
        return static_cast<StepCount>(share == presentShare  ? std::round(step)
                                      : share > presentShare ? std::ceil(step)
                                                             : std::floor(step));
    };
    StepRange range{end(fromShare, 0), end(toShare, 1)};
    if (range.last - range.first < narrowestZoom) {
        range.first = (range.first + range.last - narrowestZoom) / 2;
        range.last = range.first + narrowestZoom;
    }
    setZoom(range);
}

void ChartPanel::zoomAtCurrentStep(int notches)
{
    const auto step = static_cast<double>(workspace_.iterations.currentStep());
    const double share = overUnitWidth(stepAxis(workspace_.iterations.run(), options())).toDevice({step, 0}).x();
    chart_->zoom(notches, share >= 0 && share <= 1 ? share : 0.5);
}

void ChartPanel::setZoom(std::optional<StepRange> range)
{
    const StepCount length = workspace_.iterations.run().length();
    zoom_.reset();
    if (const StepCount width = range ? range->last - range->first : length; width < length - 1) {
        const StepCount first = std::clamp<StepCount>(range->first, 1, length - width);
        zoom_ = StepRange{first, first + width};
    }
    invalidate();
}

void ChartPanel::followCurrentStep()
{
    const StepCount step = workspace_.iterations.currentStep();
    chart_->mark(static_cast<double>(step));
    if (!zoom_)
        return;
    if (const StepCount shift = step - std::clamp(step, zoom_->first, zoom_->last); shift != 0)
        setZoom(StepRange{zoom_->first + shift, zoom_->last + shift});
}

void ChartPanel::readUnderPointer()
{
    const StepCount step = chart_->pointer() ? nearestStep(*chart_->pointer()) : 0;
    if (step == 0) {
        reading_.forget();
        chart_->showReadOut(0, {});
    } else if (const std::vector<Text>* lines = reading_.of({subject(), step})) {
        chart_->showReadOut(static_cast<double>(step), *lines);
    }
}

} // namespace maximin
