#include "ui/tabs/practice/PracticeTab.h"

#include "ui/tabs/practice/LinePicker.h"
#include "ui/tabs/practice/NumberFields.h"
#include "ui/tabs/practice/PickView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/TextLabel.h"

#include "core/render/Typeset.h"
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QShowEvent>
#include <QTabBar>
#include <QToolButton>

namespace maximin {

PracticeTab::PracticeTab(Workspace& workspace, QWidget* parent)
    : Tab(workspace, parent), kind_(new QComboBox),
      restart_(makeAction(this, "restartPractice", {Qt::CTRL | Qt::Key_R})),
      hint_(makeAction(this, "practiceHint", {Qt::Key_F7})), reveal_(makeAction(this, "practiceReveal", {Qt::Key_F8})),
      prompt_(new TextLabel), plot_(new LinePicker), view_(new PickView(workspace.activity)),
      fields_(new NumberFields(*view_)), check_(new QPushButton), refuse_(new QPushButton),
      feedback_(new ExplanationStrip(2)), score_(new TextLabel)
{
    kind_->setObjectName("practiceKind");

    plot_->setObjectName("practicePlot");
    prompt_->setObjectName("practicePrompt");
    view_->setObjectName("practiceTable");
    check_->setObjectName("practiceCheck");
    refuse_->setObjectName("practiceRefuse");
    feedback_->setObjectName("practiceFeedback");
    score_->setObjectName("practiceScore");
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // So that Enter presses them.
    check_->setAutoDefault(true);
    refuse_->setAutoDefault(true);
    layOut();
    connectControls();
}

void PracticeTab::layOut()
{
    auto* top = new QHBoxLayout;
    top->addWidget(kind_);
    top->addWidget(makeButton(restart_, Qt::ToolButtonTextOnly));
    top->addStretch();
    top->addWidget(makeButton(hint_, Qt::ToolButtonTextOnly));
    top->addWidget(makeButton(reveal_, Qt::ToolButtonTextOnly));
    auto* asking = new QHBoxLayout;
    asking->addWidget(prompt_, 1);
    asking->addWidget(check_);
    asking->addWidget(refuse_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(feedback_);
    layout->addLayout(asking);
    layout->addWidget(plot_, 100);
    layout->addWidget(view_, 100);
    layout->addStretch(1);
    layout->addWidget(score_);
}

void PracticeTab::connectControls()
{
    connect(&workspace_.document, &Document::inputsChanged, this, &PracticeTab::discardPractice);
    connect(&workspace_, &Workspace::workingStyleChanged, this, &PracticeTab::discardPractice);

    connect(kind_, &QComboBox::activated, this, [this](int index) {
        drill_ = DrillKind(index);
        restart();
    });
    connect(makeAction(this, "chooseDrill", {Qt::CTRL | Qt::Key_M}), &QAction::triggered, kind_, &QComboBox::showPopup);
    connect(restart_, &QAction::triggered, this, &PracticeTab::restart);
    connect(hint_, &QAction::triggered, this, &PracticeTab::showHint);
    connect(reveal_, &QAction::triggered, this, &PracticeTab::showAnswer);
    connect(view_, &PickView::picked, this, [this](Cell cell) { submit({cell}); });
    connect(view_, &PickView::reached, plot_, &LinePicker::pointAt);
    connect(plot_, &LinePicker::picked, view_, &PickView::picked);
    connect(refuse_, &QPushButton::clicked, this, [this] { submit({}); });
    connect(check_, &QPushButton::clicked, fields_, &NumberFields::submit);
    connect(fields_, &NumberFields::submitted, this, [this](const Vector& numbers) { submit({.numbers = numbers}); });
    connect(fields_, &NumberFields::unreadable, this, [this](const QString& typed) {
        constexpr int longestQuoted = 30;
        feedback_->show(sentence(tr("“%1” is not a number. Type it like −3, 0.25 or 7/12."), typed.left(longestQuoted)),
                        ExplanationStrip::Kind::Fault);
    });
}

std::optional<Table> PracticeTab::table() const
{
    return question_.table.columns.empty() ? std::nullopt : std::optional(question_.table);
}

void PracticeTab::retranslate()
{

    kind_->clear();
    // In the order of `DrillKind`.
    kind_->addItems({tr("Brown–Robinson steps"), tr("Saddle points"), tr("Dominance"), tr("Lines through N"),
                     tr("Simplex pivots")});

    kind_->setAccessibleName(tr("Exercise"));
    label(restart_, tr("Start again"));
    label(hint_, tr("Hint"));
    label(reveal_, tr("Show this answer"));

    kind_->setToolTip(tr("Choose the exercise (Ctrl+M)"));
    check_->setText(tr("Check"));
    prompt_->setFont(scaledFont(font(), 1.12));
    prompt_->setMinimumHeight(2 * prompt_->fontMetrics().lineSpacing() + 4);
    view_->setToolTip(tr("Pick a cell by a click, or by the arrow keys and Enter"));
}

void PracticeTab::refresh()
{
    if (!practice_) {
        practice_.emplace(drill_, problem(), task().iterations, voice().working());
        fields_->clear();
        veilIfNeeded();
    }
    showChoice(*kind_, static_cast<int>(drill_));
    question_ = practice_->question(voice());
    prompt_->show(question_.prompt);
    showBoard();
    fields_->cover(question_.fieldCells, question_.fields);

    check_->setVisible(!question_.fields.empty());
    refuse_->setText(question_.refusal.plain());
    refuse_->setVisible(!question_.refusal.isEmpty());
    hint_->setEnabled(practice_->isAsking());
    reveal_->setEnabled(practice_->isAsking());

    showFeedback();
}

void PracticeTab::showFeedback()
{
    const Text score = scoreSummary(voice(), practice_->score());
    using enum ExplanationStrip::Kind;
    if (!practice_->isAsking())
        feedback_->show(sentence(tr("**The exercise is done.** %1"), score), Right);
    else if (const Text words = practice_->feedback(voice()); !words.isEmpty())
        feedback_->show(words, practice_->last() == Practice::Last::Right   ? Right
                               : practice_->last() == Practice::Last::Wrong ? Fault
                                                                            : Explanation);
    else if (!question_.fields.empty())
        feedback_->show(
            tr("Type into each cell marked “?”, and press Enter. F7 gives a hint, and F8 shows the answer."), Hint);
    else if (question_.figure)
        feedback_->show(tr("Click a line, or pick it in the table with the arrow keys and Enter. F7 gives a hint."),
                        Hint);
    else
        feedback_->show(tr("Click a cell, or use the arrow keys and Enter. F7 gives a hint, and F8 shows the answer."),
                        Hint);
    feedback_->setVisible(table().has_value());
    score_->show(score.toned(Tone::Muted));
    score_->setVisible(practice_->isAsking());
}

void PracticeTab::showBoard()
{
    plot_->setVisible(question_.figure.has_value());
    if (question_.figure)
        plot_->offer(*question_.figure, question_.targets);
    view_->setVisible(table().has_value());
    if (!table())
        return;
    std::vector<Cell> targets;
    for (const DrillQuestion::Target& target : question_.targets)
        targets.push_back(target.cell);
    // Few rows share out the room, but under a plot the table is only a way to pick its lines.
    view_->setFont(scaledFont(font(), question_.figure ? 1 : 1.12));
    const double lines = static_cast<double>(height()) / view_->fontMetrics().height() - 11;
    view_->setRowLines(
        question_.figure ? 1.4 : std::clamp(lines / static_cast<double>(question_.table.rowCount + 2), 1.4, 3.6));
    view_->offer(question_.table, std::move(targets));
    view_->setMaximumHeight(view_->heightForAllRows());
}

void PracticeTab::showEvent(QShowEvent* event)
{
    Tab::showEvent(event);
    veilIfNeeded();
    // Leave the arrow keys to someone who is going through the tabs with them.
    if (!event->spontaneous() && !qobject_cast<QTabBar*>(QApplication::focusWidget()))
        focusAnswer();
}

void PracticeTab::hideEvent(QHideEvent* event)
{
    Tab::hideEvent(event);
    if (!event->spontaneous())
        workspace_.changeMode([](ViewMode& mode) { mode.veil = Veil::None; });
}

void PracticeTab::veilIfNeeded()
{
    const Veil veil = !practice_ || !practice_->isAsking() ? Veil::None
                      : drill_ == DrillKind::Saddle        ? Veil::AnswerAndMargins
                                                           : Veil::Answer;
    workspace_.changeMode([veil](ViewMode& mode) { mode.veil = veil; });
}

void PracticeTab::discardPractice()
{
    practice_.reset();
    invalidate();
}

void PracticeTab::restart()
{
    practice_.reset();
    refresh();
    focusAnswer();
}

void PracticeTab::submit(const Attempt& attempt)
{
    if (!practice_ || !practice_->isAsking())
        return;
    const bool isRight = practice_->submit(attempt);
    if (isRight)
        fields_->clear();
    if (!practice_->isAsking())
        veilIfNeeded();
    refresh();
    if (isRight || attempt.numbers.empty())
        focusAnswer();
    else
        fields_->select(practice_->firstSlipIn(attempt.numbers));
}

void PracticeTab::showHint()
{
    if (!practice_)
        return;
    practice_->askForHint();
    refresh();
}

void PracticeTab::showAnswer()
{
    if (!practice_)
        return;
    const Attempt right = practice_->askForAnswer();
    refresh();
    fields_->fill(right.numbers);
    focusAnswer();
    plot_->pointAt(right.cell);
    if (right.cell)
        view_->moveCursorTo(*right.cell);
    else if (right.numbers.empty())
        refuse_->setFocus();
}

void PracticeTab::focusAnswer()
{
    if (!question_.fields.empty())
        fields_->select(0);
    else if (question_.targets.empty() && !question_.refusal.isEmpty())
        refuse_->setFocus();
    else
        view_->setFocus();
}

} // namespace maximin
