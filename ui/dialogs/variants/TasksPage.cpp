#include "ui/dialogs/variants/TasksPage.h"

#include "core/documents/NumberReader.h"
#include "core/explain/messages/Messages.h"
#include "core/explain/methods/Methods.h"
#include "core/games/read/GameReader.h"
#include "core/project/deal/StoryVariants.h"
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace maximin {

namespace {

// The list of sources has the kinds of dealt zero-sum games, the other two kinds of game, the own ones and a story.
constexpr int lastZeroSum = static_cast<int>(VariantKind::Graphical);
constexpr int ownGames = lastZeroSum + static_cast<int>(GameKind::Bimatrix) + 1;
constexpr int dealtStory = ownGames + 1;

enum Length { NoTable, Steps, UntilEpsilon };

/// Each kind has its own methods.
void setKind(AssignedTask& task, GameKind kind)
{
    if (std::exchange(task.kind, kind) != kind)
        task.asked = AssignedTask().asked;
}

QWidget* pairOf(QWidget* first, const QString& between, QWidget* second)
{
    auto* pair = new QWidget;
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    layout->addWidget(first, 1);
    layout->addWidget(new QLabel(between));
    layout->addWidget(second, 1);
    return pair;
}

} // namespace

TasksPage::TasksPage(Workspace& workspace, Assignment& assignment)
    : AssignmentPage(workspace, assignment), stories_(stories(codeOf(workspace.voice().language())))
{
    std::erase_if(stories_, std::not_fn(canBeDealt));
    auto* layout = new QVBoxLayout(this);
    auto* conditions = new QWidget;
    conditions->setEnabled(!assignment.isHandedOut);
    auto* form = new QFormLayout(conditions);
    form->setContentsMargins({});
    layout->addLayout(makeChooser());
    layout->addWidget(conditions);
    addGames(*form);
    addByHand(*form);
    const int firstAsked = form->rowCount();
    // Showing a row shows all its fields, so this comes before those that hide some.
    showings_.emplace_back([this, form, firstAsked] {
        for (int row = firstAsked; row < form->rowCount(); ++row)
            form->setRowVisible(row, task().kind == GameKind::ZeroSum);
    });
    addAsked(*form);
    addIterations(*form);
    layout->addWidget(makeWording(), 1);
    showAll();
}

QLayout* TasksPage::makeChooser()
{
    auto* tasks = new QComboBox;
    auto* add = new QPushButton(tr("&Add"));
    auto* remove = new QPushButton(tr("&Remove"));
    tasks->setObjectName("variantTask");
    tasks->setAccessibleName(tr("Task"));
    add->setObjectName("variantAddTask");
    remove->setObjectName("variantRemoveTask");
    auto* layout = new QHBoxLayout;
    layout->addWidget(tasks, 1);
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        layout->addWidget(button);
    }
    showings_.emplace_back([=, this] {
        tasks->clear();
        for (int k = 1; k <= assignment_.taskCount(); ++k)
            tasks->addItem(tr("Task %1 of %2").arg(k).arg(assignment_.taskCount()));
        tasks->setCurrentIndex(current_);
        add->setEnabled(!assignment_.isHandedOut && assignment_.taskCount() < Assignment::mostTasks);
        remove->setEnabled(!assignment_.isHandedOut && assignment_.taskCount() > 1);
    });
    connect(tasks, &QComboBox::currentIndexChanged, this, [this](int index) { edit([&] { current_ = index; }); });
    connect(add, &QPushButton::clicked, this, [this] {
        edit([this] {
            current_ = assignment_.taskCount();
            assignment_.tasks.emplace_back();
        });
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        edit([this] {
            assignment_.tasks.erase(assignment_.tasks.begin() + current_);
            current_ = std::min(current_, assignment_.taskCount() - 1);
        });
    });
    return layout;
}

