#include "ui/dialogs/rule/RuleDialog.h"

#include "core/explain/Statement.h"
#include "core/explain/story/Telling.h"
#include "core/project/TaskEdits.h"
#include "core/project/story/Rebuilding.h"
#include "core/render/Typeset.h"
#include "ui/dialogs/rule/OwnRuleForm.h"
#include "ui/widgets/StoryForm.h"
#include "ui/widgets/TableView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace maximin {

RuleDialog::RuleDialog(Workspace& workspace, std::optional<Task> given, Purpose purpose, QWidget* parent)
    : QDialog(parent), voice_(workspace.voice()), given_(std::move(given)), purpose_(purpose),
      storyList_(new QComboBox), kinds_(new QComboBox), forms_(new QScrollArea), key_(new QLabel),
      asOwnRule_(new QPushButton(tr("Open as my own &rule"))), statement_(new QPlainTextEdit),
      keepsStatement_(new QCheckBox(tr("&Keep the edited statement, with its old figures"))),
      preview_(new TableView(workspace.activity)), built_(workspace.activity, build),
      told_(workspace.activity, tellInEachLanguage)
{
    setWindowTitle(purpose == Purpose::Change ? tr("Change the figures") : tr("Build from a story"));
    auto* halves = new QHBoxLayout;
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(halves, 1);
    halves->setSpacing(fontMetrics().height());
    halves->addLayout(layOutForms(), 1);
    halves->addLayout(layOutPreview(), 1);
    layout->addWidget(makeButtons());
    resize(fontMetrics().height() * QSize(62, 42));

    connect(&built_, &BackgroundWork::failed, this, [this](const QString& cause) {
        acceptWhenBuilt_ = false;
        clearPreview(tr("The matrix could not be built: %1").arg(cause));
    });
    connect(&built_, &BackgroundWork::stateChanged, this, &RuleDialog::refresh);
    connect(&told_, &BackgroundWork::stateChanged, this, &RuleDialog::offerOwnStatement);
    listStories();
    connect(storyList_, &QComboBox::currentIndexChanged, this, [this] {
        keepsStatement_->setChecked(false);
        showPage();
    });
    showPage(given_ ? given_->rule : std::nullopt);
    if (given_)
        told_.of({voice_, *given_->rule, {}});
}

QLayout* RuleDialog::layOutForms()
{
    storyList_->setObjectName("ruleStory");
    storyList_->setAccessibleName(tr("Story"));
    storyList_->setMaxVisibleItems(30);
    storyList_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* label = new QLabel(tr("&Story"));
    label->setBuddy(storyList_);
    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(storyList_, 1);

    forms_->setWidget(new QWidget);
    forms_->setWidgetResizable(true);
    forms_->setFrameShape(QFrame::NoFrame);
    forms_->setFocusPolicy(Qt::NoFocus);
    auto* pages = new QVBoxLayout(forms_->widget());
    pages->setContentsMargins(0, 4, 4, 0);
    pages->addWidget(key_);
    pages->addStretch();
    key_->setTextFormat(Qt::RichText);
    key_->setWordWrap(true);
    key_->setFont(scaledFont(font(), 0.93));
    key_->setText(QStringList{
        tr("<b>Choices:</b> numbers 2 4 7, a range 1..6, names rye, oats, or pairs (0..3, 0..3), whose parts are a1, a2 and b1, b2. A list may end with a condition: where a1 + a2 = 3."),
        tr("<b>Data:</b> a number cost = 3, a figure for each choice price[a] = 5 4, or a table yield[a,b] = 24 20 | 12 22."),
        tr("<b>Operations:</b> + − * / ^ mod. <b>Conditions:</b> = != &lt; &lt;= &gt; &gt;=, and, or, not, even(x), odd(x)."),
        tr("<b>Functions:</b> if(condition, then, otherwise), abs(x), min(x, y), max(x, y).")}
                      .join("<br>"));

    kinds_->setObjectName("ruleKind");
    kinds_->setAccessibleName(tr("Kind of game"));
    kinds_->addItems({tr("Zero-sum game"), tr("Game against nature")});
    connect(kinds_, &QComboBox::activated, this, [this](int index) {
        pages_[storyList_->currentData().toInt()].kind = index == 0 ? GameKind::ZeroSum : GameKind::Nature;
        refresh();
    });
    asOwnRule_->setObjectName("asOwnRule");
    asOwnRule_->setAutoDefault(false);
    connect(asOwnRule_, &QPushButton::clicked, this, &RuleDialog::openAsOwnRule);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(kinds_);
    bottom->addStretch();
    bottom->addWidget(asOwnRule_);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(forms_, 1);
    column->addLayout(bottom);
    return column;
}

