#include "ui/dialogs/games/GamesDialog.h"

#include "core/documents/NumberReader.h"
#include "core/explain/Notation.h"
#include "core/explain/messages/Messages.h"
#include "core/explain/variants/Key.h"
#include "core/games/Pair.h"
#include "ui/dialogs/games/SourceView.h"
#include "ui/state/Writing.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TextLabel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace maximin {

namespace {

QString placeInWords(const Voice& voice, const Place& place)
{
    const QString named = describePlace(voice, place.table > 0 ? Place{.table = place.table} : place);
    return named.isEmpty() ? GamesDialog::tr("Line %1").arg(place.line) : named;
}

QString payoffShown(const Voice& voice, const Problem& problem, Cell cell)
{
    return writeCell(problem, cell).replace(u'.', voice.decimalMark()).replace(u'-', u'−');
}

std::vector<QStringList> payoffsShown(const Voice& voice, const Problem& problem)
{
    std::vector<QStringList> rows(std::min(problem.game().rows(), Candidate::mostShown));
    for (int i = 0; i < std::ssize(rows); ++i) {
        for (int j = 0; j < std::min(problem.game().columns(), Candidate::mostShown); ++j)
            rows[i] << payoffShown(voice, problem, {i, j});
    }
    return rows;
}

} // namespace

GamesDialog::GamesDialog(Workspace& workspace, const ImportedGame& found, const QByteArray& bytes, QWidget* parent)
    : QDialog(parent), workspace_(workspace), list_(new QListWidget), place_(new TextLabel),
      source_(new SourceView(workspace, bytes)), grid_(new QTableView), status_(new TextLabel)
{
    setWindowTitle(tr("Choose the games"));
    arrange();
    list(found);
    connect(list_, &QListWidget::currentRowChanged, this, &GamesDialog::showEntry);
    connect(list_, &QListWidget::itemChanged, this, &GamesDialog::followTicks);
    connect(&cells_, &QStandardItemModel::itemChanged, this, &GamesDialog::takeCell);
    const auto firstGame = std::ranges::find_if(entries_, [](const Entry& entry) { return entry.reading.has_value(); });
    list_->setCurrentRow(firstGame == entries_.end() ? 0 : static_cast<int>(firstGame - entries_.begin()));
    followTicks();
    list_->setFocus();
}

