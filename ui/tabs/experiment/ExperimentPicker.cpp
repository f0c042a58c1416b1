#include "ui/tabs/experiment/ExperimentPicker.h"

#include "core/project/TaskEdits.h"
#include "ui/widgets/Controls.h"
#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace maximin {

ExperimentPicker::ExperimentPicker(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), list_(new QComboBox), add_(makeAction(this, "addExperiment")),
      remove_(makeAction(this, "removeExperiment")), removeButton_(makeButton(remove_, Qt::ToolButtonIconOnly))
{
    list_->setObjectName("experimentList");
    list_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    add_->setIcon(icon("add"));
    remove_->setIcon(icon("remove"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(list_);
    for (QToolButton* button : {removeButton_, makeButton(add_)}) {
        button->setAutoRaise(true);
        row->addWidget(button);
    }

    Document& document = workspace.document;
    connect(list_, &QComboBox::activated, this, [&document](int index) {
        document.lookInTask([index](TaskPosition& position) { position.experiment = index; });
    });
    connect(add_, &QAction::triggered, this, [&document] {
        document.edit(tr("add an experiment"), [](Task& task) {
            task.position.experiment = static_cast<int>(task.experiments.size());
            task.experiments.push_back({.seed = freshExperimentSeed()});
        });
    });
    connect(remove_, &QAction::triggered, this, [&document] {
        document.edit(tr("remove an experiment"), [](Task& task) {
            task.experiments.erase(task.experiments.begin() + task.position.experiment);
            task.position.experiment = std::max(0, task.position.experiment - 1);
        });
    });
    refreshOn(document, &Document::changed);
    refreshOn(document, &Document::positionChanged);
}

void ExperimentPicker::retranslate()
{
    label(add_, tr("Another"), tr("Add another experiment to this task"));
    label(remove_, tr("Remove this experiment"));
    list_->setAccessibleName(tr("Experiment"));
    list_->clear();
}

void ExperimentPicker::refresh()
{
    const int count = static_cast<int>(task().experiments.size());
    if (list_->count() != count) {
        list_->clear();
        for (int k = 1; k <= count; ++k)
            list_->addItem(tr("Experiment %1").arg(k));
    }
    list_->setCurrentIndex(task().position.experiment);
    list_->setVisible(count > 1);
    removeButton_->setVisible(count > 1);
    remove_->setEnabled(count > 1);
    add_->setEnabled(count < Task::mostExperiments);
}

} // namespace maximin
