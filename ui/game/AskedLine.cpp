#include "ui/game/AskedLine.h"

#include "core/explain/methods/Asking.h"
#include "core/explain/worksheets/Worksheets.h"
#include "core/math/experiment/Experiment.h"
#include "ui/game/AskedDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QHBoxLayout>

namespace maximin {

AskedLine::AskedLine(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), choose_(makeAction(this, "asked", {Qt::CTRL | Qt::Key_J})), brief_(new TextLabel)
{
    setProperty(chromeProperty, true);
    brief_->setObjectName("askedBrief");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(brief_);

    const Document& document = workspace.document;
    connect(brief_, &QLabel::linkActivated, choose_, &QAction::trigger, Qt::QueuedConnection);
    connect(choose_, &QAction::triggered, this, [this] {
        emit workspace_.typingEnds();
        AskedDialog(workspace_, this).exec();
    });
    connect(&document, &Document::taskShown, this, [this] { last_ = stepping(); });
    connect(&document, &Document::loaded, this, [this] { offered_.clear(); });
    connect(&document, &Document::edited, this, &AskedLine::keepGoalReached);
    refreshOn(document, &Document::changed);
    refreshOn(document, &Document::positionChanged);
}

AskedLine::Stepping AskedLine::stepping() const
{
    const TaskPosition& position = task().position;
    if (position.tab == "iterations" || position.tab == "play")
        return {position.tab, position.steps};
    if (position.tab == "geometry")
        return {"graphical", position.geometryStep};
    if (position.tab == "solution")
        return {methodOnScreen(task()).name, position.workingStep};
    if (position.tab == "experiment")
        return {position.tab, lengthOf(task().experiment())};
    return {};
}

void AskedLine::offer(const Method& method)
{
    if (!offered_.emplace(task().id, method.name).second)
        return;
    const QStringList asked = askedOf(task());
    // Whoever steps through dominance is asked about that, and not about the solution which follows it on the tab.
    const QStringList added = method.work ? QStringList(method.name) : partsOf(method, task());
    if (std::ranges::all_of(added, [&](const QString& name) { return asked.contains(name); }) ||
        (method.work && !applies(method, task(), asked)))
        return;
    emit workspace_.notice(
        {Notice::Kind::Remark,
         tr("“%1” is not among what is asked, so the report will not have it.").arg(method.title(voice()).plain()),
         tr("Add it"), [this, added] {
             workspace_.document.edit(tr("change what is asked"), [&](Task& edited) {
                 for (const QString& name : added)
                     edited = withMethodAsked(std::move(edited), name, true);
             });
         }});
}

/// Another game reaches ε at another step, and the assignment may well be chosen before the payoffs are typed.
void AskedLine::keepGoalReached(const Project& before)
{
    const Task& now = task();
    const Task* old = before.taskWithId(now.id);
    if (old && now.epsilon && now.stepsAsked > 0 && now.position.steps > 0 &&
        (old->problem.game() != now.problem.game() || old->iterations != now.iterations || old->stop != now.stop) &&
        now.iterations.ownMoves.empty() && askedOf(now).contains("iterations"))
        AskedDialog::playAsAsked(workspace_);
}

void AskedLine::retranslate()
{
    label(choose_, tr("What is asked…"), tr("Choose the assignment or the methods for the report"));
    brief_->setToolTip(choose_->toolTip());
}

void AskedLine::refresh()
{
    if (workspace_.mode().isSolverClosed) {
        std::vector<Text> titles;
        for (const WorksheetKind* kind : worksheetsAsked(task()))
            titles.push_back(kind->title(voice()));
        brief_->show(Text::joined({Text(tr("To be worked by hand")).bold(), Text::joined(titles, " · ")}, "\n"));
    } else {
        brief_->show(Text::joined(
            {Text(tr("What is asked") + " ▾").linked("asked").bold(), askedInBrief(voice(), task())}, "\n"));
    }
    const Stepping before = std::exchange(last_, stepping());
    if (const Method* method = methodNamed(last_.method, problem().kind());
        method && before.method == last_.method && last_.step > 0 && last_.step != before.step &&
        !workspace_.mode().presenting)
        offer(*method);
}

} // namespace maximin