void TasksPage::addGames(QFormLayout& form)
{
    using Request = VariantRequest;
    const auto number = [this](const char* name, int least, int most, int Request::*part) {
        return makeNumber(name, least, most, [this, part]() -> int& { return task().request.*part; });
    };
    auto* source = new QComboBox;
    source->setObjectName("variantKind");
    source->addItems({tr("With a saddle point"), tr("Without a saddle point"), tr("Solvable graphically"),
                      tr("Against nature"), tr("Bimatrix"), QString(), tr("A story with other figures")});
    form.addRow(tr("Games"), source);
    addStory(form);
    const QList<std::pair<QString, QWidget*>> dealing{
        {tr("Size"),
         pairOf(number("variantRows", Request::fewestStrategies, Request::mostStrategies, &Request::rows), "×",
                number("variantColumns", Request::fewestStrategies, Request::mostStrategies, &Request::columns))},
        {tr("Payoffs"),
         pairOf(number("variantLeast", -Request::entryLimit, Request::entryLimit, &Request::leastEntry), "…",
                number("variantGreatest", -Request::entryLimit, Request::entryLimit, &Request::greatestEntry))},
        {tr("Denominators up to"),
         number("variantDenominator", 1, Request::denominatorLimit, &Request::greatestDenominator)},
        {QString(), makeFlag("variantUnique", tr("Unique strategies"),
                             [this]() -> bool& { return task().request.uniqueOptima; })}};
    for (const auto& [caption, field] : dealing)
        form.addRow(caption, field);
    showings_.emplace_back([=, this, &form] {
        const auto own = static_cast<int>(task().ownGames.size());
        source->setItemText(ownGames, own == 0 ? tr("My own, from a file…") : tr("My own: %1").arg(own));
        const int dealt = task().kind == GameKind::ZeroSum ? static_cast<int>(task().request.kind)
                                                           : lastZeroSum + static_cast<int>(task().kind);
        source->setCurrentIndex(task().story ? dealtStory : own == 0 ? dealt : ownGames);
        for (const auto& row : dealing) {
            row.second->setEnabled(own == 0);
            form.setRowVisible(row.second, !task().story || (row.second->objectName() == "variantDenominator" &&
                                                             task().kind != GameKind::Nature));
        }
    });
    connect(source, &QComboBox::activated, this, &TasksPage::chooseSource);
}

void TasksPage::addStory(QFormLayout& form)
{
    auto* list = new QComboBox;
    list->setObjectName("variantStory");
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(static_cast<int>(stories_.size()));
    for (const Story& story : stories_)
        list->addItem(story.title, story.name);
    auto* nature = new QCheckBox(tr("A game against nature"));
    nature->setObjectName("variantStoryNature");
    list->setAccessibleName(tr("Story"));
    form.addRow(list);
    form.addRow(QString(), nature);
    showings_.emplace_back([=, this, &form] {
        const int index = task().story ? list->findData(task().story->story) : -1;
        list->setCurrentIndex(index);
        nature->setChecked(task().kind == GameKind::Nature);
        form.setRowVisible(list, task().story.has_value());
        form.setRowVisible(nature, index >= 0 && stories_[index].isAgainstNature);
    });
    connect(list, &QComboBox::activated, this, [this](int index) { chooseStory(stories_[index]); });
    connect(nature, &QCheckBox::toggled, this,
            [this](bool isOn) { edit([&] { setKind(task(), isOn ? GameKind::Nature : GameKind::ZeroSum); }); });
}

void TasksPage::chooseStory(const Story& story)
{
    // If the open task is this story, the instructor has chosen its names and its size there.
    const std::optional<Rule>& open = workspace_.document.task().rule;
    edit([&] {
        task().ownGames.clear();
        task().story = open && open->story == story.name && storyOf(*open, "en") ? *open : story.usual;
        setKind(task(), story.kind);
        task().request.greatestDenominator = story.dealtDenominator;
        task().request.kind = task().asked.contains("graphical") ? VariantKind::Graphical : VariantKind::Mixed;
    });
}

void TasksPage::chooseSource(int index)
{
    if (index == dealtStory) {
        const QString open = workspace_.document.task().rule.value_or(Rule()).story;
        const auto story = std::ranges::find(stories_, open, &Story::name);
        if (!task().story)
            chooseStory(story == stories_.end() ? stories_.front() : *story);
        return;
    }
    if (index == ownGames) {
        showAll();
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a sheet of variants"), workspace_.preferences.lastFolder());
        if (!path.isEmpty())
            openGames(path);
        return;
    }
    edit([&] {
        task().ownGames.clear();
        if (std::exchange(task().story, std::nullopt))
            task().request.greatestDenominator = VariantRequest().greatestDenominator;
        setKind(task(), static_cast<GameKind>(std::max(0, index - lastZeroSum)));
        if (task().kind == GameKind::ZeroSum)
            task().request.kind = static_cast<VariantKind>(index);
        if (task().request.kind != VariantKind::Graphical)
            task().asked.removeAll("graphical");
    });
}

void TasksPage::openGames(const QString& path)
{
    reading_.start([path](const Watch&) { return readGameFile(path); },
                   [this, path](const GameReading& read) {
                       if (!read) {
                           emit failed(QFileInfo(path).fileName() + ": " +
                                       describeWithPlace(workspace_.voice(), read.error()));
                           return;
                       }
                       edit([&] {
                           task().ownGames.clear();
                           task().story.reset();
                           // A sheet of single numbers may be one of games against nature, if that kind is chosen.
                           GameKind kind = task().kind == GameKind::Nature ? GameKind::Nature : GameKind::ZeroSum;
                           for (const Task& each : read->project.tasks) {
                               task().ownGames.push_back(each.problem);
                               kind = std::max(kind, each.problem.kind());
                           }
                           setKind(task(), kind);
                       });
                       if (!read->notices.empty())
                           emit failed(describe(workspace_.voice(), read->notices.front()));
                   });
}