QLayout* RuleDialog::layOutPreview()
{
    statement_->setObjectName("ruleStatement");
    statement_->setAccessibleName(tr("Statement"));
    statement_->setReadOnly(true);
    statement_->setTabChangesFocus(true);
    keepsStatement_->setObjectName("keepStatement");
    keepsStatement_->hide();
    connect(keepsStatement_, &QCheckBox::clicked, this, &RuleDialog::refresh);
    preview_->setObjectName("rulePreview");
    preview_->setAccessibleName(tr("Payoff matrix"));
    preview_->setTabKeyNavigation(false);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(statement_, 3);
    column->addWidget(keepsStatement_);
    column->addWidget(preview_, 2);
    return column;
}

QDialogButtonBox* RuleDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setText(given_ ? tr("Add as a new task") : tr("Build the game"));
    if (purpose_ == Purpose::Change) {
        ok->setText(tr("Change the game"));
    } else if (given_) {
        QPushButton* change = buttons->addButton(tr("&Change this task"), QDialogButtonBox::AcceptRole);
        change->setObjectName("changeRule");
        change->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::clicked, this, [this, change](const QAbstractButton* button) {
            purpose_ = button == change ? Purpose::Change : Purpose::Add;
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &RuleDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RuleDialog::reject);
    return buttons;
}

void RuleDialog::listStories()
{
    const QString language = codeOf(voice_.language());
    for (int number = 0; const Story& story : stories(language)) {
        const bool isOfCourse = story.group == Story::Group::Course;
        if (isOfCourse && ++number == 1)
            storyList_->insertSeparator(storyList_->count());
        storyList_->addItem(isOfCourse ? QString::number(number) + ". " + story.title : story.title,
                            static_cast<int>(pages_.size()));
        pages_.push_back({story, story.kind});
    }
    storyList_->insertSeparator(storyList_->count());
    storyList_->addItem(tr("My own rule"), static_cast<int>(pages_.size()));
    pages_.emplace_back();
    if (!given_)
        return;
    const bool isStory = storyOf(*given_->rule, language) != nullptr;
    const auto found = std::ranges::find_if(
        pages_, [&](const Page& each) { return !each.story || (isStory && each.story->name == given_->rule->story); });
    found->kind = given_->problem.kind();
    storyList_->setCurrentIndex(storyList_->findData(static_cast<int>(found - pages_.begin())));
}

void RuleDialog::showPage(const std::optional<Rule>& rule)
{
    if (!storyList_->currentData().isValid())
        return;
    Page& shown = pages_[storyList_->currentData().toInt()];
    if (!shown.form) {
        if (shown.story)
            shown.form = new StoryForm(*shown.story, rule.value_or(shown.story->usual));
        else
            shown.form = new OwnRuleForm(rule.value_or(Rule{{"2 4 7", "1 3 4 8"}, "if(even(a + b), a + b, -(a + b))"}));
        qobject_cast<QVBoxLayout*>(forms_->widget()->layout())->insertWidget(0, shown.form);
        shown.form->followInTabOrder(storyList_);
        connect(shown.form, &RuleForm::edited, this, [this] {
            acceptWhenBuilt_ = false;
            refresh();
        });
        // Queued, because the layout has yet to find a place for a message.
        connect(
            shown.form, &RuleForm::viewWanted, this, [this](QWidget* part) { forms_->ensureWidgetVisible(part); },
            Qt::QueuedConnection);
    }
    for (const Page& each : pages_) {
        if (each.form)
            each.form->setVisible(&each == &shown);
    }
    key_->setVisible(!shown.story);
    asOwnRule_->setVisible(shown.story.has_value());
    kinds_->setCurrentIndex(shown.kind == GameKind::Nature ? 1 : 0);
    acceptWhenBuilt_ = false;
    refresh();
}

void RuleDialog::openAsOwnRule()
{
    const Rule rule = page().form->rule();
    pages_.back().kind = page().kind;
    storyList_->setFocus();
    storyList_->setCurrentIndex(storyList_->count() - 1);
    qobject_cast<OwnRuleForm*>(page().form)->setRule(rule);
    refresh();
}

