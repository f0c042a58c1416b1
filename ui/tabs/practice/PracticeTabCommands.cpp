#include "ui/tabs/practice/PracticeTab.h"

#include "core/documents/NumberReader.h"
#include "core/explain/worksheets/AnotherGame.h"
#include "core/explain/worksheets/MatrixSheet.h"
#include "core/project/ProjectEdits.h"
#include "ui/tabs/practice/LinePicker.h"
#include "ui/tabs/practice/SheetView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTabBar>

#include <cmath>

namespace maximin {

namespace {

/// A payoff that is within `reach`, since a hand cannot tell 240 from 241; or else a multiple of the game's unit.
Rational heightNear(const Game& game, double height, double reach)
{
    const auto distance = [height](const Rational& payoff) { return std::abs(payoff.toDouble() - height); };
    Rational nearest = game.at(0, 0);
    for (int i = 0; i < game.rows(); ++i)
        nearest = std::ranges::min(nearest, std::ranges::min(game.row(i), {}, distance), {}, distance);
    const Integer scale = scaleToWhole(game).scale;
    const double units = std::round(height * Rational(scale).toDouble());
    return distance(nearest) <= reach || !std::isfinite(units) ? nearest : Rational(Integer(units), scale);
}

/// The first blank that is further from the key than rounding would take it.
std::size_t firstSlip(const WorksheetStep& step)
{
    for (int k = 0; step.options.empty() && k < step.last.typed.size(); ++k) {
        const auto own = readEnteredNumber(step.last.typed[k]);
        const auto right = readEnteredNumber(step.key.typed[k]);
        if (own && right && (own->value - right->value).abs() * 100 >= 1)
            return k;
    }
    return 0;
}

} // namespace

void PracticeTab::connectControls()
{
    // At once, or the keys of a quick typist would land in the blanks of the step before.
    const auto follow = [this] { isVisible() ? refresh() : invalidate(); };
    connect(&workspace_.document, &Document::changed, this, follow);
    connect(&workspace_.document, &Document::positionChanged, this, [this, follow] {
        if (worksheetNamed(task().position.worksheet) != kind_)
            follow();
    });
    // A task comes into view with the focus in the grid, where an answer would change the game and drop the entries.
    const auto takeFocus = [this] {
        if (isVisible() && !workspace_.mode().presenting && !qobject_cast<QTabBar*>(window()->focusWidget()))
            view_->resume();
    };
    connect(&workspace_.document, &Document::taskShown, this, takeFocus, Qt::QueuedConnection);
    connect(chooser_, &QComboBox::activated, this, &PracticeTab::choose);
    connect(makeAction(this, "chooseWorksheet", {Qt::CTRL | Qt::Key_M}), &QAction::triggered, chooser_,
            &QComboBox::showPopup);
    connect(restart_, &QAction::triggered, this, [this] {
        keep(tr("start the worksheet again"), {});
        view_->fill({});
        view_->select(0);
    });
    connect(back_, &QAction::triggered, this, &PracticeTab::takeBack);
    connect(another_, &QAction::triggered, this, &PracticeTab::dealAnother);
    connect(hint_, &QAction::triggered, this, [this] { enter({Entry::Kind::Hint}); });
    connect(reveal_, &QAction::triggered, this, [this] {
        enter({Entry::Kind::Shown});
        view_->fill(typedForm(*asking(), asking()->key));
        keepDraft();
        view_->select(0);
    });
    connect(arithmetic_, &QCheckBox::clicked, this, [this](bool leaves) {
        workspace_.document.edit(tr("choose who does the arithmetic"), [this, leaves](Task& edited) {
            edited.handWork.leavesArithmetic = leaves;
            edited.handWork.setDraft(kind_->name, {});
        });
        view_->select(0);
    });
    connect(view_, &SheetView::submitted, this, [this] { submit(view_->typed()); });
    connect(view_, &SheetView::typedChanged, this, &PracticeTab::showFigure);
    connect(view_, &SheetView::typedByUser, this, &PracticeTab::keepDraft);
    connect(view_, &SheetView::picked, this, &PracticeTab::pick);
    connect(plot_, &LinePicker::picked, this, &PracticeTab::pick);
    connect(plot_, &LinePicker::placed, this, &PracticeTab::place);
    connect(refuse_, &QPushButton::clicked, this, [this] { submit({"0"}); });
    connect(check_, &QPushButton::clicked, this,
            [this] { asking() ? submit(view_->typed()) : choose(nextUndone_.value_or(0)); });
}

void PracticeTab::choose(int index)
{
    if (index < 0 || index >= std::ssize(offered_))
        return;
    workspace_.document.lookInTask([name = offered_[index]->name](TaskPosition& at) { at.worksheet = name; });
    view_->resume();
}

void PracticeTab::keep(const QString& label, const Entries& kept)
{
    const QString name = kind_->name;
    workspace_.document.lookInTask([&name](TaskPosition& at) { at.worksheet = name; });
    workspace_.document.edit(label, [&](Task& edited) {
        if (kept.empty())
            edited.handWork.entries.remove(name);
        else
            edited.handWork.entries[name] = kept;
    });
}

void PracticeTab::keepDraft()
{
    if (!asking())
        return;
    const QStringList typed = view_->typed();
    subject_.draft = std::ranges::all_of(typed, &QString::isEmpty) ? QStringList() : typed;
    workspace_.document.keepDraft(kind_->name, subject_.draft);
}

void PracticeTab::enter(const Entry& entry)
{
    Entries all = entries();
    if (entry.kind != Entry::Kind::Answer && !all.empty() && all.back() == entry)
        return showFeedback();
    if (std::ssize(all) >= HandWork::mostEntries)
        return feedback_->show(tr("The worksheet has no room for more entries."), ExplanationStrip::Kind::Fault);
    all.push_back(entry);
    if (entry.kind == Entry::Kind::Hint && !subject_.draft.isEmpty())
        all.push_back({Entry::Kind::Draft, subject_.draft});
    keep(tr("make an entry in the worksheet"), all);
}

void PracticeTab::submit(const QStringList& typed)
{
    if (!asking())
        return;
    const auto answer = readAnswer(voice(), *asking(), typed);
    if (!answer) {
        feedback_->show(answer.error().hint);
        return view_->select(answer.error().blank);
    }
    // Enter pressed twice on a wrong answer is one mistake.
    if (!asking()->mistakes.empty() && entries().back() == *answer)
        showFeedback();
    else
        enter(*answer);
    view_->select(asking() ? firstSlip(*asking()) : 0);
    if (!asking() && check_->isVisible())
        check_->setFocus();
}

void PracticeTab::pick(int option)
{
    const WorksheetStep& step = *asking();
    const QString clicked = QString::number(option + 1);
    const auto before = readAnswer(voice(), step, view_->typed());
    Entry picks = before && step.takesSeveral ? *before : Entry();
    if (!picks.typed.removeOne(clicked))
        picks.typed << clicked;
    view_->fill(picks.typed.isEmpty() ? QStringList() : typedForm(step, picks));
    view_->select(0);
    if (step.takesSeveral)
        keepDraft();
    else
        submit(view_->typed());
}

void PracticeTab::place(QPointF point)
{
    const std::vector<Blank>& blanks = asking()->blanks;
    // Of several blanks on one axis, the click is for the one that has the focus or comes next.
    std::size_t meant = view_->selected();
    const auto distance = [&](std::size_t k) { return std::abs(blanks[k].axis.value_or(HUGE_VAL) - point.x()); };
    for (std::size_t k = 0; k < blanks.size(); ++k) {
        if (const std::size_t next = (view_->selected() + k) % blanks.size(); distance(next) < distance(meant))
            meant = next;
    }
    const Figure::Axis& heights = plot_->mapping().y;
    QStringList typed = view_->typed();
    typed[static_cast<qsizetype>(meant)] =
        writeNumber({heightNear(ownMatrixOf(task()).task.problem.game(), point.y(), (heights.to - heights.from) / 60),
                     problem().usualSpelling()});
    view_->fill(typed);
    keepDraft();
    view_->select(view_->nextEmpty(meant));
}

void PracticeTab::takeBack()
{
    Entries kept = entries();
    Entry last{Entry::Kind::Hint};
    for (; !kept.empty() && last.kind != Entry::Kind::Answer; kept.pop_back())
        last = kept.back();
    keep(tr("take back an answer"), kept);
    if (asking() && last.kind == Entry::Kind::Answer) {
        view_->fill(typedForm(*asking(), last));
        keepDraft();
    }
    view_->select(0);
}

void PracticeTab::dealAnother()
{
    dealing_.start(
        [inVoice = voice(), own = task(), kind = kind_, seed = QRandomGenerator::global()->generate64()](
            const Watch& watch) { return anotherGame(inVoice, own, *kind, seed, watch); },
        [this](std::optional<Task> dealt) {
            const Project& project = workspace_.document.project();
            if (!dealt)
                return emit workspace_.notice({Notice::Kind::Remark, tr("No other game like this one was found.")});
            if (project.taskCount() >= Project::mostTasks)
                return emit workspace_.notice({Notice::Kind::Remark, tr("The project has no room for another task.")});
            workspace_.document.editProject(tr("add a game for practice"),
                                            withTasks(project, {std::move(*dealt)}, project.position.task + 1));
            if (isVisible())
                view_->select(0);
        });
}

} // namespace maximin
