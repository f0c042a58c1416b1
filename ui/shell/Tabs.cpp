#include "ui/shell/Tabs.h"

#include "ui/shell/StartGuide.h"
#include "ui/tabs/check/CheckTab.h"
#include "ui/tabs/compare/CompareTab.h"
#include "ui/tabs/experiment/ExperimentTab.h"
#include "ui/tabs/geometry/GeometryTab.h"
#include "ui/tabs/iterations/IterationsTab.h"
#include "ui/tabs/practice/PracticeTab.h"
#include "ui/tabs/solution/SolutionTab.h"
#include "ui/widgets/Controls.h"

#include "core/project/Keywords.h"
#include "ui/tabs/bimatrix/OutcomesTab.h"
#include "ui/tabs/bimatrix/PlayTab.h"
#include "ui/tabs/nature/HurwiczTab.h"
#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace maximin {

namespace {

struct TabKind {
    const char* name; ///< In the project file, and of its page of theory
    QString (*title)();
    Tab* (*make)(Workspace& workspace);
    std::optional<GameKind> game = GameKind::ZeroSum; ///< Nothing for a tab of every kind
    bool isUnderMore = false;
};

template <typename Kind>
Tab* make(Workspace& workspace)
{
    return new Kind(workspace);
}

constexpr TabKind kinds[] = {
    {"iterations", [] { return Tabs::tr("Brown–Robinson"); }, make<IterationsTab>},
    {"geometry", [] { return Tabs::tr("Geometry"); }, make<GeometryTab>},
    {"solution", [] { return Tabs::tr("Solution"); }, make<SolutionTab>, std::nullopt},
    {"experiment", [] { return Tabs::tr("Experiment"); }, make<ExperimentTab>},
    {"practice", [] { return Tabs::tr("Practice"); }, make<PracticeTab>, std::nullopt, true},
    {"check", [] { return Tabs::tr("Check"); }, make<CheckTab>, GameKind::ZeroSum, true},
    {"compare", [] { return Tabs::tr("Compare"); }, make<CompareTab>, GameKind::ZeroSum, true},
    {"hurwicz", [] { return Tabs::tr("Hurwicz lines"); }, make<HurwiczTab>, GameKind::Nature},
    {"outcomes", [] { return Tabs::tr("Outcomes"); }, make<OutcomesTab>, GameKind::Bimatrix},
    {"play", [] { return Tabs::tr("Iterations"); }, make<PlayTab>, GameKind::Bimatrix},
};

/// Gives a tab all its room, whatever that asks for. So a new text on a tab neither lays out the whole window again
/// nor, in large type, pushes it off the screen.
class Page : public QWidget {
public:
    explicit Page(Tab* tab) { tab->setParent(this); }

protected:
    void resizeEvent(QResizeEvent*) override
    {
        for (Tab* tab : findChildren<Tab*>(Qt::FindDirectChildrenOnly))
            tab->setGeometry(rect());
    }
};

} // namespace

Tabs::Tabs(Workspace& workspace, QWidget* parent)
    : QTabWidget(parent), workspace_(workspace), guide_(new StartGuide(workspace, this)), more_(new QToolButton)
{
    setObjectName("tabs");
    setMinimumSize(400, 300);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideRight);
    more_->setObjectName("moreTabs");
    more_->setAutoRaise(true);
    more_->setPopupMode(QToolButton::InstantPopup);
    more_->setMenu(new QMenu(more_));
    setCornerWidget(more_);
    for (const TabKind& kind : kinds) {
        const int index = addTab(new Page(tabs_.emplace_back(kind.make(workspace))), QString());
        showing_ << makeAction(this, "tab" + QString::number(index + 1));
        connect(showing_.back(), &QAction::triggered, this, [this, index] { setCurrentIndex(index); });
        if (kind.isUnderMore)
            more_->menu()->addAction(showing_.back());
    }
    followKind();
    showFront();
    connect(this, &QTabWidget::currentChanged, this, &Tabs::showBar);
    connect(this, &QTabWidget::currentChanged, this, &Tabs::showFront);
    connect(&workspace, &Workspace::modeChanged, this, &Tabs::showBar);
    connect(&workspace, &Workspace::modeChanged, this, &Tabs::retranslate);
    connect(this, &QTabWidget::currentChanged, this,
            [this] { workspace_.document.look([this](Project& project) { project.position.tab = frontName(); }); });
    connect(&workspace.document, &Document::changed, this, &Tabs::followKind);
    connect(&workspace.document, &Document::changed, this, &Tabs::showFront);
    connect(&workspace.document, &Document::positionChanged, this, &Tabs::followPosition);
    workspace.document.look([this](Project& project) { project.position.tab = frontName(); });
}

