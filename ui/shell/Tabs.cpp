#include "ui/shell/Tabs.h"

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

namespace maximin {

namespace {

struct TabKind {
    const char* name; ///< In the project file, and of its page of theory
    QString (*title)();
    Tab* (*make)(Workspace& workspace);
    std::optional<GameKind> game = GameKind::ZeroSum; ///< Nothing for a tab of every kind
};

template <typename Kind>
Tab* make(Workspace& workspace)
{
    return new Kind(workspace);
}

constexpr TabKind kinds[] = {
    {"iterations", [] { return Tabs::tr("Iterations"); }, make<IterationsTab>},
    {"geometry", [] { return Tabs::tr("Geometry"); }, make<GeometryTab>},
    {"solution", [] { return Tabs::tr("Solution"); }, make<SolutionTab>, std::nullopt},
    {"experiment", [] { return Tabs::tr("Experiment"); }, make<ExperimentTab>},
    {"practice", [] { return Tabs::tr("Practice"); }, make<PracticeTab>},
    {"check", [] { return Tabs::tr("Check"); }, make<CheckTab>},
    {"compare", [] { return Tabs::tr("Compare"); }, make<CompareTab>},
    {"hurwicz", [] { return Tabs::tr("Hurwicz lines"); }, make<HurwiczTab>, GameKind::Nature},
    {"outcomes", [] { return Tabs::tr("Outcomes"); }, make<OutcomesTab>, GameKind::Bimatrix},
    {"play", [] { return Tabs::tr("Iterations"); }, make<PlayTab>, GameKind::Bimatrix},
};

/// Gives a tab all its room, whatever that asks for. So a new text on a tab neither lays out the whole window again
/// nor, in large type, pushes it off the screen.
class Page : public QWidget {
public:
    explicit Page(Tab* tab) : tab_(tab) { tab->setParent(this); }

protected:
    void resizeEvent(QResizeEvent*) override { tab_->setGeometry(rect()); }

private:
    Tab* tab_;
};

} // namespace

Tabs::Tabs(Workspace& workspace, QWidget* parent) : QTabWidget(parent), workspace_(workspace)
{
    setObjectName("tabs");
    setMinimumSize(400, 300);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideRight);
    for (const TabKind& kind : kinds) {
        const int index = addTab(new Page(tabs_.emplace_back(kind.make(workspace))), QString());
        showing_ << makeAction(this, "tab" + QString::number(index + 1));
        connect(showing_.back(), &QAction::triggered, this, [this, index] { setCurrentIndex(index); });
    }
    followKind();
    connect(this, &QTabWidget::currentChanged, this,
            [this] { workspace_.document.look([this](Project& project) { project.position.tab = frontName(); }); });
    connect(&workspace.document, &Document::changed, this, &Tabs::followKind);
    connect(&workspace.document, &Document::positionChanged, this, &Tabs::followPosition);
    workspace.document.look([this](Project& project) { project.position.tab = frontName(); });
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
    if (std::exchange(game_, game) == game)
        return;
    const auto suits = [game](const TabKind& kind) { return kind.game.value_or(game) == game; };
    const QString wanted = workspace_.document.project().position.tab;
    const auto* front = std::ranges::find_if(
        kinds, [&](const TabKind& kind) { return suits(kind) && wanted == QLatin1String(kind.name); });
    if (front == std::end(kinds))
        front = std::ranges::find_if(kinds, suits);
    // The front one changes first, or hiding it would bring up each of its neighbours in turn.
    setTabVisible(static_cast<int>(front - kinds), true);
    setCurrentIndex(static_cast<int>(front - kinds));
    for (int index = 0, number = 0; index < count(); ++index) {
        const bool isShown = suits(kinds[index]);
        setTabVisible(index, isShown);
        showing_[index]->setVisible(isShown);
        showing_[index]->setShortcut(isShown ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + number++)) : QKeySequence());
        setTabToolTip(index, showing_[index]->shortcut().toString(QKeySequence::NativeText));
    }
}

void Tabs::followPosition()
{
    for (int index = 0; index < count(); ++index) {
        if (isTabVisible(index) && workspace_.document.project().position.tab == QLatin1String(kinds[index].name))
            setCurrentIndex(index);
    }
}

bool Tabs::summon(const QKeySequence& key)
{
    for (int index = 0; index < count(); ++index) {
        for (QAction* action : at(index).summoningActions()) {
            if (action->shortcut() == key && isTabVisible(index)) {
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
    for (int index = 0; index < count(); ++index) {
        setTabText(index, kinds[index].title());
        showing_[index]->setText(kinds[index].title());
    }
}

} // namespace maximin
