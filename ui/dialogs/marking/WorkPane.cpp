#include "ui/dialogs/marking/WorkPane.h"

#include "core/documents/Saving.h"
#include "core/explain/Statement.h"
#include "core/explain/marking/GradeSheet.h"
#include "core/explain/methods/Methods.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/explain/worksheets/MatrixSheet.h"
#include "core/explain/worksheets/Worksheets.h"
#include "core/grading/marking/BuiltMatrix.h"
#include "core/grading/marking/WorkFiles.h"
#include "ui/dialogs/marking/WorkView.h"
#include "ui/state/Draft.h"
#include "ui/widgets/CheckView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/ReportView.h"
#include "ui/widgets/TextLabel.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QHeaderView>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>

namespace maximin {

WorkPane::WorkPane(Workspace& workspace, Desk& desk)
    : workspace_(workspace), desk_(desk), model_(desk, workspace.voice(), Colors::of(palette())),
      author_(new TextLabel), give_(new QPushButton(tr("&Give to…"))), items_(new QTableView),
      document_(new WorkView(workspace)), sheet_(new ReportView(workspace)), key_(new ReportView(workspace)),
      table_(new CheckView(workspace)), comment_(new QPlainTextEdit)
{
    auto* open = new QPushButton(tr("&Open the file"));
    give_->setToolTip(tr("Give this file to another student"));
    author_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    items_->setObjectName("markedItems");
    items_->setAccessibleName(tr("Items"));
    items_->setModel(&model_);
    setUpRows(*items_);
    items_->setEditTriggers(QTableView::DoubleClicked | QTableView::EditKeyPressed);
    items_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {ItemsModel::FoundColumn, ItemsModel::KeyColumn})
        items_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    sheet_->setObjectName("markedSheet");
    sheet_->setAccessibleName(tr("The student’s worksheet"));
    key_->setObjectName("markingKey");
    key_->setAccessibleName(tr("Key"));
    comment_->setObjectName("markingComment");
    comment_->setAccessibleName(tr("Comment"));
    comment_->setToolTip(tr("The comment for the student. Clear it to have the proposed one back."));
    comment_->setTabChangesFocus(true);
    comment_->setFixedHeight(3 * fontMetrics().lineSpacing());
    comment_->installEventFilter(this);
    setFocusProxy(items_);

    auto* top = new QHBoxLayout;
    top->addWidget(author_, 1);
    top->addWidget(open);
    top->addWidget(give_);
    auto* sides = new QSplitter;
    for (QWidget* side : std::initializer_list<QWidget*>{document_, sheet_, key_, table_}) {
        sides->addWidget(side);
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    sides->setChildrenCollapsible(false);
    sides->setMinimumHeight(10 * fontMetrics().height());
    sides->setSizes({5900, 5900, 4100, 5900});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(items_);
    column->addLayout(makeRulings());
    column->addWidget(sides, 1);
    column->addWidget(comment_);

    connect(open, &QPushButton::clicked, this, &WorkPane::openFile);
    connect(give_, &QPushButton::clicked, this, &WorkPane::giveFile);
    connect(items_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &WorkPane::showItem);
    connect(&keying_, &BackgroundWork::stateChanged, this, &WorkPane::showKey);
    connect(&replaying_, &BackgroundWork::stateChanged, this, &WorkPane::showKey);
    connect(&desk, &Desk::marked, this, [this] { work_ = -1; });
    connect(&desk, &Desk::changed, this, &WorkPane::showItem);
    connect(&desk, &Desk::changed, this, &WorkPane::showComment);
    Draft::keep(workspace, *this, [this](Project& project) {
        if (comment_->document()->isModified())
            project.assignment.record.comments[workKey_] = comment_->toPlainText();
    });
}

QLayout* WorkPane::makeRulings()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& words, std::initializer_list<QKeySequence> keys, auto act) {
        QAction* action = makeAction(items_, name, keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, act);
        auto* button = new QPushButton(words);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    };
    const auto ruling = [this](Item::Status status) {
        return [this, status] {
            if (const auto current = seat())
                desk_.rule(*current, status);
            items_->setFocus();
        };
    };
    add("ruleRight", tr("Right (+)"), {Qt::Key_Plus, Qt::Key_Equal}, ruling(Item::Status::Right));
    add("ruleWrong", tr("Wrong (−)"), {Qt::Key_Minus}, ruling(Item::Status::Wrong));
    add("ruleBlank", tr("Absent (0)"), {Qt::Key_0}, ruling(Item::Status::Blank));
    row->addStretch();
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_PageDown}) {
        QAction* turn = makeAction(items_, key == Qt::Key_PageUp ? "workUp" : "workDown", {key});
        turn->setShortcutContext(Qt::WidgetShortcut);
        connect(turn, &QAction::triggered, this, [this, key] {
            QTextBrowser* work = sheet() ? static_cast<QTextBrowser*>(sheet_) : document_;
            work->verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                           : QScrollBar::SliderPageStepAdd);
        });
    }
    add("nextUnseen", tr("Next unseen (Space)"), {Qt::Key_Space}, [this] { emit nextWanted(); });
    return row;
}