Tab& Tabs::front() const
{
    return workspace_.document.problem().isBlank() ? *guide_ : at(currentIndex());
}

QString Tabs::frontName() const
{
    return kinds[currentIndex()].name;
}

QString Tabs::theoryName() const
{
    const Problem& problem = workspace_.document.problem();
    return problem.isZeroSum() ? frontName() : gameKindWords.wordFor(problem.kind());
}

void Tabs::followKind()
{
    const GameKind game = workspace_.document.problem().kind();
    const bool isClosed = workspace_.mode().isSolverClosed;
    if (const std::pair now(game, isClosed); std::exchange(suited_, now) == now)
        return;
    const auto suits = [game, isClosed](const TabKind& kind) {
        return isClosed ? QLatin1String(kind.name) == u"practice" : kind.game.value_or(game) == game;
    };
    const QString wanted = workspace_.document.project().position.tab;
    const auto* front = std::ranges::find_if(
        kinds, [&](const TabKind& kind) { return suits(kind) && wanted == QLatin1String(kind.name); });
    if (front == std::end(kinds))
        front = std::ranges::find_if(kinds, suits);
    for (int index = 0, number = 0; index < count(); ++index) {
        const bool isShown = suits(kinds[index]);
        showing_[index]->setVisible(isShown);
        // Those under "More" have the same key for every kind of game.
        const int place = isShown && !kinds[index].isUnderMore ? number++ : index;
        showing_[index]->setShortcut(isShown ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + place)) : QKeySequence());
        setTabToolTip(index, showing_[index]->shortcut().toString(QKeySequence::NativeText));
    }
    // The front one changes first, or hiding it would bring up each of its neighbours in turn.
    setCurrentIndex(static_cast<int>(front - kinds));
    // Ctrl+Tab reaches a tab that is only hidden.
    for (int index = 0; index < count(); ++index)
        setTabEnabled(index, suits(kinds[index]));
    showBar();
}

void Tabs::showBar()
{
    const auto setShown = [this](int index, bool isShown) {
        // A call that changes nothing makes the bar forget that it has to be laid out.
        if (isTabVisible(index) != isShown)
            setTabVisible(index, isShown);
    };
    const int inFront = currentIndex();
    setShown(inFront, true);
    for (int index = 0; index < count(); ++index)
        setShown(index, index == inFront || (showing_[index]->isVisible() && !kinds[index].isUnderMore));
    more_->setVisible(!workspace_.mode().presenting && !workspace_.mode().isSolverClosed &&
                      std::ranges::any_of(more_->menu()->actions(), &QAction::isVisible));
}

void Tabs::showFront()
{
    const bool isBlank = workspace_.document.problem().isBlank();
    if (guide_->parentWidget() != currentWidget())
        guide_->setParent(currentWidget());
    guide_->setGeometry(currentWidget()->rect());
    guide_->setVisible(isBlank);
    for (Tab* tab : tabs_)
        tab->setVisible(!isBlank);
}

void Tabs::followPosition()
{
    for (int index = 0; index < count(); ++index) {
        if (showing_[index]->isVisible() &&
            workspace_.document.project().position.tab == QLatin1String(kinds[index].name))
            setCurrentIndex(index);
    }
}

bool Tabs::summon(const QKeySequence& key)
{
    for (int index = 0; index < count(); ++index) {
        for (QAction* action : at(index).summoningActions()) {
            if (action->shortcut() == key && showing_[index]->isVisible() && guide_->isHidden()) {
                setCurrentIndex(index);
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

void Tabs::retranslate()
{
    more_->setText(tr("More") + " ▾");
    for (int index = 0; index < count(); ++index) {
        // Work that is set is no practice.
        const bool isSet = workspace_.mode().isSolverClosed && QLatin1String(kinds[index].name) == u"practice";
        showing_[index]->setText(isSet ? tr("Worksheets") : kinds[index].title());
        setTabText(index, showing_[index]->text());
    }
}

} // namespace maximin
