#include "ui/shell/TestCover.h"

#include "core/project/SetWork.h"
#include "core/render/Typeset.h"
#include "ui/shell/FileCommands.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace maximin {

TestCover::TestCover(Workspace& workspace, FileCommands& files, QWidget* parent)
    : Panel(workspace, parent), files_(files), heading_(new TextLabel), terms_(new TextLabel), name_(new QLineEdit),
      begin_(makeAction(this, "beginTest", {Qt::Key_Return, Qt::Key_Enter}))
{
    setObjectName("testCover");
    heading_->setObjectName("testHeading");
    name_->setObjectName("testName");
    name_->setMaxLength(80);
    QToolButton* button = makeButton(begin_, Qt::ToolButtonTextOnly);
    button->setProperty("primary", true);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(fontMetrics().height());
    grid->addWidget(heading_, 1, 1);
    grid->addWidget(terms_, 2, 1);
    grid->addWidget(name_, 3, 1);
    grid->addWidget(button, 4, 1, Qt::AlignLeft);
    for (const int column : {0, 1, 2})
        grid->setColumnStretch(column, column == 1 ? 3 : 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(5, 3);
    hide();

    connect(begin_, &QAction::triggered, this, &TestCover::begin);
    connect(name_, &QLineEdit::textChanged, this, &TestCover::refresh);
    connect(&workspace.document, &Document::changed, this, &TestCover::follow);
    connect(&workspace.document, &Document::loaded, this, [this, button] {
        name_->clear();
        if (!isHidden())
            (name_->isHidden() ? static_cast<QWidget*>(button) : name_)->setFocus();
    });
}

void TestCover::follow()
{
    const Project& project = workspace_.document.project();
    name_->setVisible(project.titlePage.value("student").isEmpty());
    setVisible(phaseOf(project.sitting) == TestPhase::Waiting);
    invalidate();
}

void TestCover::refresh()
{
    const Project& project = workspace_.document.project();
    heading_->setFont(scaledFont(font(), 1.5));
    heading_->show(Text::joined({Text(tr("Test, variant %1").arg(project.titlePage.value("variant"))).bold(),
                                 project.titlePage.value("student")},
                                "\n"));
    terms_->show(Text::joined(
        {sentence(tr("**Tasks: %1. Time: %2 min.**"), QString::number(project.taskCount()),
                  QString::number(project.sitting.minutes)),
         Text(tr(
             "The clock starts with the button, and goes on if the program is closed. All that you type is saved: if the computer stops, open this file again.")),
         Text(tr("You will not be told whether an entry is right. Ctrl+Z takes the last one back."))},
        "\n\n"));
    name_->setPlaceholderText(tr("Your surname and given name"));
    name_->setAccessibleName(name_->placeholderText());
    label(begin_, tr("Start the test"));
    begin_->setEnabled(name_->isHidden() || !name_->text().trimmed().isEmpty());
}

void TestCover::begin()
{
    Document& document = workspace_.document;
    if (!name_->isHidden()) {
        Project named = document.project();
        named.titlePage["student"] = name_->text().simplified();
        document.editProject(tr("give your name"), named);
    }
    // No test begins before it has a file that can be written.
    if (!files_.save() && (document.path().isEmpty() || !files_.saveAs()))
        return;
    document.setSitting(
        {document.project().sitting.minutes, QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch())});
    files_.saveQuietly(document.path());
}

} // namespace maximin
