#include "ui/dialogs/marking/MarkingDialog.h"

#include "core/documents/FileBytes.h"
#include "core/documents/Saving.h"
#include "core/explain/marking/GradeSheet.h"
#include "core/explain/marking/Slips.h"
#include "core/explain/messages/Messages.h"
#include "core/export/Formats.h"
#include "core/grading/marking/Marking.h"
#include "core/handouts/MoodleWorksheet.h"
#include "ui/dialogs/marking/WorkPane.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ReportView.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>
#include <QtEvents>

namespace maximin {

MarkingDialog::MarkingDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), model_(desk_, workspace.voice(), Colors::of(palette())),
      list_(new QTableView), mistakes_(new ReportView(workspace)), message_(new TextLabel), invitation_(new TextLabel),
      pane_(new WorkPane(workspace, desk_)), progress_(new QProgressBar), cancel_(new QPushButton(tr("Cancel"))),
      worksheet_(new QPushButton(tr("Fill in &Moodle’s worksheet…"))),
      save_(new QPushButton(tr("&Save the grade sheet…")))
{
    setWindowTitle(tr("Mark a group’s works"));
    setAcceptDrops(true);
    list_->setObjectName("markedWorks");
    list_->setAccessibleName(tr("Works"));
    list_->setModel(&model_);
    setUpRows(*list_);
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->horizontalHeader()->setSectionResizeMode(WorksModel::StudentColumn, QHeaderView::Stretch);
    mistakes_->setObjectName("classMistakes");
    mistakes_->setAccessibleName(tr("What the class got wrong"));
    mistakes_->hide();
    message_->setObjectName("markingMessage");
    cancel_->setObjectName("markingCancel");
    save_->setObjectName("markingSave");
    invitation_->setAlignment(Qt::AlignCenter);
    invitation_->show(
        Text(tr("Drop a folder or a ZIP of works here.")).bold() + QString("\n") +
        tr("The works may be in DOCX, ODT, PDF, XLSX, ODS, text or Maximin’s own format, in folders as Moodle exports them. They are only read."));
    pane_->hide();

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSources());
    auto* group = new QSplitter(Qt::Vertical);
    group->addWidget(list_);
    group->addWidget(mistakes_);
    group->setSizes({6000, 4000});
    auto* splitter = new QSplitter;
    splitter->addWidget(group);
    splitter->addWidget(invitation_);
    splitter->addWidget(pane_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3600, 6400, 6400});
    layout->addWidget(splitter, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(worksheet_, QDialogButtonBox::ActionRole);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    auto* foot = new QHBoxLayout;
    foot->addWidget(progress_, 1);
    foot->addWidget(cancel_);
    foot->addWidget(buttons, 1);
    layout->addLayout(foot);
    // Enter belongs to the mark that is being typed.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(QSize(1340, 800).boundedTo(screen()->availableSize() - QSize(16, 60)));
    addKeys();

    BackgroundWork& marking = desk_.marking();
    connect(buttons, &QDialogButtonBox::rejected, this, &MarkingDialog::reject);
    connect(cancel_, &QPushButton::clicked, &marking, &BackgroundWork::cancel);
    connect(&marking, &BackgroundWork::cancelled, this, [this] { message_->show(tr("The marking was cancelled.")); });
    connect(worksheet_, &QPushButton::clicked, this, &MarkingDialog::chooseWorksheet);
    connect(save_, &QPushButton::clicked, this, &MarkingDialog::chooseSheet);
    for (const BackgroundWork* each : {&marking, &saving_}) {
        connect(each, &BackgroundWork::stateChanged, this, &MarkingDialog::updateControls);
        connect(each, &BackgroundWork::failed, this,
                [this](const QString& cause) { showFault(tr("The work stopped: %1").arg(cause)); });
    }
    connect(&desk_, &Desk::marked, this, &MarkingDialog::showList);
    connect(&desk_, &Desk::changed, this, &MarkingDialog::showTally);
    connect(&desk_, &Desk::failed, this, &MarkingDialog::showFault);
    connect(pane_, &WorkPane::failed, this, &MarkingDialog::showFault);
    connect(pane_, &WorkPane::nextWanted, this, &MarkingDialog::goToNextUnseen);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        pane_->showWork(index.row());
        if (index.isValid())
            lastInView_ = desk_.works()[index.row()].key();
    });
    message_->show(desk_.assignment().isSet()
                       ? tr("Each work is checked against its student’s variant in this project’s assignment.")
                       : tr("This project has no assignment, so each work is checked against the game that it holds."));
    updateControls();
}

MarkingDialog::~MarkingDialog()
{
    // It refers to the desk, which would otherwise go first.
    delete pane_;
}

void MarkingDialog::addKeys()
{
    const auto add = [this](const char* name, std::initializer_list<QKeySequence> keys, auto act) {
        connect(makeAction(this, name, keys), &QAction::triggered, this, act);
    };
    // No mark starts with these, so they work in the list of students too.
    for (const char* name : {"ruleRight", "ruleWrong"})
        list_->addAction(pane_->findChild<QAction*>(name));
    add("markingUndo", {QKeySequence::Undo}, [this] {
        if (desk_.canMove(History::Direction::Undo))
            workspace_.document.undo();
    });
    add("markingRedo", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [this] {
        if (desk_.canMove(History::Direction::Redo))
            workspace_.document.redo();
    });
    add("markingSaveProject", {QKeySequence::Save}, [this] {
        pane_->keepComment();
        emit saveWanted();
    });
    add("markingAgain", {Qt::Key_F5}, [this] { mark(desk_.path()); });
    QAction* next = makeAction(list_, "nextUnseenFromList", {Qt::Key_Space});
    next->setShortcutContext(Qt::WidgetShortcut);
    connect(next, &QAction::triggered, this, &MarkingDialog::goToNextUnseen);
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
    pane_->keepComment();
    desk_.mark(path);
    message_->show(tr("Marking the works…"));
    updateControls();
}

