#include "ui/tabs/practice/PracticeTab.h"

#include "core/project/SetWork.h"
#include "core/render/Typeset.h"
#include "ui/tabs/practice/LinePicker.h"
#include "ui/tabs/practice/SheetView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QShowEvent>
#include <QTabBar>
#include <QToolButton>

namespace maximin {

namespace {

bool isTouched(const WorksheetStep& step)
{
    return step.status != WorksheetStep::Status::Undone || step.isHinted || step.isShown || !step.mistakes.empty();
}

/// Whether an answer has come since one was last shown.
bool isTypedOver(Entries entries)
{
    std::erase(entries, Entry{Entry::Kind::Hint});
    return !entries.empty() && entries.back().kind == Entry::Kind::Answer;
}

/// The picture shows what dominance leaves, so in set work it waits for that worksheet.
Worksheet sheetInTurn(const Voice& voice, const Task& task, const WorksheetKind& kind, bool isUnderWay)
{
    const WorksheetKind* dominance = worksheetNamed("dominance");
    if (isUnderWay && kind.name == u"lines" && isSetByHand(task) &&
        std::ranges::count(worksheetsAsked(task), dominance) > 0 && workByHand(voice, task, *dominance).open())
        return {.obstacle = PracticeTab::tr("Finish the worksheet on dominance first: the picture goes on from it.")};
    return workByHand(voice, task, kind);
}

/// Whether the entries would answer the same questions with the arithmetic in other hands.
bool mayPassArithmetic(const Voice& voice, Task task, const WorksheetKind& kind, const Worksheet& sheet)
{
    task.handWork.leavesArithmetic = !task.handWork.leavesArithmetic;
    const Worksheet other = workByHand(voice, task, kind);
    for (std::size_t k = 0; k < sheet.steps.size() && isTouched(sheet.steps[k]); ++k) {
        if (k >= other.steps.size() || other.steps[k].prompt != sheet.steps[k].prompt)
            return false;
    }
    return true;
}

} // namespace

PracticeTab::PracticeTab(Workspace& workspace, QWidget* parent)
    : Tab(workspace, parent), dealing_(workspace.activity, [] { return tr("Looking for another game"); }),
      chooser_(new QComboBox), restart_(makeAction(this, "restartPractice", {Qt::CTRL | Qt::Key_R})),
      back_(makeAction(this, "practiceBack", {Qt::Key_PageUp})),
      another_(makeAction(this, "practiceAnother", {Qt::Key_F9})),
      hint_(makeAction(this, "practiceHint", {Qt::Key_F7})), reveal_(makeAction(this, "practiceReveal", {Qt::Key_F8})),
      arithmetic_(new QCheckBox), feedback_(new ExplanationStrip(2)), prompt_(new TextLabel), plot_(new LinePicker),
      view_(new SheetView(workspace.activity)), score_(new TextLabel), refuse_(new QPushButton), check_(new QPushButton)
{
    chooser_->setObjectName("practiceKind");
    arithmetic_->setObjectName("practiceArithmetic");
    feedback_->setObjectName("practiceFeedback");
    prompt_->setObjectName("practicePrompt");
    plot_->setObjectName("practicePlot");
    score_->setObjectName("practiceScore");
    refuse_->setObjectName("practiceRefuse");
    check_->setObjectName("practiceCheck");
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser_->setMinimumWidth(140);
    restart_->setIcon(icon("reset"));
    // So that Enter presses them.
    check_->setAutoDefault(true);
    refuse_->setAutoDefault(true);
    layOut();
    connectControls();
    connect(&workspace.document, &Document::taskShown, this, [this] {
        if (isSet() && isVisible() && !qobject_cast<QTabBar*>(QApplication::focusWidget()))
            view_->resume();
    });
}

void PracticeTab::layOut()
{
    const auto buttonOf = [](QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly) {
        QToolButton* button = makeButton(action, style);
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
        return button;
    };
    auto* top = new QHBoxLayout;
    top->addWidget(chooser_);
    top->addWidget(buttonOf(restart_, Qt::ToolButtonIconOnly));
    top->addWidget(buttonOf(back_));
    top->addWidget(buttonOf(another_));
    top->addStretch();
    top->addWidget(arithmetic_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(buttonOf(hint_));
    foot->addWidget(buttonOf(reveal_));
    foot->addWidget(score_, 1);
    foot->addWidget(refuse_);
    foot->addWidget(check_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(feedback_);
    layout->addWidget(prompt_);
    layout->addWidget(plot_, 1);
    layout->addWidget(view_, 1);
    layout->addLayout(foot);
}

std::optional<Table> PracticeTab::table() const
{
    if (sheet_.boards.empty())
        return std::nullopt;
    return (sheet_.open() ? sheet_.boards[sheet_.open()->blanks.front().spot.board] : sheet_.boards.back()).table();
}

std::optional<Figure> PracticeTab::figure() const
{
    if (const WorksheetStep* step = sheet_.open(); step && sheet_.boards[step->blanks.front().spot.board].figure)
        return sheet_.boards[step->blanks.front().spot.board].figure;
    const auto last = std::find_if(sheet_.boards.rbegin(), sheet_.boards.rend(),
                                   [](const WorkBoard& board) { return board.figure.has_value(); });
    return last == sheet_.boards.rend() ? std::nullopt : last->figure;
}

void PracticeTab::retranslate()
{
    chooser_->setAccessibleName(tr("Exercise"));
    chooser_->setToolTip(tr("Choose the exercise (Ctrl+M)"));
    label(restart_, tr("Start again"));
    label(back_, tr("Back"), tr("Take back the last answer"));
    label(another_, tr("Another one"), tr("Add a task with another game like this one"));
    label(hint_, tr("Hint"));
    label(reveal_, tr("Show"), tr("Show this answer"));
    arithmetic_->setText(tr("The program fills in tableaux"));
    arithmetic_->setToolTip(tr("The program fills in each tableau after the first, and you choose the pivots"));
    refuse_->setText(tr("None"));
    prompt_->setFont(scaledFont(font(), 1.12));
    prompt_->setMinimumHeight(2 * prompt_->fontMetrics().lineSpacing() + 4);
}

const WorksheetStep* PracticeTab::asking() const
{
    return sheet_.isDamaged || isHandedIn() ? nullptr : sheet_.open();
}

void PracticeTab::refresh()
{
    showChooser();
    sheet_ = kind_ ? sheetInTurn(voice(), task(), *kind_, !isHandedIn())
                   : Worksheet{.obstacle = tr("Nothing that this task asks has a worksheet.")};
    const WorksheetStep* step = asking();
    if (!step)
        sheet_.showDraft();
    const Subject before =
        std::exchange(subject_, {task().id, problem().game(), kind_, sheet_.done, step ? step->draft : QStringList()});
    const bool isOtherSheet = before.task != task().id || before.game != subject_.game || before.kind != kind_;
    if (const Veil veil = veilNeeded(); std::exchange(veil_, veil) != veil || isOtherSheet)
        workspace_.changeMode([veil](ViewMode& mode) { mode.veil = veil; });

    // A conclusion has exact figures, which would tell that rounded ones were right.
    prompt_->show(step                            ? step->prompt
                  : task().handWork.hasFeedback() ? sheet_.obstacle + sheet_.conclusion
                                                  : sheet_.obstacle);
    view_->showSheet(sheet_.boards, step ? Question(*step) : Question());
    if (before == subject_)
        showFigure();
    else if (!subject_.draft.isEmpty())
        view_->fill(subject_.draft);
    else if (step && task().handWork.hasFeedback() && (step->isShown || !step->mistakes.empty()))
        view_->fill(typedForm(*step, step->isShown && !isTypedOver(entries()) ? step->key : step->last));
    else
        view_->fill({});
    // A figure takes the room that the tables leave.
    view_->setMaximumHeight(plot_->isHidden() ? QWIDGETSIZE_MAX : view_->fullHeight());
    showControls();
    showFeedback();
}

void PracticeTab::showChooser()
{
    offered_ = isSet() ? worksheetsAsked(task()) : worksheetsOf(task());
    kind_ = worksheetNamed(task().position.worksheet);
    if (std::ranges::count(offered_, kind_) == 0) {
        std::vector<const WorksheetKind*> usual = worksheetsAsked(task());
        usual.insert(usual.end(), offered_.begin(), offered_.end());
        // Building the matrix empties the grid, so in practice it waits to be chosen.
        std::erase_if(usual, [this](const WorksheetKind* each) { return !isSet() && !each->kind; });
        kind_ = usual.empty() ? nullptr : usual.front();
    }
    nextUndone_.reset();
    while (chooser_->count() > std::ssize(offered_))
        chooser_->removeItem(chooser_->count() - 1);
    for (int k = 0; k < std::ssize(offered_); ++k) {
        const Worksheet sheet = isSet() ? sheetInTurn(voice(), task(), *offered_[k], !isHandedIn()) : Worksheet();
        const bool isDone = !sheet.steps.empty() && !sheet.open();
        const QString name = withSubscripts(offered_[k]->title(voice()));
        const QString title = isDone ? tr("%1 (done)").arg(name) : name;
        if (k == chooser_->count())
            chooser_->addItem(title);
        else if (chooser_->itemText(k) != title)
            chooser_->setItemText(k, title);
        if (offered_[k] == kind_)
            showChoice(*chooser_, k);
        if (sheet.open() && !nextUndone_)
            nextUndone_ = k;
    }
}

void PracticeTab::showControls()
{
    const WorksheetStep* step = asking();
    const HandWork& work = task().handWork;
    // In homework with feedback a mistake counts, so it stays.
    const bool mayErase = !isHandedIn() && work.setting != ByHand::WithFeedback;
    for (QAction* action : {restart_, back_}) {
        action->setVisible(mayErase);
        action->setEnabled(mayErase && !entries().empty());
    }
    another_->setVisible(!isSet());
    another_->setEnabled(!isSet() && sheet_.obstacle.isEmpty() && kind_->kind);
    for (QAction* action : {hint_, reveal_}) {
        action->setVisible(work.hasFeedback());
        action->setEnabled(work.hasFeedback() && step);
    }
    const bool hasArithmetic = !isSet() && sheet_.obstacle.isEmpty() && kind_->methods.contains("simplex");
    arithmetic_->setVisible(hasArithmetic);
    arithmetic_->setChecked(work.leavesArithmetic);
    arithmetic_->setEnabled(hasArithmetic && mayPassArithmetic(voice(), task(), *kind_, sheet_));
    refuse_->setVisible(step && step->takesNone);
    check_->setVisible(step || (nextUndone_ && !sheet_.open()));
    check_->setText(!step ? tr("Next worksheet") : work.hasFeedback() ? tr("Check it") : tr("Write it down"));
}

void PracticeTab::showFeedback()
{
    using enum ExplanationStrip::Kind;
    const WorksheetStep* step = asking();
    const bool judges = task().handWork.hasFeedback();
    const auto count = [this](auto has) { return voice().count(std::ranges::count_if(sheet_.steps, has)); };
    std::int64_t mistakes = 0;
    for (const WorksheetStep& each : sheet_.steps)
        mistakes += std::ssize(each.mistakes);
    const Text score = sentence(tr("Mistakes: %1. Hints: %2. Answers shown: %3."), voice().count(mistakes),
                                count(&WorksheetStep::isHinted), count(&WorksheetStep::isShown));
    score_->show(judges && step ? score.toned(Tone::Muted) : Text());
    feedback_->setVisible(sheet_.obstacle.isEmpty());

    const Entries entered = entries();
    if (isHandedIn())
        return feedback_->show(tr("The test is over, and the entries can no longer be changed."), Hint);
    if (sheet_.isDamaged) {
        return feedback_->show(
            back_->isVisible()
                ? tr("Some saved entries do not fit this worksheet. Take them back, or start again.")
                : tr("Some saved entries do not fit this worksheet. Start again from the file that you were given."),
            Fault);
    }
    if (!step && !judges)
        return feedback_->show(tr("The worksheet is filled in. Page Up takes back the last answer."), Hint);
    if (!step)
        return feedback_->show(sentence(tr("**The exercise is done.** %1"), score), Right);
    const Text how = !step->options.empty() ? (step->takesSeveral ? tr("Type the names or click them, and press Enter.")
                                                                  : tr("Type a name and press Enter, or click it."))
                     : step->blanks.front().axis ? tr("Type the heights or click them in the picture, and press Enter.")
                                                 : tr("Type into each cell marked “?”, and press Enter.");
    if (!judges)
        feedback_->show(Text::joined({how, tr("Your answers are checked after you hand the work in.")}), Hint);
    else if (entered.empty())
        feedback_->show(Text::joined({how, tr("F7 gives a hint, and F8 shows the answer.")}), Hint);
    else if (entered.back().kind == Entry::Kind::Hint)
        feedback_->show(step->rule);
    else if (entered.back().kind == Entry::Kind::Shown)
        feedback_->show(Text::joined({step->rule, tr("The answer is filled in: press Enter to go on.")}));
    else if (!step->mistakes.empty())
        feedback_->show(step->mistakes.back().words(), Fault);
    else
        feedback_->show(Text::joined({sentence(tr("**Right.**")), how.toned(Tone::Muted)}), Right);
}

/// What is typed shows in the figure before it is entered.
void PracticeTab::showFigure()
{
    std::optional<Figure> shown = figure();
    plot_->setVisible(shown.has_value());
    if (!shown)
        return;
    const Question question = asking() ? Question(*asking()) : Question();
    const QStringList typed = view_->typed();
    if (question.options.empty()) {
        for (int k = 0; k < std::ssize(question.blanks); ++k) {
            const auto height = question.blanks[k].axis ? readEnteredNumber(typed.value(k)) : std::nullopt;
            if (height && height->value.toDouble() >= shown->y.from && height->value.toDouble() <= shown->y.to)
                shown->markers.push_back({{*question.blanks[k].axis, height->value.toDouble()}});
        }
    } else if (const auto picked = readAnswer(voice(), question, typed)) {
        for (const QString& option : picked->typed)
            addOption(*shown, question.options[option.toInt() - 1], Tone::Plain);
    }
    plot_->offer(std::move(*shown), question);
}

Veil PracticeTab::veilNeeded() const
{
    if (!isSet() && !sheet_.open())
        return Veil::None;
    return isSet() || !problem().isZeroSum() || kind_->methods.contains("bounds") ? Veil::AnswerAndMargins
                                                                                  : Veil::Answer;
}

void PracticeTab::showEvent(QShowEvent* event)
{
    Tab::showEvent(event);
    if (!veil_)
        refresh();
    // Leave the arrow keys to someone who is going through the tabs with them.
    if (!event->spontaneous() && !qobject_cast<QTabBar*>(QApplication::focusWidget()))
        view_->select(view_->nextEmpty(view_->selected()));
}

void PracticeTab::hideEvent(QHideEvent* event)
{
    Tab::hideEvent(event);
    if (event->spontaneous())
        return;
    veil_.reset();
    workspace_.changeMode([](ViewMode& mode) { mode.veil = Veil::None; });
}

} // namespace maximin
