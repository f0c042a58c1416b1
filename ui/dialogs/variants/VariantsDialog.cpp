#include "ui/dialogs/variants/VariantsDialog.h"

#include "core/handouts/HandoutFiles.h"
#include "core/project/Seating.h"
#include "ui/state/Draft.h"
#include "ui/widgets/ReportView.h"
#include "ui/widgets/TextLabel.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>

#include "core/explain/variants/Key.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/project/ProjectEdits.h"
#include "ui/dialogs/variants/GroupPage.h"
#include "ui/dialogs/variants/TasksPage.h"
#include <algorithm>

namespace maximin {

namespace {

/// Whether nothing would be lost with the project, once its assignment is in a folder.
bool holdsOnlyAssignment(const Document& document)
{
    if (!document.path().isEmpty() || !document.saved())
        return false;
    Project rest = withPositionOf(document.project(), *document.saved());
    rest.assignment = document.saved()->assignment;
    return rest == *document.saved();
}

/// The view lays its tables out on the GUI thread, so their number is bounded.
constexpr int mostPreviewed = 30;

} // namespace

VariantsDialog::VariantsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), assignment_(workspace.document.project().assignment),
      pages_(new QTabWidget), message_(new TextLabel), progress_(new QProgressBar), preview_(new ReportView(workspace)),
      keyPreview_(new ReportView(workspace)), save_(new QPushButton(tr("Save into a folder…"))),
      dealAgain_(new QPushButton(tr("&Deal again")))
{
    setWindowTitle(tr("Assignment for a group"));
    if (!assignment_.isSet())
        assignment_ = dealtAgain({});
    kept_ = assignment_;
    pages_->setObjectName("variantsPages");

    message_->setObjectName("variantsMessage");
    message_->setAlignment(Qt::AlignTop);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    progress_->setRange(0, 0);
    preview_->setObjectName("variantsPreview");
    preview_->setAccessibleName(tr("Task sheet"));
    keyPreview_->setObjectName("variantsKey");
    keyPreview_->setAccessibleName(tr("Key"));
    auto* sheets = new QTabWidget;
    sheets->addTab(preview_, tr("Task sheet"));
    sheets->addTab(keyPreview_, tr("Key"));
    save_->setObjectName("variantsSave");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(save_, QDialogButtonBox::AcceptRole);
    dealAgain_->setObjectName("variantsDealAgain");
    dealAgain_->setToolTip(
        tr("Starts a new assignment for this group in a new project, with other games and no marks."));
    dealAgain_->setAutoDefault(false);
    buttons->addButton(dealAgain_, QDialogButtonBox::ResetRole);

    auto* layout = new QGridLayout(this);
    layout->addWidget(pages_, 0, 0);
    layout->addWidget(sheets, 0, 1);
    layout->addWidget(message_, 1, 0, 1, 2);
    layout->addWidget(progress_, 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);
    const int line = fontMetrics().height();
    resize(line * QSize(63, 38));

    connect(buttons, &QDialogButtonBox::accepted, this, &VariantsDialog::chooseFolder);
    connect(buttons, &QDialogButtonBox::rejected, this, &VariantsDialog::reject);
    connect(dealAgain_, &QPushButton::clicked, this, &VariantsDialog::dealAgain);
    connect(&dealing_, &BackgroundWork::stateChanged, this, &VariantsDialog::showPreview);
    Draft::keep(workspace, *this, [this](Project& project) {
        if (assignment_ != kept_)
            project.assignment = assignment_;
    });
    for (const BackgroundWork* work : std::initializer_list<BackgroundWork*>{&dealing_, &saving_}) {
        connect(work, &BackgroundWork::stateChanged, this, &VariantsDialog::updateControls);
        connect(work, &BackgroundWork::failed, this,
                [this](const QString& cause) { showFault(sentence(tr("The work stopped: %1"), cause)); });
    }
    makePages();
}

void VariantsDialog::makePages()
{
    while (pages_->count() > 0)
        delete pages_->widget(0);
    const std::array<AssignmentPage*, 2> pages{new GroupPage(workspace_, assignment_),
                                               new TasksPage(workspace_, assignment_)};
    pages_->addTab(pages[0], tr("&Group"));
    pages_->addTab(pages[1], tr("&Tasks"));
    pages[0]->setFocus();
    for (const AssignmentPage* page : pages) {
        connect(page, &AssignmentPage::changed, this, &VariantsDialog::showPreview);
        connect(page, &AssignmentPage::failed, this, &VariantsDialog::showFault);
    }
    dealAgain_->setVisible(assignment_.isHandedOut);
    showPreview();
}

Expected<VariantsDialog::Preview, Text> VariantsDialog::preview(const Subject& subject, const Watch& watch)
{
    const auto& [voice, assignment, conventions] = subject;
    for (int task = 0; task < assignment.taskCount(); ++task) {
        if (assignment.tasks[task].asked.isEmpty() && !assignment.tasks[task].story)
            return failure(Text(tr("Tick what task %1 asks for.").arg(task + 1)));
    }
    const auto dealt = deal(assignment, conventions, watch);
    if (!dealt)
        return failure(describeShortfall(voice, dealt.error()));
    if (const Text missing = describeMissingWorksheet(voice, *dealt); !missing.isEmpty())
        return failure(missing);
    Deal shown = *dealt;
    shown.games.resize(std::min(shown.variantCount(), mostPreviewed));
    return Preview{*dealt, taskSheet(voice, shown, SheetStyle::Compact).blocks,
                   variantKey(voice, shown, KeyDetail::Answers, watch).blocks};
}

