#include "ui/game/AskedDialog.h"

#include "core/documents/NumberReader.h"
#include "core/explain/methods/Asking.h"
#include "core/project/ProjectEdits.h"
#include "ui/widgets/TextLabel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGroupBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace maximin {

namespace {

enum GoalKind { ToEpsilon, ToStep };

} // namespace

AskedDialog::AskedDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), textbook_(new QCheckBox), fault_(new QLabel)
{
    setWindowTitle(tr("What is asked"));
    auto* usual = new QGroupBox(tr("Usual assignments"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(usual);
    usual->setLayout(layOutAssignments());
    column->addWidget(new QLabel(tr("Or tick the methods that the report should have:")));
    column->addLayout(layOutMethods());
    column->addWidget(buttons);
    // Or Enter after a tick would choose the first assignment instead.
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    usual->findChild<QPushButton*>()->setFocus();
}

QLayout* AskedDialog::layOutAssignments()
{
    const Task& task = workspace_.document.task();
    const Voice& voice = workspace_.voice();
    auto* grid = new QGridLayout;
    int row = 0;
    int place = 0;
    for (const UsualAssignment* assignment : assignmentsFor(task)) {
        auto* button = new QPushButton(assignment->title(voice).plain());
        button->setObjectName(assignment->name);
        connect(button, &QPushButton::clicked, this, [this, assignment] { choose(*assignment); });
        // The lab has a row to itself, for its goal.
        const bool hasGoal = assignment->main == "iterations";
        row += hasGoal ? 1 : 0;
        grid->addWidget(button, row, hasGoal ? 0 : place++);
        if (hasGoal) {
            lab_ = button;
            grid->addLayout(layOutGoal(), row, 1, 1, 2);
            row += 3;
            place = 0;
        }
    }
    const Conventions& conventions = workspace_.document.project().conventions;
    textbook_->setObjectName("askedTextbook");
    textbook_->setText(tr("Set out the simplex method and the lab as the Bauman University manual does"));
    textbook_->setToolTip(tr(
        "Mixtures x and y, condensed tableaux for both players, and simultaneous play. New projects keep them until you choose others under Notation"));
    fault_->setObjectName("askedFault");
    fault_->setTextFormat(Qt::PlainText);
    grid->addWidget(fault_, 2, 0, 1, 3);
    grid->addWidget(textbook_, 3, 0, 1, 3);
    fault_->hide();
    if (!task.problem.isZeroSum() || conventions == conventionsOf(Textbook::Bauman))
        textbook_->hide();
    return grid;
}

QLayout* AskedDialog::layOutGoal()
{
    const Task& task = workspace_.document.task();
    const QString texts[] = {
        writeNumber(task.epsilon.value_or(Payoff{Rational(1, 10), Spelling::Decimal}))
            .replace(u'.', workspace_.voice().decimalMark()),
        QString::number(task.stepsAsked > 0 && !task.epsilon ? task.stepsAsked : usualReportSteps)};
    goalKind_ = new QComboBox;
    goalKind_->setObjectName("askedGoalKind");
    goalKind_->setAccessibleName(tr("When to stop"));
    goalKind_->addItems({tr("to accuracy ε"), tr("number of steps")});
    goalKind_->setCurrentIndex(task.stepsAsked > 0 && !task.epsilon ? ToStep : ToEpsilon);
    goal_ = new QLineEdit(texts[goalKind_->currentIndex()]);
    goal_->setObjectName("askedGoal");
    goal_->setAccessibleName(tr("ε or the number of steps"));
    goal_->setMaximumWidth(12 * fontMetrics().averageCharWidth());
    connect(goalKind_, &QComboBox::currentIndexChanged, this, [this, texts](int kind) { goal_->setText(texts[kind]); });
    auto* row = new QHBoxLayout;
    row->addWidget(goalKind_);
    row->addWidget(goal_);
    row->addStretch();
    return row;
}

QLayout* AskedDialog::layOutMethods()
{
    const QStringList asked = askedOf(workspace_.document.task());
    auto* row = new QHBoxLayout;
    for (const MethodGroup& group : methodGroups(workspace_.voice(), workspace_.document.task())) {
        auto* box = new QGroupBox(group.title.plain());
        auto* column = new QVBoxLayout(box);
        for (const Method* method : group.methods) {
            auto* tick = new QCheckBox(withSubscripts(method->title(workspace_.voice())));
            tick->setObjectName("asked-" + method->name);
            tick->setChecked(asked.contains(method->name));
            column->addWidget(tick);
            connect(tick, &QCheckBox::toggled, this, [this, method](bool isOn) {
                workspace_.document.editTask(tr("change what is asked"),
                                             withMethodAsked(workspace_.document.task(), method->name, isOn));
            });
        }
        column->addStretch();
        row->addWidget(box);
    }
    return row;
}

bool AskedDialog::takeGoal(Task& task)
{
    const bool isEpsilon = goalKind_->currentIndex() == ToEpsilon;
    const auto number = readNumber(goal_->text());
    if (!number || number->value <= 0 ||
        (!isEpsilon && (!number->value.isInteger() || number->value > Task::mostStepsAsked))) {
        fault_->setText(isEpsilon ? tr("ε must be a positive number, such as 0.1.")
                                  : tr("The number of steps must be a whole number from 1 to %1.")
                                        .arg(workspace_.voice().count(Task::mostStepsAsked).text));
        fault_->show();
        goal_->setFocus();
        goal_->selectAll();
        return false;
    }
    task.epsilon = isEpsilon ? std::optional(*number) : std::nullopt;
    // The table must show why the run stops.
    if (isEpsilon && task.layout == TableLayout::Table10)
        task.layout = TableLayout::WithError;
    task.stepsAsked = isEpsilon ? Task::mostStepsAsked : static_cast<StepCount>(number->value.toDouble());
    return true;
}

void AskedDialog::choose(const UsualAssignment& assignment)
{
    Document& document = workspace_.document;
    const bool plays = assignment.main == "iterations";
    Task task = askingFor(document.task(), assignment);
    if (plays && !takeGoal(task))
        return;
    Conventions conventions = document.project().conventions;
    if (assignment.hasTextbook && textbook_->isChecked()) {
        conventions = conventionsOf(Textbook::Bauman);
        task = following(std::move(task), conventions.play);
    }
    Project project = withTaskEdited(document.project(), std::move(task));
    // The columns that this goal needs are not to become the usual ones.
    project.conventions = conventions;
    document.editProject(tr("change what is asked"), std::move(project));
    document.look([&](Project& shown) {
        shown.position.tab = assignment.tab;
        shown.task().position.workingStep.reset();
        shown.task().position.picture = PictureKind::Lines;
    });
    if (plays)
        playAsAsked(workspace_);
    accept();
}

void AskedDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && lab_ && (focusWidget() == goal_ || focusWidget() == goalKind_))
        lab_->click();
    else
        QDialog::keyPressEvent(event);
}

void AskedDialog::playAsAsked(Workspace& workspace)
{
    constexpr StepCount mostStepsToEpsilon = 100'000'000;
    if (const Task& task = workspace.document.task(); task.epsilon)
        workspace.iterations.playUntilError(task.epsilon->value, mostStepsToEpsilon);
    else
        workspace.iterations.playTo(task.stepsAsked);
}

} // namespace maximin