std::optional<Desk::Seat> WorkPane::seat() const
{
    const int row = items_->currentIndex().row();
    return row >= 0 && row < std::ssize(model_.seats()) ? std::optional(model_.seats()[row]) : std::nullopt;
}

const MarkedSheet* WorkPane::sheet() const
{
    const std::optional<Desk::Seat> current = work_ < 0 ? std::nullopt : seat();
    if (!current || !desk_.works()[work_].variant)
        return nullptr;
    const MarkedTask& task = desk_.works()[work_].tasks[current->task];
    return task.verdict == Verdict::Unreadable ? nullptr : task.sheetOf(desk_.itemAt(*current));
}

QString WorkPane::file() const
{
    const MarkedWork& work = desk_.works()[work_];
    const QString own = seat() ? work.tasks[seat()->task].file : QString();
    return own.isEmpty() ? work.files.value(0) : own;
}

void WorkPane::showWork(int work)
{
    keepComment();
    work_ = work;
    model_.setWork(work);
    constexpr int mostRowsShown = 6;
    items_->setFixedHeight(items_->horizontalHeader()->sizeHint().height() + 2 * items_->frameWidth() +
                           std::clamp(model_.rowCount(), 1, mostRowsShown) *
                               items_->verticalHeader()->defaultSectionSize());
    const auto first = std::ranges::find_if(
        model_.seats(), [this](const Desk::Seat& each) { return desk_.itemAt(each).status != Item::Status::Right; });
    if (!model_.seats().empty())
        goTo(first == model_.seats().end() ? model_.seats().front() : *first);
    showItem();
    showComment();
}

void WorkPane::goTo(const Desk::Seat& wanted)
{
    const auto row = std::ranges::find(model_.seats(), wanted) - model_.seats().begin();
    items_->setCurrentIndex(model_.index(static_cast<int>(row), ItemsModel::WeightColumn));
}

void WorkPane::showItem()
{
    if (work_ < 0)
        return;
    const MarkedWork& work = desk_.works()[work_];
    const MarkedTask* task = seat() ? &work.tasks[seat()->task] : nullptr;
    author_->show(Text::joined({Text(work.student).bold(), Text(file().section(u'/', -1)).toned(Tone::Muted)}, " · "));
    give_->setEnabled(desk_.deal() && !desk_.assignment().students.isEmpty() && !file().isEmpty());
    document_->setVisible(!sheet());
    sheet_->setVisible(sheet());
    document_->showWork(desk_.path(), sheet() ? QString() : file(), task ? task->items : std::vector<Item>(),
                        task ? seat()->item : 0,
                        task ? (seat()->task + 1.0) / static_cast<double>(work.tasks.size()) : 0);
    const bool showsTable =
        task && task->checked && task->checked->table && desk_.itemAt(*seat()).expected.kind == Result::Kind::Table;
    if (showsTable)
        table_->showTask(*task->checked);
    table_->setVisible(showsTable);
    key_->setVisible(!showsTable && !sheet());
    showKey();
}

Blocks WorkPane::keyOf(const KeySubject& subject, const Watch& watch)
{
    const auto& [voice, task, kind] = subject;
    Blocks blocks;
    const QString method = kind == Result::Kind::Picture    ? "graphical"
                           : kind == Result::Kind::Tableaux ? "simplex"
                           : kind == Result::Kind::Table    ? "iterations"
                                                            : "";
    Working working{voice, task, watch, Working::Use::Screen, {method}};
    for (const auto& part : workThrough(working)) {
        for (Block& block : part.first == method ? part.second.blocks() : Blocks()) {
            if (std::holds_alternative<Figure>(block) ||
                (std::holds_alternative<Table>(block) && kind != Result::Kind::Picture))
                blocks.push_back(std::move(block));
        }
    }
    blocks.emplace_back(matrixTable(voice, task.problem));
    for (const LabelledResult& result : resultsOf(voice, task, watch)) {
        if (!result.isWorking())
            blocks.emplace_back(Paragraph{sentence(result.kind <= Result::Kind::Mixture ? u"%1 = %2" : u"%1: %2",
                                                   result.label, spell(voice, result))});
    }
    return blocks;
}