const RuleDialog::Page& RuleDialog::page() const
{
    return pages_[storyList_->currentData().toInt()];
}

RuleDialog::Subject RuleDialog::subject() const
{
    Subject typed{voice_, page().form->rule(), {}};
    if (typed.rule.payoffOfB.isEmpty())
        typed.kind = page().kind == GameKind::Nature ? GameKind::Nature : GameKind::ZeroSum;
    return typed;
}

Expected<RuleDialog::Preview, StoryError> RuleDialog::build(const Subject& subject, const Watch& watch)
{
    return tellRule(subject.voice, subject.rule, watch).map([&](Problem problem) {
        problem.setKind(subject.kind.value_or(problem.kind()));
        Table table = matrixTable(subject.voice, problem);
        return Preview{std::move(problem), std::move(table)};
    });
}

std::vector<Problem> RuleDialog::tellInEachLanguage(const Subject& subject, const Watch& watch)
{
    std::vector<Problem> told;
    for (const Voice& voice : {subject.voice, Voice(Language::English), Voice(Language::Russian)}) {
        if (auto problem = tellRule(voice, subject.rule, watch))
            told.push_back(std::move(*problem));
    }
    return told;
}

const std::vector<Problem>& RuleDialog::toldBefore() const
{
    static const std::vector<Problem> nothing;
    const auto* told = given_ ? told_.known({voice_, *given_->rule, {}}) : nullptr;
    return told ? *told : nothing;
}

/// A statement in other words may be the user's work, or may hold the old figures. Only the user can tell.
void RuleDialog::offerOwnStatement()
{
    if (!told_.known({voice_, *given_->rule, {}}))
        return;
    const std::string& written = given_->problem.statement;
    if (!written.empty() && std::ranges::count(toldBefore(), written, &Problem::statement) == 0) {
        keepsStatement_->setChecked(purpose_ == Purpose::Change && given_->example.isEmpty());
        keepsStatement_->show();
    }
    refresh();
}

Task RuleDialog::task() const
{
    const Subject typed = subject();
    Task fresh = taskOf(page().story, typed.rule, (*built_.known(typed))->problem);
    if (keepsStatement_->isChecked())
        fresh.problem.statement = given_->problem.statement;
    return purpose_ == Purpose::Change ? rebuilt(*given_, std::move(fresh), toldBefore()) : fresh;
}

void RuleDialog::refresh()
{
    if (!storyList_->currentData().isValid())
        return;
    const Subject typed = subject();
    kinds_->setVisible(typed.kind && (!page().story || page().story->isAgainstNature));
    const auto* built = built_.of(typed);
    if (built && *built) {
        page().form->clearFault();
        const Problem& worded = keepsStatement_->isChecked() ? given_->problem : (*built)->problem;
        statement_->setPlainText(QString::fromStdString(worded.statement));
        // The matrix stands right under the words.
        const int em = fontMetrics().height();
        const QRect lines(0, 0, statement_->width() - 2 * em, 0);
        statement_->setMaximumHeight(
            fontMetrics().boundingRect(lines, Qt::TextWordWrap, statement_->toPlainText()).height() + 2 * em);
        preview_->setTable((*built)->table);
        preview_->horizontalHeader()->show();
    } else if (built) {
        page().form->showError(voice_, built->error());
        clearPreview(tr("The matrix appears when the marked field is corrected."));
    } else if (built_.isSlow()) {
        clearPreview(tr("Building the matrix…"));
    }
    if (built && std::exchange(acceptWhenBuilt_, false))
        accept();
}

void RuleDialog::clearPreview(const QString& placeholder)
{
    statement_->clear();
    preview_->setTable({});
    preview_->horizontalHeader()->hide();
    statement_->setPlaceholderText(placeholder);
}

void RuleDialog::accept()
{
    const auto* built = built_.known(subject());
    if (!built || told_.isRunning())
        acceptWhenBuilt_ = built_.isRunning() || told_.isRunning();
    else if (*built)
        QDialog::accept();
    else
        page().form->selectFault();
}

void RuleDialog::reject()
{
    acceptWhenBuilt_ = false;
    built_.cancel();
    told_.cancel();
    QDialog::reject();
}

} // namespace maximin