void GamesDialog::arrange()
{
    auto* prompt = new QLabel(tr("Each &block that you tick becomes a task. If a number was misread, type over it."));
    prompt->setBuddy(list_);
    prompt->setWordWrap(true);
    list_->setAccessibleName(tr("Games"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    grid_->setObjectName("candidateCells");
    grid_->setAccessibleName(tr("Cells"));
    grid_->setModel(&cells_);
    grid_->setTabKeyNavigation(false);
    grid_->horizontalHeader()->setMinimumSectionSize(3 * fontMetrics().height());
    grid_->horizontalHeader()->setMaximumSectionSize(10 * fontMetrics().height());
    status_->setObjectName("candidateStatus");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    connect(buttons->addButton(tr("Tick &all games"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { tickFound(true); });
    connect(buttons->addButton(tr("Tick &none"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { tickFound(false); });
    key_ = buttons->addButton(tr("Save the &key…"), QDialogButtonBox::ActionRole);
    key_->setObjectName("saveKey");
    key_->setToolTip(tr("The answers to all the ticked games"));
    connect(key_, &QPushButton::clicked, this, &GamesDialog::saveKey);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* right = new QVBoxLayout;
    right->addWidget(place_);
    right->addWidget(source_, 1);
    right->addWidget(grid_, 1);
    right->addWidget(status_);
    auto* panes = new QHBoxLayout;
    panes->addWidget(list_, 1);
    panes->addLayout(right, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(prompt);
    layout->addLayout(panes, 1);
    layout->addWidget(buttons);
    resize(fontMetrics().height() * QSize(54, 37));
    open_->setDefault(true);
}

void GamesDialog::list(const ImportedGame& found)
{
    const Voice voice = workspace_.voice();
    std::vector<Candidate> candidates;
    std::vector<bool> isListed(found.project.tasks.size());
    for (const Candidate& candidate : found.candidates) {
        // The two matrices of a bimatrix game are one task.
        if (!candidate.task || !isListed[*candidate.task])
            candidates.push_back(candidate);
        if (candidate.task)
            isListed[*candidate.task] = true;
    }
    for (int task = 0; task < std::ssize(isListed); ++task) {
        if (!isListed[task])
            candidates.push_back({.place = {1}, .task = task});
    }
    for (const Candidate& candidate : candidates) {
        Entry& entry = entries_.emplace_back(Entry{candidate});
        if (candidate.task)
            entry.reading = found.project.tasks[*candidate.task];
        const QString place = placeInWords(voice, candidate.place);
        const QString title = candidate.task ? titleOf(voice, (*entry.reading)->problem).plain() : tr("Passed over");
        auto* item = new QListWidgetItem(title + u'\n' + place, list_);
        item->setCheckState(candidate.task ? Qt::Checked : Qt::Unchecked);
        if (!candidate.task)
            item->setForeground(palette().placeholderText());
    }
}

void GamesDialog::read(Entry& entry)
{
    const Candidate& block = entry.candidate;
    QStringList rows;
    for (const QStringList& row : block.cells)
        rows << row.join(u'\t');
    // A block that fills all the room may have been cut short.
    const bool isCut =
        rows.size() >= Candidate::mostShown ||
        std::ranges::any_of(block.cells, [](const QStringList& row) { return row.size() >= Candidate::mostShown; });
    if (isCut) {
        entry.reading = failure(tr("This block is too large to be taken here. Copy it, and paste it into the window."));
        return;
    }
    entry.reading =
        readGame(rows.join(u'\n').toUtf8(), {.sizeLine = false})
            .map([&](const ImportedGame& game) {
                Task task = game.project.task();
                task.problem.title = block.title.toStdString();
                return task;
            })
            .map_error([this](const ReadError& error) { return describeWithPlace(workspace_.voice(), error); });
}

std::vector<Task> GamesDialog::chosen() const
{
    std::vector<Task> ticked;
    for (int row = 0; row < list_->count(); ++row) {
        if (const auto& reading = entries_[row].reading;
            list_->item(row)->checkState() == Qt::Checked && reading && *reading)
            ticked.push_back(**reading);
    }
    return ticked;
}

void GamesDialog::showEntry()
{
    const Entry& entry = entries_[list_->currentRow()];
    const Candidate& candidate = entry.candidate;
    place_->show(
        Text::joined({Text(placeInWords(workspace_.voice(), candidate.place)).bold(), candidate.title}, " · "));
    source_->showPlaceOf(candidate);
    cells_.clear();
    for (const QStringList& row :
         candidate.task ? payoffsShown(workspace_.voice(), (*entry.reading)->problem) : candidate.cells) {
        QList<QStandardItem*> items;
        for (const QString& text : row) {
            items << new QStandardItem(text);
            items.back()->setTextAlignment(Qt::AlignCenter);
        }
        cells_.appendRow(items);
    }
    grid_->resizeColumnsToContents();
    followTicks();
}

void GamesDialog::takeCell(const QStandardItem* item)
{
    Entry& entry = entries_[list_->currentRow()];
    if (entry.candidate.task)
        return correctPayoff((*entry.reading)->problem, {item->row(), item->column()}, item->text());
    QStringList& row = entry.candidate.cells[item->row()];
    row.resize(std::max<qsizetype>(row.size(), item->column() + 1));
    row[item->column()] = item->text().simplified();
    read(entry);
    list_->currentItem()->setCheckState(Qt::Checked);
    followTicks();
}

void GamesDialog::correctPayoff(Problem& problem, Cell cell, const QString& typed)
{
    const auto number = readNumber(typed);
    const auto pair = readPair(typed);
    const bool hasPairs = problem.kind() == GameKind::Bimatrix;
    if (hasPairs && pair)
        problem.setPairs(cell, {{pair->a}}, {{pair->b}});
    else if (!hasPairs && number)
        problem.setPayoffs(cell, {{*number}});
    {
        const QSignalBlocker quiet(cells_);
        cells_.item(cell.row, cell.column)->setText(payoffShown(workspace_.voice(), problem, cell));
    }
    followTicks();
    if (hasPairs ? !pair : !number)
        status_->show(Text(hasPairs ? tr("Type a pair, such as 3; 1.") : describe(workspace_.voice(), number.error()))
                          .toned(Tone::Mistake));
}

void GamesDialog::followTicks()
{
    const Voice voice = workspace_.voice();
    int ticked = 0;
    const Entry* broken = nullptr;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() != Qt::Checked)
            continue;
        if (!entries_[row].reading)
            read(entries_[row]);
        ++ticked;
        broken = broken || *entries_[row].reading ? broken : &entries_[row];
    }
    const bool isReady = ticked > 0 && ticked <= Project::mostTasks && !broken;
    open_->setEnabled(isReady);
    key_->setEnabled(isReady);

    const Entry& shown = entries_[list_->currentRow()];
    const bool isTicked = list_->currentItem()->checkState() == Qt::Checked;
    Text words = describePassedOver(voice, shown.candidate);
    if (shown.reading && !*shown.reading && isTicked) {
        words = Text(shown.reading->error()).toned(Tone::Mistake);
    } else if (shown.reading && *shown.reading && (isTicked || shown.candidate.task)) {
        const Problem& problem = (*shown.reading)->problem;
        const QStringList kinds{tr("A zero-sum game, %1×%2."), tr("A game against nature, %1×%2."),
                                tr("A bimatrix game, %1×%2.")};
        words = Text(kinds[static_cast<int>(problem.kind())].arg(problem.game().rows()).arg(problem.game().columns()))
                    .toned(Tone::Answer);
    }
    const Text objection =
        ticked > Project::mostTasks ? describeTooManyTasks(voice)
        : broken && broken != &shown
            ? tr("A ticked block does not read as a game: %1.").arg(placeInWords(voice, broken->candidate.place))
            : QString();
    status_->show(Text::joined({words, objection.toned(Tone::Mistake)}));
}

void GamesDialog::tickFound(bool isTicked)
{
    for (int row = 0; row < list_->count(); ++row) {
        if (!isTicked || entries_[row].candidate.task)
            list_->item(row)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    }
}

void GamesDialog::saveKey()
{
    std::vector<Problem> games;
    for (Task& task : chosen())
        games.push_back(std::move(task.problem));
    Deal sheet = dealOf(std::move(games));
    sheet.conventions = workspace_.document.project().conventions;
    askForFormat(
        this, workspace_.preferences.lastFolder(), tr("Save the key"), tr("key"),
        [](const Format& format) { return format.holds == Format::Holds::Report; },
        [&workspace = workspace_, sheet](const QString& path, const Format& format) {
            writeReportInBackground(workspace, path, format, [voice = workspace.voice(), sheet](const Watch& watch) {
                return variantKey(voice, sheet, KeyDetail::Answers, watch);
            });
        });
}

} // namespace maximin