void TasksPage::ask(const QString& method, bool isAsked)
{
    QStringList asked;
    for (const Method* each : methodsOf(task().kind)) {
        if (each->name == method ? isAsked : task().asked.contains(each->name))
            asked << each->name;
    }
    task().asked = asked;
}

void TasksPage::addAsked(QFormLayout& form)
{
    for (const auto& [name, words] : {std::pair<QString, QString>("bounds", tr("Lower and upper value")),
                                      {"exact", tr("Value and strategies")},
                                      {"graphical", tr("Geometric method")},
                                      {"simplex", tr("The simplex method")}}) {
        auto* box = new QCheckBox(words);
        box->setObjectName("ask-" + name);
        form.addRow(name == "bounds" ? tr("What is asked") : QString(), box);
        showings_.emplace_back([this, box, method = name] { box->setChecked(task().asked.contains(method)); });
        connect(box, &QCheckBox::toggled, this, [this, method = name](bool isOn) {
            edit([&] {
                ask(method, isOn);
                if (method == "graphical" && (isOn || task().story))
                    task().request.kind = isOn ? VariantKind::Graphical : VariantKind::Mixed;
            });
        });
    }
    QCheckBox* leaves = makeFlag("variantArithmetic", tr("The program fills in tableaux"),
                                 [this]() -> bool& { return task().leavesArithmetic; });
    leaves->setToolTip(
        tr("In a worksheet the student chooses the pivots, and the program fills in the tableaux after the first."));
    form.addRow(QString(), leaves);
    showings_.emplace_back(
        [this, leaves] { leaves->setEnabled(task().asked.contains("simplex") || task().asked.contains("exact")); });
}

void TasksPage::addByHand(QFormLayout& form)
{
    auto* way = new QComboBox;
    way->setObjectName("variantByHand");
    way->addItems({tr("In any way"), tr("By hand, with feedback"), tr("By hand, without feedback")});
    way->setToolTip(tr("By hand, the student fills in worksheets, and the solver is closed."));
    form.addRow(tr("Worked"), way);
    showings_.emplace_back([this, way] {
        way->setCurrentIndex(static_cast<int>(assignment_.minutes > 0 ? ByHand::WithoutFeedback : task().byHand));
        way->setEnabled(assignment_.minutes == 0);
    });
    connect(way, &QComboBox::currentIndexChanged, this,
            [this](int index) { edit([&] { task().byHand = static_cast<ByHand>(index); }); });
}

void TasksPage::addIterations(QFormLayout& form)
{
    auto* length = new QComboBox;
    length->setObjectName("askTable");
    length->addItems({tr("No"), tr("Steps:"), tr("To accuracy ε")});
    QSpinBox* steps = makeNumber("askSteps", 1, Task::mostStepsAsked, [this]() -> StepCount& { return task().steps; });
    auto* epsilon = new QLineEdit;
    epsilon->setObjectName("askEpsilon");
    epsilon->setAccessibleName("ε");
    auto* row = new QHBoxLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{length, steps, epsilon})
        row->addWidget(field, 1);
    form.addRow(tr("Brown–Robinson"), row);
    showings_.emplace_back([=, this] {
        const AssignedTask& asked = task();
        length->setCurrentIndex(!asked.asksTable() ? NoTable : asked.epsilon ? UntilEpsilon : Steps);
        steps->setVisible(length->currentIndex() == Steps && task().kind == GameKind::ZeroSum);
        epsilon->setVisible(asked.epsilon && task().kind == GameKind::ZeroSum);
        if (asked.epsilon && !epsilon->hasFocus())
            epsilon->setText(writeNumber(*asked.epsilon).replace(u'.', workspace_.voice().decimalMark()));
    });
    connect(length, &QComboBox::currentIndexChanged, this, [this](int index) {
        edit([&] {
            ask("iterations", index != NoTable);
            task().epsilon = index == UntilEpsilon ? std::optional(Payoff{Rational(1, 2)}) : std::nullopt;
        });
    });
    connect(epsilon, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (const auto number = readNumber(typed); number && number->value.sign() > 0)
            edit([&] { task().epsilon = *number; });
        else
            emit failed(tr("ε must be a positive number, such as 0.1."));
    });
}

QWidget* TasksPage::makeWording()
{
    auto* wording = new QPlainTextEdit;
    wording->setObjectName("variantWording");
    wording->setAccessibleName(tr("Wording"));
    wording->setPlaceholderText(tr("Your own wording, if you want another"));
    wording->setTabChangesFocus(true);
    wording->setMinimumHeight(3 * fontMetrics().height());
    showings_.emplace_back([this, wording] {
        if (wording->toPlainText().simplified() != task().wording)
            wording->setPlainText(task().wording);
    });
    connect(wording, &QPlainTextEdit::textChanged, this,
            [this, wording] { edit([&] { task().wording = wording->toPlainText().simplified(); }); });
    return wording;
}

} // namespace maximin
