#include "ui/panels/check/CheckPanel.h"

#include "core/explain/marking/MarkedTable.h"
#include "core/explain/marking/MarkingWords.h"
#include "core/messages/marking/TableMessages.h"
#include "ui/panels/common/TableView.h"
#include "ui/panels/common/TextLabel.h"
#include "ui/panels/export/ExportButton.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QtEvents>

#include <algorithm>

namespace maximin {

namespace {

constexpr int stripLines = 4;

/// A step's first new mistake, or else its first finding.
const Finding* chiefFinding(const Marking& marking, StepCount step)
{
    const auto first = std::ranges::lower_bound(marking.findings, step, {}, &Finding::step);
    const auto last = std::ranges::upper_bound(marking.findings, step, {}, &Finding::step);
    return first == last ? nullptr : &*std::ranges::min_element(first, last, {}, &Finding::kind);
}

} // namespace

CheckPanel::CheckPanel(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), paste_(new QPushButton), open_(new QPushButton), continue_(new QPushButton),
      strip_(new ExplanationStrip(stripLines)), view_(new TableView), invitation_(new TextLabel), key_(new TextLabel)
{
    paste_->setObjectName("pasteTable");
    open_->setObjectName("openTable");
    continue_->setObjectName("continueTable");
    strip_->setObjectName("checkVerdict");
    view_->setObjectName("checkedTable");
    invitation_->setAlignment(Qt::AlignCenter);
    // So that Enter presses them.
    for (QPushButton* button : {paste_, open_, continue_})
        button->setAutoDefault(true);
    setAcceptDrops(true);
    auto* exportButton = new ExportButton(workspace, [this] { return table(); });
    exportButton->attachTo(view_);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(paste_);
    buttons->addWidget(open_);
    buttons->addStretch();
    buttons->addWidget(continue_);
    buttons->addWidget(exportButton);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(strip_);
    layout->addWidget(view_, 1);
    layout->addWidget(invitation_, 1);
    layout->addWidget(key_);

    connect(paste_, &QPushButton::clicked, this, [this] { take(QGuiApplication::clipboard()->text().toUtf8()); });
    connect(open_, &QPushButton::clicked, this, &CheckPanel::chooseFile);
    connect(continue_, &QPushButton::clicked, this, &CheckPanel::continuePlay);
    connect(view_, &TableView::rowChosen, this, [this](std::int64_t row) { explainStep(row + 1); });
    refreshOn(workspace.document, &Document::changed);
    workspace.watch(task_, [] { return tr("Checking the table…"); });
}

std::optional<Table> CheckPanel::table() const
{
    return marking_ ? std::optional(markedTable(voice(), marking_)) : std::nullopt;
}

void CheckPanel::openTable(const QString& path)
{
    workspace_.preferences.rememberFolderOf(path);
    // Or an edit of the game would mark the old table again, and so cancel the reading.
    source_.reset();
    marking_.reset();
    error_.reset();
    invalidate();
    task_.start([path](const Watch&) { return loadTableFile(path); },
                [this](Source source) { take(std::move(source)); });
}

void CheckPanel::retranslate()
{
    paste_->setText(tr("Paste a table"));
    open_->setText(tr("Open…"));
    continue_->setText(tr("Continue from these moves"));
    continue_->setToolTip(tr("The iteration table takes your moves, up to the first wrong choice."));
    view_->setAccessibleName(tr("Your table"));
    invitation_->show(Text(tr("Copy a table and press Ctrl+V, or drop its file here.")).toned(Tone::Muted));
}

void CheckPanel::refresh()
{
    if (source_ && markedGame_ != problem().game())
        startMarking();
    const Table shown = table().value_or(Table());
    view_->setTable(shown);
    view_->setVisible(marking_ != nullptr);
    invitation_->setVisible(!marking_);
    key_->show(shown.note);
    continue_->setEnabled(marking_ && !marking_->moves.empty());
    if (marking_) {
        const Finding* first = marking_->firstMistake();
        explainStep(first ? first->step : marking_->findings.empty() ? 0 : marking_->findings.front().step);
    } else if (error_) {
        strip_->show(Text(describe(voice(), *error_)).toned(Tone::Mistake));
    } else {
        strip_->show(sentence(tr("Paste or open your iteration table for this game, with a row for each step. Ties may "
                                 "be broken in any way, figures may be rounded, and a cell may read 3+3=6.")));
    }
}

bool CheckPanel::event(QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::ShortcutOverride) ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
        return Panel::event(event);
    event->accept();
    if (isPress)
        paste_->click();
    return true;
}

void CheckPanel::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    if (!event->spontaneous() && !qobject_cast<QTabBar*>(QApplication::focusWidget()))
        paste_->setFocus();
}

void CheckPanel::dragEnterEvent(QDragEnterEvent* event)
{
    // A project is for the window to open.
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    event->setAccepted(!path.isEmpty() && !path.endsWith(".maximin"));
}

void CheckPanel::dropEvent(QDropEvent* event)
{
    openTable(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void CheckPanel::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a table to check"), workspace_.preferences.lastFolder(),
                                     tr("Tables (*.txt *.csv *.tsv *.md *.xlsx *.ods);;All files (*)"));
    if (!path.isEmpty())
        openTable(path);
}

void CheckPanel::take(Source source)
{
    source_ = std::move(source);
    startMarking();
    invalidate();
}

void CheckPanel::startMarking()
{
    markedGame_ = problem().game();
    marking_.reset();
    error_.reset();
    task_.start(
        [source = *source_, game = *markedGame_](const Watch& watch) -> Expected<Marking, TableError> {
            const TableReadings readings = source ? readWrittenTable(*source, game, watch) : failure(source.error());
            if (!readings)
                return failure(readings.error());
            return markTable(game, *readings, {Scheme::Alternating, Scheme::Simultaneous}, watch);
        },
        [this](Expected<Marking, TableError> outcome) {
            if (outcome)
                marking_ = std::make_shared<const Marking>(std::move(*outcome));
            else
                error_ = outcome.error();
            invalidate();
        });
}

void CheckPanel::explainStep(StepCount step)
{
    if (!marking_)
        return;
    const Finding* finding = chiefFinding(*marking_, step);
    view_->setCurrentRow(step - 1);
    strip_->show(
        Text::joined({verdictOn(voice(), *marking_),
                      finding ? explainFinding(voice(), *marking_, *finding, problem().usualSpelling()) : Text()}));
}

void CheckPanel::continuePlay()
{
    const std::shared_ptr<const Marking> marking = marking_;
    if (!marking)
        return;
    workspace_.document.edit(tr("continue from the checked table"), [&](Project& project) {
        project.settings.scheme = marking->scheme;
        project.settings.ownMoves = marking->moves;
        project.layout = marking->table.layout;
    });
    workspace_.play.playTo(std::ssize(marking->moves));
    emit workspace_.notice({Notice::Kind::Done, tr("The iteration table now follows your moves.")});
    emit continued();
}

} // namespace maximin
