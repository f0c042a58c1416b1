#include "ui/dialogs/marking/MarkingDialog.h"

#include "core/documents/Saving.h"
#include "core/explain/marking/GradeSheet.h"
#include "core/explain/messages/Messages.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/export/Formats.h"
#include "core/grading/marking/Marking.h"
#include "ui/state/Draft.h"
#include "ui/widgets/CheckView.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TextLabel.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QtEvents>

namespace maximin {

namespace {

constexpr int progressSteps = 100;

Expected<std::vector<MarkedWork>, QString> markAll(const Voice& voice, const Project& project, const QString& path,
                                                   const Watch& watch)
{
    std::optional<Deal> dealt;
    if (project.assignment.isSet()) {
        auto games = deal(project.assignment, project.conventions, watch.silent());
        if (!games)
            return failure(describeShortfall(voice, games.error()).plain());
        dealt = std::move(*games);
    }
    return markWorks(path, dealt, askedResults, watch).map_error([&](const ReadError& error) {
        return QString(QFileInfo(path).fileName() + ": " + describe(voice, error));
    });
}

} // namespace

MarkingDialog::MarkingDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace),
      model_(workspace.voice(), Colors::of(palette()), workspace.document.project().assignment.record.marks),
      list_(new QTableView), message_(new TextLabel), author_(new TextLabel), view_(new CheckView(workspace)),
      progress_(new QProgressBar), cancel_(new QPushButton(tr("Cancel"))),
      copy_(new QPushButton(tr("&Copy the comment"))), save_(new QPushButton(tr("&Save the grade sheet…")))
{
    setWindowTitle(tr("Mark a group’s works"));
    setAcceptDrops(true);
    setUpList();
    message_->setObjectName("markingMessage");
    cancel_->setObjectName("markingCancel");
    copy_->setObjectName("markingCopy");
    save_->setObjectName("markingSave");
    author_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSources());
    auto* work = new QWidget;
    auto* column = new QVBoxLayout(work);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(author_);
    column->addWidget(view_, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(list_);
    splitter->addWidget(work);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({5100, 4900});
    layout->addWidget(splitter, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(copy_, QDialogButtonBox::ActionRole);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    auto* foot = new QHBoxLayout;
    foot->addWidget(progress_, 1);
    foot->addWidget(cancel_);
    foot->addWidget(buttons, 1);
    layout->addLayout(foot);
    // Enter belongs to the mark that is being typed.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(QSize(1240, 760).boundedTo(screen()->availableSize() - QSize(16, 60)));

    connect(buttons, &QDialogButtonBox::rejected, this, &MarkingDialog::reject);
    connect(cancel_, &QPushButton::clicked, &marking_, &BackgroundWork::cancel);
    connect(&marking_, &BackgroundWork::cancelled, this, [this] { message_->show(tr("The marking was cancelled.")); });
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(commentOn(workspace_.voice(), *currentWork(), {}).plain());
    });
    connect(save_, &QPushButton::clicked, this, &MarkingDialog::chooseSheet);
    for (const BackgroundWork* each : {&marking_, &saving_}) {
        connect(each, &BackgroundWork::stateChanged, this, &MarkingDialog::updateControls);
        connect(each, &BackgroundWork::failed, this,
                [this](const QString& cause) { showFault(tr("The work stopped: %1").arg(cause)); });
    }
    Draft::keep(workspace, *this, [this](Project& project) { project.assignment.record.marks = model_.marks(); });
    message_->show(workspace.document.project().assignment.isSet()
                       ? tr("Each work is checked against its student’s variant in this project’s assignment.")
                       : tr("This project has no assignment, so each work is checked against the game that it holds."));
    showList();
    showWork();
}

QLayout* MarkingDialog::makeSources()
{
    auto* folder = new QPushButton(tr("Open a &folder…"));
    auto* archive = new QPushButton(tr("Open a &ZIP…"));
    connect(folder, &QPushButton::clicked, this, [this] {
        mark(QFileDialog::getExistingDirectory(this, tr("The folder with the works"),
                                               workspace_.preferences.lastFolder()));
    });
    connect(archive, &QPushButton::clicked, this, [this] {
        mark(QFileDialog::getOpenFileName(this, tr("The ZIP with the works"), workspace_.preferences.lastFolder(),
                                          "ZIP (*.zip)"));
    });
    auto* layout = new QHBoxLayout;
    layout->addWidget(folder);
    layout->addWidget(archive);
    layout->addSpacing(8);
    layout->addWidget(message_, 1);
    return layout;
}

bool MarkingDialog::isForMarking(const QString& path)
{
    return !path.isEmpty() && (QFileInfo(path).isDir() || path.endsWith(".zip", Qt::CaseInsensitive));
}

void MarkingDialog::mark(const QString& path)
{
    if (path.isEmpty())
        return;
    workspace_.preferences.rememberFolderOf(QDir::cleanPath(path));
    marking_.start([voice = workspace_.voice(), project = workspace_.document.project(),
                    path](const Watch& watch) { return markAll(voice, project, path, watch); },
                   [this, path](Expected<std::vector<MarkedWork>, QString> marked) {
                       if (!marked)
                           return showFault(marked.error());
                       path_ = path;
                       model_.setWorks(std::move(*marked));
                       showList();
                       list_->setFocus();
                       message_->show(tally(workspace_.voice(), model_.works()));
                       showWork();
                   });
    message_->show(tr("Marking the works…"));
    updateControls();
}