SheetInView WorkPane::replay(const SheetSubject& subject, const Watch&)
{
    const auto& [voice, saved, name] = subject;
    const Task given = asHandedIn(voice, saved);
    const WorksheetKind& kind = *worksheetNamed(name);
    const Task task = kind.methods.contains("rule") ? given : ownMatrixOf(given).task;
    SheetInView view = showSlips(voice, workByHand(voice, task, kind));
    view.blocks += {Heading{tr("Key"), Heading::deepestLevel}};
    if (!kind.methods.contains("rule"))
        view.blocks.emplace_back(matrixTable(voice, task.problem));
    view.blocks += showSlips(voice, worksheetKey(voice, task, kind)).blocks;
    return view;
}

void WorkPane::showSheet()
{
    const MarkedWork& work = desk_.works()[work_];
    Task task = taskAsWorded(*desk_.deal(), *work.variant, seat()->task);
    task.handWork.entries = work.tasks[seat()->task].entries;
    const auto* view = replaying_.of({workspace_.voice().with(desk_.deal()->conventions.working), task, sheet()->name});
    sheet_->setBlocks(view ? view->blocks : Blocks(), view ? view->firstSlip : std::nullopt);
}

void WorkPane::showKey()
{
    if (sheet())
        return showSheet();
    const std::optional<Desk::Seat> current = work_ < 0 ? std::nullopt : seat();
    std::optional<Task> task;
    if (current) {
        const MarkedWork& work = desk_.works()[work_];
        if (desk_.deal() && work.variant && current->task < desk_.deal()->taskCount())
            task = desk_.deal()->taskOf(*work.variant, current->task);
        else if (const auto& checked = work.tasks[current->task].checked)
            task = Task{checked->problem};
    }
    const Result* due = task ? &desk_.itemAt(*current).expected : nullptr;
    // Every key has the matrix.
    const Result::Kind kind = due && due->isWorking() && due->name != builtMatrix ? due->kind : Result::Kind::Number;
    const Blocks* blocks = task ? keying_.of({workspace_.voice(), *task, kind}) : nullptr;
    key_->setBlocks(blocks ? *blocks : Blocks());
}

void WorkPane::showComment()
{
    if (work_ < 0 || comment_->document()->isModified())
        return;
    workKey_ = desk_.works()[work_].key();
    comment_->setPlainText(commentOn(workspace_.voice(), desk_.works()[work_], desk_.assignment().record).plain());
}

void WorkPane::keepComment()
{
    if (!comment_->document()->isModified())
        return;
    comment_->document()->setModified(false);
    desk_.setComment(workKey_, comment_->toPlainText().trimmed());
    showComment();
}

bool WorkPane::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        keepComment();
    return QWidget::eventFilter(watched, event);
}

void WorkPane::openFile()
{
    // The system would run a program that a student has handed in.
    static const QStringList documents =
        QString("docx doc odt rtf pdf xlsx xls ods csv txt md tex png jpg jpeg maximin").split(u' ');
    const QFileInfo name(file());
    if (!documents.contains(name.suffix().toLower()))
        return emit failed(tr("Only documents and pictures are opened from here."));
    opening_.start(
        [path = desk_.path(), inner = file(),
         copy = copies_.filePath(QString("%1.%2").arg(work_ + 1).arg(name.suffix()))](const Watch&) {
            const auto bytes = readWorkFile(path, inner);
            return bytes && saveAtomically(copy, [&](QIODevice& device) { device.write(*bytes); }) ? copy : QString();
        },
        [this](const QString& copy) {
            if (copy.isEmpty() || !QDesktopServices::openUrl(QUrl::fromLocalFile(copy)))
                emit failed(tr("No program could open the file."));
        });
}

void WorkPane::giveFile()
{
    const QString given = file();
    QStringList names{tr("Nobody")};
    for (int variant = 0; variant < desk_.assignment().students.size(); ++variant)
        names << QString("%1. %2").arg(variant + 1).arg(desk_.assignment().students[variant]);
    bool isChosen = false;
    const QString name = QInputDialog::getItem(this, tr("Give the file to a student"), tr("Whose work is it?"), names,
                                               desk_.works()[work_].variant.value_or(-1) + 1, false, &isChosen);
    if (const auto place = static_cast<int>(names.indexOf(name)); isChosen)
        desk_.give(given, place > 0 ? std::optional(place - 1) : std::nullopt);
}

} // namespace maximin