VariantsDialog::Subject VariantsDialog::subject() const
{
    return {workspace_.voice(), assignment_, workspace_.document.project().conventions};
}

void VariantsDialog::showPreview()
{
    const auto* dealt = dealing_.of(subject());
    if (dealt && *dealt) {
        preview_->setBlocks((*dealt)->sheet);
        keyPreview_->setBlocks((*dealt)->key);
        message_->show(
            !savedWords_.isEmpty() && assignment_ == kept_ ? savedWords_
            : assignment_.isHandedOut
                ? tr("The assignment is handed out, so its games stay as they are. A new name gets one more variant; save again to hand that out.")
            : assignment_.minutes > 0
                ? tr("The folder will get handout.zip with the students’ projects, in which the games are not shown until the test begins.")
            : (*dealt)->deal.variantCount() > mostPreviewed
                ? tr("The preview ends at variant %1; all of them will be saved.").arg(mostPreviewed)
                : tr("The folder will get handout.zip for the students, with the task sheet and their projects, and for you the keys and this assignment."));
    } else if (dealt) {
        preview_->setBlocks({});
        keyPreview_->setBlocks({});
        showFault(dealt->error());
    } else if (dealing_.isRunning()) {
        message_->show(tr("Generating the games…"));
    }
    updateControls();
}

void VariantsDialog::chooseFolder()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Folder for the variants"), workspace_.preferences.lastFolder());
    if (!folder.isEmpty())
        saveInto(folder);
}

bool VariantsDialog::confirmReplacing()
{
    QMessageBox question(
        QMessageBox::Warning, windowTitle(),
        tr("This folder holds another set of variants. Replace it? Its assignment and the marks saved in it will be lost."),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question.button(QMessageBox::Yes)->setText(tr("Replace"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Yes;
}

void VariantsDialog::saveInto(const QString& folder)
{
    const HandoutFiles files{workspace_.voice(), (*dealing_.known(subject()))->deal};
    saving_.start([files, folder](const Watch&) { return files.wouldReplaceAnotherSet(folder); },
                  [this, files, folder](bool wouldReplace) {
                      if (!wouldReplace || confirmReplacing())
                          write(files, folder);
                  });
    updateControls();
}

void VariantsDialog::write(const HandoutFiles& files, const QString& folder)
{
    message_->show(tr("Writing the files…"));
    const Origin& origin = workspace_.document.origin();
    const bool isOwnFile =
        QFileInfo(origin.path) == QFileInfo(QDir(folder), "assignment.maximin") && !origin.hasChanged();
    saving_.start([files, folder](const Watch& watch) { return files.saveInto(folder, watch); },
                  [this, folder, isOwnFile, dealt = files.deal.assignment](const Expected<void, HandoutError>& saved) {
                      if (saved) {
                          workspace_.preferences.rememberFolderOf(QDir(folder).filePath("."));
                          assignment_ = dealt;
                          assignment_.isHandedOut = true;
                          keep();
                          Document& document = workspace_.document;
                          // Otherwise Ctrl+S would warn of a change made elsewhere.
                          if (isOwnFile) {
                              document.markSaved(Origin::of(document.path()));
                              document.markUnsaved();
                          } else if (holdsOnlyAssignment(document)) {
                              document.markSaved({});
                          }
                          savedWords_ =
                              sentence(tr("The variants are saved in “%1”. Hand out handout.zip, and keep the rest."),
                                       QDir(folder).dirName())
                                  .toned(Tone::Answer);
                          makePages();
                      } else {
                          const QString fault = QFileInfo(saved.error().path).fileName() + ": " + saved.error().cause;
                          showFault(sentence(tr("Not all the files are saved. %1"), fault));
                      }
                  });
    updateControls();
}

void VariantsDialog::showFault(const Text& cause)
{
    message_->show(cause.toned(Tone::Mistake));
}

void VariantsDialog::updateControls()
{
    pages_->setEnabled(!saving_.isRunning());
    const auto* dealt = dealing_.known(subject());
    save_->setEnabled(dealt && *dealt && !saving_.isRunning());
    dealAgain_->setEnabled(!saving_.isRunning());
    progress_->setVisible(dealing_.isSlow() || saving_.isSlow());
}

void VariantsDialog::keep()
{
    // A look at the usual settings makes no assignment.
    if (assignment_ == kept_)
        return;
    kept_ = assignment_;
    const auto* dealt = dealing_.known(subject());
    Project edited = workspace_.document.project();
    edited.assignment = dealt && *dealt ? (*dealt)->deal.assignment : assignment_;
    workspace_.document.editProject(tr("change the assignment"), edited);
}

void VariantsDialog::dealAgain()
{
    savedWords_ = {};
    keep();
    if (!confirmDrop())
        return;
    Project project = workspace_.document.project();
    project.assignment = kept_ = assignment_ = dealtAgain(assignment_);
    workspace_.document.load(std::move(project));
    workspace_.document.markUnsaved();
    makePages();
}

void VariantsDialog::done(int result)
{
    keep();
    dealing_.cancel();
    saving_.cancel();
    QDialog::done(result);
}

} // namespace maximin