void MarkingDialog::showList()
{
    const std::vector<MarkedWork>& works = desk_.works();
    invitation_->hide();
    pane_->show();
    mistakes_->setBlocks(describeClassMistakes(workspace_.voice(), works));
    mistakes_->setVisible(!mistakes_->blocks().empty());
    mistakes_->verticalScrollBar()->setValue(0);
    const auto known = std::ranges::find(works, lastInView_, &MarkedWork::key);
    const std::vector<Desk::Seat> unseen = desk_.unseen();
    const auto row = known != works.end() ? known - works.begin() : unseen.empty() ? 0 : unseen.front().work;
    list_->setCurrentIndex(model_.index(static_cast<int>(row), WorksModel::MarkColumn));
    if (known == works.end() && !unseen.empty())
        pane_->goTo(unseen.front());
    pane_->setFocus();
    showTally();
    updateControls();
}

void MarkingDialog::showTally()
{
    if (desk_.works().empty())
        return;
    const auto unseen = static_cast<int>(desk_.unseen().size());
    const auto unowned =
        desk_.deal() ? std::ranges::count(desk_.works(), std::optional<int>(), &MarkedWork::variant) : 0;
    const Text left = unseen > 0    ? Text(tr("Items left to see: %1.").arg(unseen))
                      : unowned > 0 ? Text(tr("Files left to give to their students: %1.").arg(unowned))
                                    : Text(tr("No item is left to see.")).toned(Tone::Answer);
    message_->show(Text::joined({left.bold(), tally(workspace_.voice(), desk_.works())}));
}

void MarkingDialog::goToNextUnseen()
{
    const std::vector<Desk::Seat> unseen = desk_.unseen();
    if (unseen.empty())
        return showTally();
    const auto after =
        std::ranges::upper_bound(unseen, pane_->seat().value_or(Desk::Seat{list_->currentIndex().row()}));
    const Desk::Seat next = after == unseen.end() ? unseen.front() : *after;
    list_->setCurrentIndex(model_.index(next.work, WorksModel::MarkColumn));
    pane_->goTo(next);
    pane_->setFocus();
}

void MarkingDialog::chooseWorksheet()
{
    const QString blank = QFileDialog::getOpenFileName(this, tr("The grading worksheet from Moodle"),
                                                       workspace_.preferences.lastFolder(), "CSV (*.csv)");
    if (blank.isEmpty())
        return;
    auto* dialog = new SaveDialog(this, tr("Save the filled worksheet"), QFileInfo(blank).path(),
                                  tr("%1, marked").arg(QFileInfo(blank).completeBaseName()), {"CSV (*.csv)"});
    connect(dialog, &SaveDialog::chosen, this, [this, blank](const QString& path) { saveWorksheet(blank, path); });
    dialog->open();
}

void MarkingDialog::saveWorksheet(const QString& blank, const QString& path)
{
    if (refusesName(path))
        return;
    const Voice voice = workspace_.voice();
    const MarkingRecord& record = desk_.assignment().record;
    std::vector<WorksheetMark> marks;
    for (const MarkedWork& work : desk_.works())
        marks.push_back({work.student, work.files, markOf(work, record), commentOn(voice, work, record).plain()});
    saving_.start(
        [voice, marks, blank, path](const Watch&) -> Text {
            const auto bytes = readFileBytes(blank);
            const auto filled =
                bytes ? fillWorksheet(voice, *bytes, marks) : failure(Text(describe(voice, bytes.error())));
            if (!filled)
                return filled.error().toned(Tone::Mistake);
            const QString name = QFileInfo(path).fileName();
            if (const auto saved = saveAtomically(path, [&](QIODevice& file) { file.write(filled->csv); }); !saved)
                return Text(tr("%1 was not saved. %2").arg(name, describe(voice, saved.error()))).toned(Tone::Mistake);
            return Text::joined({Text(tr("Saved as %1.").arg(name)).toned(Tone::Answer),
                                 filled->unmatched.isEmpty()
                                     ? QString()
                                     : tr("Not in the worksheet: %1").arg(filled->unmatched.join(", "))});
        },
        [this](const Text& outcome) { message_->show(outcome); });
}

bool MarkingDialog::refusesName(const QString& path)
{
    pane_->keepComment();
    const bool isTaken = isWorkFile(path, desk_.path(), desk_.works());
    if (isTaken)
        showFault(tr("“%1” is a student’s work. Give the sheet another name.").arg(QFileInfo(path).fileName()));
    return isTaken;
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
    if (refusesName(path))
        return;
    saving_.start(
        [path, sheet = gradeSheet(workspace_.voice(), desk_.works(), desk_.assignment().record)](const Watch& watch) {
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
    constexpr int progressSteps = 100;
    const BackgroundWork& marking = desk_.marking();
    progress_->setVisible(marking.isSlow());
    cancel_->setVisible(marking.isSlow());
    progress_->setMaximum(marking.progress() < 0 ? 0 : progressSteps);
    progress_->setValue(static_cast<int>(progressSteps * marking.progress()));
    for (QPushButton* button : {worksheet_, save_})
        button->setEnabled(!desk_.works().empty() && !saving_.isRunning());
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
    desk_.marking().cancel();
    pane_->keepComment();
    QDialog::done(result);
}

} // namespace maximin