const MarkedWork* MarkingDialog::currentWork() const
{
    const int row = list_->currentIndex().row();
    return row >= 0 && row < std::ssize(model_.works()) ? &model_.works()[row] : nullptr;
}

void MarkingDialog::showWork()
{
    updateControls();
    const MarkedWork* work = currentWork();
    author_->setVisible(work != nullptr);
    if (!work)
        return view_->showWords(
            tr("The works may be in DOCX, ODT, PDF, XLSX, ODS, text or Maximin’s own format, in folders as Moodle exports them. They are only read."),
            tr("Drop a folder or a ZIP of works here."));

    const auto worst = static_cast<int>(
        std::ranges::max_element(work->tasks, {},
                                 [](const MarkedTask& task) {
                                     return std::pair(task.verdict, task.verdict == Verdict::Correct && task.checked &&
                                                                        task.checked->table);
                                 }) -
        work->tasks.begin());
    const int index = std::min(model_.taskOf(list_->currentIndex().column()).value_or(worst),
                               static_cast<int>(work->tasks.size()) - 1);
    const MarkedTask& task = work->tasks[index];
    const Text title =
        work->tasks.size() == 1 ? work->student : tr("%1, task %2").arg(work->student, QString::number(index + 1));
    const bool needsWords = task.checked && (task.verdict == Verdict::OtherVariant || task.hasUnseen() ||
                                             task.steps < task.stepsAsked || !task.miscopies.empty());
    author_->show(
        Text::joined({title.bold(), Text(work->files.join("; ").section(u'/', -1)).toned(Tone::Muted),
                      needsWords ? commentOn(workspace_.voice(), task, work->variant).toned(Tone::Mistake) : Text()},
                     " · "));
    if (task.checked)
        view_->showTask(*task.checked);
    else
        view_->showWords(commentOn(workspace_.voice(), *work, {}));
}

void MarkingDialog::setUpList()
{
    list_->setObjectName("markedWorks");
    list_->setAccessibleName(tr("Works"));
    list_->setModel(&model_);
    list_->setSelectionBehavior(QTableView::SelectRows);
    list_->setSelectionMode(QTableView::SingleSelection);
    list_->setTabKeyNavigation(false);
    list_->setShowGrid(false);
    list_->setWordWrap(false);
    list_->setAlternatingRowColors(true);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(3 * fontMetrics().height() / 2);
    list_->horizontalHeader()->setHighlightSections(false);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarkingDialog::showWork);
}

void MarkingDialog::showList()
{
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    list_->resizeColumnsToContents();
    if (model_.taskCount() <= 2)
        list_->horizontalHeader()->setSectionResizeMode(WorksModel::studentColumn, QHeaderView::Stretch);
    list_->setCurrentIndex(model_.index(0, model_.markColumn()));
}

void MarkingDialog::chooseSheet()
{
    auto* dialog = new SaveDialog(this, tr("Save the grade sheet"), workspace_.preferences.lastFolder(),
                                  tr("Grade sheet"), {"Excel (*.xlsx)", "CSV (*.csv)"});
    connect(dialog, &SaveDialog::chosen, this, &MarkingDialog::saveSheet);
    dialog->open();
}

void MarkingDialog::saveSheet(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    if (isWorkFile(path, path_, model_.works()))
        return showFault(tr("“%1” is a student’s work. Give the sheet another name.").arg(name));
    saving_.start(
        [path, sheet = gradeSheet(workspace_.voice(), model_.works(), {.marks = model_.marks()})](const Watch& watch) {
            return saveAtomically(
                path, [&](QIODevice& file) { formatByExtension(QFileInfo(path).suffix())->write(sheet, file, watch); });
        },
        [this, name](const Expected<void, WriteError>& saved) {
            if (saved)
                message_->show(Text(tr("Saved as %1.").arg(name)).toned(Tone::Answer));
            else
                showFault(tr("%1 was not saved. %2").arg(name, describe(workspace_.voice(), saved.error())));
        });
}

void MarkingDialog::showFault(const QString& cause)
{
    message_->show(Text(cause).toned(Tone::Mistake));
}

void MarkingDialog::updateControls()
{
    progress_->setVisible(marking_.isSlow());
    cancel_->setVisible(marking_.isSlow());
    progress_->setMaximum(marking_.progress() < 0 ? 0 : progressSteps);
    progress_->setValue(static_cast<int>(progressSteps * marking_.progress()));
    copy_->setEnabled(currentWork() != nullptr);
    save_->setEnabled(!model_.works().empty() && !saving_.isRunning());
}

void MarkingDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MarkingDialog::dropEvent(QDropEvent* event)
{
    mark(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MarkingDialog::done(int result)
{
    marking_.cancel();
    Project edited = workspace_.document.project();
    edited.assignment.record.marks = model_.marks();
    workspace_.document.editProject(tr("change the marks"), edited);
    QDialog::done(result);
}

} // namespace maximin
