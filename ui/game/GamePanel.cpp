#include "ui/game/GamePanel.h"

#include "core/explain/Statement.h"
#include "core/explain/worksheets/MatrixSheet.h"
#include "core/math/Limits.h"
#include "core/project/TaskEdits.h"
#include "core/render/Typeset.h"
#include "ui/game/AnswerCard.h"
#include "ui/game/AskedLine.h"
#include "ui/game/GridCommands.h"
#include "ui/game/StatementDialog.h"
#include "ui/game/TaskBar.h"
#include "ui/state/Draft.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Exporter.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/FocusRing.h"
#include "ui/widgets/TextLabel.h"

#include "core/project/Keywords.h"
#include "core/project/file/Examples.h"
#include "ui/game/NatureForm.h"
#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace maximin {

namespace {

QToolButton* flatButton(QAction* action)
{
    QToolButton* button = makeButton(action, Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

/// Large type must not push the last columns out of a narrow window.
bool suitsLargeType(const Voice& voice, const Problem& problem)
{
    constexpr int mostStrategies = 6;
    constexpr qsizetype longestHeader = 28;
    constexpr qsizetype longestLine = 40;
    if (problem.kind() == GameKind::Bimatrix && (problem.game().columns() > 2 || problem.hasStrategyNames()))
        return false;
    if (problem.game().rows() > mostStrategies || problem.game().columns() > mostStrategies)
        return false;
    qsizetype header = 0;
    for (int k = 0; k < problem.game().columns(); ++k)
        header += Text(strategyLabel(voice, problem, Player::B, k)).plain().size();
    qsizetype side = 0;
    for (int k = 0; k < problem.game().rows(); ++k)
        side = std::max(side, Text(strategyLabel(voice, problem, Player::A, k)).plain().size());
    return header <= longestHeader && header + side <= longestLine;
}

} // namespace

GamePanel::GamePanel(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), tasks_(new TaskBar(workspace)), title_(new TextLabel),
      statementAction_(makeAction(this, "statement", {Qt::CTRL | Qt::Key_I})),
      figuresAction_(makeAction(this, "changeFigures")),
      figuresButton_(makeButton(figuresAction_, Qt::ToolButtonTextOnly)), copy_(makeAction(this, "copyMatrix")),
      export_(makeAction(this, "exportMatrix")), sizeLabel_(new QLabel), size_{new QSpinBox, new QSpinBox},
      grid_(new PayoffGrid(workspace, this)),
      commands_(new GridCommands(workspace, *grid_)), playerLabels_{new TextLabel, new TextLabel},
      kinds_(new QActionGroup(this)), kindButton_(menuButton("kind")), more_(menuButton("moreOfGrid")),
      nature_(new NatureForm(workspace)), verdict_(new TextLabel), answer_(new AnswerCard(workspace)),
      statement_(new TextLabel), links_(new TextLabel)
{
    links_->setObjectName("statementLinks");
    statement_->setObjectName("story");
    verdict_->setObjectName("verdict");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 4, 8);
    column->addWidget(tasks_);
    column->addLayout(layOutHeading());
    column->addWidget(figuresButton_, 0, Qt::AlignLeft);
    figuresButton_->hide();
    column->addWidget(editingRow(layOutSize()));
    column->addWidget(grid_, 100);
    column->addWidget(editingRow(layOutStrategyButtons()));
    column->addWidget(nature_);
    nature_->hide();
    column->addWidget(verdict_);
    column->addWidget(layOutAnswer(), 1);
    column->addWidget(new AskedLine(workspace));
    setTabOrder(size_.b, grid_);
    setFocusProxy(grid_);

    grid_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(grid_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& place) { more_->menu()->exec(grid_->viewport()->mapToGlobal(place)); });
    connect(links_, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link == "statement")
            return editStatement();
        showsNote_ = !showsNote_;
        invalidate();
    });
    connect(figuresAction_, &QAction::triggered, this, &GamePanel::figuresAsked);
    connect(statementAction_, &QAction::triggered, this, &GamePanel::editStatement);
    connect(&workspace.iterations, &IterationController::currentChanged, this, &GamePanel::showPlayedMoves);
    connect(&workspace, &Workspace::typingEnds, grid_, &CellView::finishEditing);
    refreshOn(workspace.document, &Document::changed);
    refreshOn(workspace, &Workspace::answerShownChanged);
    refreshOn(workspace, &Workspace::modeChanged);
}

bool GamePanel::hasOpenCell() const
{
    return grid_->isTypedIn();
}

QWidget* GamePanel::editingRow(QLayout* layout)
{
    QWidget* row = editingRows_.emplace_back(new QWidget(this));
    row->setProperty(chromeProperty, true);
    row->setLayout(layout);
    layout->setContentsMargins({});
    return row;
}

QLayout* GamePanel::layOutHeading()
{
    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    row->addWidget(tasks_->lonePlus(), 0, Qt::AlignTop);
    return row;
}

QLayout* GamePanel::layOutSize()
{
    for (const Player player : bothPlayers) {
        size_[player]->setObjectName(player == Player::A ? "rows" : "columns");
        size_[player]->setRange(1, limits::strategies);
        size_[player]->setKeyboardTracking(false);
        connect(size_[player], &QSpinBox::valueChanged, this, [this] {
            workspace_.document.editTask(tr("change the size"), resized(task(), size_.a->value(), size_.b->value()));
        });
        // Or the first payoff would be taken for a size.
        connect(size_[player]->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, [this] { focusNextChild(); });
    }
    sizeLabel_->setBuddy(size_.a);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(sizeLabel_);
    row->addWidget(size_.a);
    row->addWidget(new QLabel("×"));
    row->addWidget(size_.b);
    row->addStretch();
    row->addWidget(makeKindButton());
    return row;
}

QWidget* GamePanel::makeKindButton()
{
    for (const GameKind kind : {GameKind::ZeroSum, GameKind::Nature, GameKind::Bimatrix}) {
        QAction* action =
            kinds_->addAction(makeAction(this, "kind-" + gameKindWords.wordFor(kind),
                                         {Qt::CTRL | Qt::ALT | Qt::Key(Qt::Key_1 + static_cast<int>(kind))}));
        action->setCheckable(true);
        kindButton_->menu()->addAction(action);
        connect(action, &QAction::triggered, this, [this, kind] {
            grid_->finishEditing();
            workspace_.document.editTask(tr("change the kind of game"), withKind(task(), kind));
        });
    }
    return kindButton_;
}

QLayout* GamePanel::layOutStrategyButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const Player player : bothPlayers) {
        playerLabels_[player]->setWordWrap(false);
        row->addWidget(playerLabels_[player]);
        row->addWidget(flatButton(commands_->add[player]));
        row->addWidget(flatButton(commands_->remove[player]));
        row->addSpacing(player == Player::A ? 6 : 0);
    }
    row->addStretch();
    auto* exporter = new Exporter(workspace_, this);
    connect(export_, &QAction::triggered, this, [this, exporter] { exporter->save(*table()); });
    connect(copy_, &QAction::triggered, this, [this, exporter] { exporter->copy(*table()); });
    addToMenu(*more_->menu(), commands_->all() << nullptr << copy_ << export_);
    row->addWidget(more_);
    return row;
}

QWidget* GamePanel::layOutAnswer()
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(answer_);
    column->addWidget(statement_);
    column->addWidget(links_);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    area->setMinimumHeight(9 * fontMetrics().height());
    addFocusRing(area);
    return area;
}

std::optional<Table> GamePanel::table() const
{
    return workspace_.isAnswerShown() && problem().isZeroSum() && !problem().isBlank()
               ? marginTable(voice(), problem(), workspace_.solver.pure())
               : matrixTable(voice(), grid_->gameModel().problem());
}

QList<QAction*> GamePanel::editActions() const
{
    return commands_->all() << statementAction_ << figuresAction_ << findChild<AskedLine*>()->action() << nullptr
                            << kinds_->actions();
}

QAction* GamePanel::answerAction() const
{
    return answer_->toggleAction();
}

void GamePanel::setShowingIterations(bool showing)
{
    showingIterations_ = showing;
    showPlayedMoves();
}

void GamePanel::showPlayedMoves()
{
    const auto& moment = workspace_.iterations.moment();
    grid_->gameModel().setPlayed(showingIterations_ && moment ? std::optional(moment->step.choice) : std::nullopt);
}

void GamePanel::editStatement()
{
    StatementDialog dialog(problem(), this);
    Draft::keep(workspace_, dialog, [&dialog](Project& project) { dialog.applyTo(project.task().problem); });
    if (dialog.exec() == QDialog::Accepted)
        workspace_.document.edit(tr("change the statement"),
                                 [&dialog](Task& edited) { dialog.applyTo(edited.problem); });
}

void GamePanel::retranslate()
{
    label(figuresAction_, tr("Change the figures…"));
    figuresAction_->setIconText(figuresAction_->text());
    label(statementAction_, tr("Title and statement…"));
    label(kinds_->actions()[0], tr("Zero-sum game"));
    label(kinds_->actions()[1], tr("Game against nature"));
    label(kinds_->actions()[2], tr("Bimatrix game"));
    kinds_->actions()[0]->setIconText(tr("Zero-sum"));
    kinds_->actions()[1]->setIconText(tr("Against nature"));
    kinds_->actions()[2]->setIconText(tr("Bimatrix"));
    kindButton_->setAccessibleName(tr("Kind of game"));
    kindButton_->setToolTip(tr("Kind of game"));
    more_->setText(tr("More") + " ▾");
    label(copy_, tr("Copy the matrix"));
    label(export_, tr("Export the matrix…"));
    sizeLabel_->setText(tr("&Size"));
    size_.a->setAccessibleName(tr("Number of rows"));
    size_.b->setAccessibleName(tr("Number of columns"));
    grid_->setAccessibleName(tr("Payoff matrix"));
    playerLabels_.a->show(Text(tr("Row")).toned(Tone::PlayerA));
    playerLabels_.b->show(Text(tr("Column")).toned(Tone::PlayerB));
    title_->setFont(scaledFont(font(), 1.2));
    statement_->setFont(scaledFont(font(), 0.93));
    links_->setFont(scaledFont(font(), 0.93));
    commands_->retranslate();
}

void GamePanel::showWords()
{
    const ViewMode& mode = workspace_.mode();
    std::vector<Text> players;
    for (const Player player : bothPlayers) {
        if (const QString name = QString::fromStdString(problem().playerNames[player]); !name.isEmpty())
            players.push_back(sentence(u"%1 — %2", playerLetter(player), name).toned(toneOf(player)));
    }
    const QString story = QString::fromStdString(problem().statement);
    statement_->show(Text::joined({Text::joined(players, ", "), story}, "\n").toned(Tone::Muted));
    // A lecture opens with the statement on the right, and ends with the answer in its place.
    statement_->setVisible(!statement_->shown().isEmpty() &&
                           (!mode.presenting || (mode.veil != Veil::None && !mode.isStatementOnSlide)));
    const QString note = noteOn(task(), codeOf(voice().language()));
    const Text links = Text::joined(
        {Text(story.isEmpty() ? tr("Add a title and a statement") : tr("Edit the statement")).linked("statement"),
         note.isEmpty() ? Text() : Text(tr("Slips in the textbook")).linked("note")},
        " · ");
    const bool isReportDue = story.isEmpty() && !problem().isBlank();
    const QString remark = isReportDue  ? tr("When the matrix is complete, press “Report…” at the top.")
                           : showsNote_ ? note
                                        : QString();
    links_->show(Text::joined({links, Text(remark).toned(Tone::Muted)}, "\n"));
    links_->setVisible(!mode.presenting && !mode.isSolverClosed);
}

void GamePanel::refresh()
{
    const ViewMode& mode = workspace_.mode();
    title_->show(titleOf(voice(), problem()).bold());
    for (const Player player : bothPlayers)
        showValue(*size_[player], problem().game().strategies(player));
    showWords();
    // The form would show the matrix that is being built.
    figuresAction_->setEnabled(task().rule && !isMatrixPractised(task(), mode));
    figuresButton_->setVisible(task().rule && !mode.presenting && !mode.isSolverClosed);
    answer_->setVisible((!mode.presenting || mode.showsAnswer()) && !mode.isSolverClosed);
    for (QWidget* row : editingRows_)
        row->setVisible(!mode.presenting && !mode.isSolverClosed);
    nature_->setEnabled(!mode.isSolverClosed);
    QAction* kind = kinds_->actions()[static_cast<int>(problem().kind())];
    kind->setChecked(true);
    kindButton_->setText(kind->iconText() + " ▾");
    nature_->setVisible(problem().kind() == GameKind::Nature && !mode.presenting);
    verdict_->setVisible(workspace_.isAnswerShown() && problem().isZeroSum() && !problem().isBlank());
    verdict_->show(pureVerdict(voice(), problem(), workspace_.solver.pure()));
    commands_->refresh();
    fitGrid();
    const QMargins margins = layout()->contentsMargins();
    const int width = grid_->sizeHint().width() + margins.left() + margins.right();
    if (std::exchange(wantedWidth_, width) != width || mode.presenting)
        emit widthWanted(width);
}

/// A class cannot scroll, so a presented matrix shrinks until all of it is in view, with the answer below.
void GamePanel::fitGrid()
{
    constexpr double leastScale = 0.3;
    const int em = fontMetrics().height();
    const bool isPresented = workspace_.mode().presenting;
    const int bars = problem().isZeroSum() ? problem().game().rows() + problem().game().columns() : 4;
    const int rest = answer_->isHidden() ? 0 : (10 + bars * 13 / 10) * em;
    const QSize room(window()->width() * 2 / 5 - 2 * em,
                     std::clamp(height() - rest, window()->height() / 4, window()->height() / 2));
    const QMargins margins = layout()->contentsMargins();
    for (double scale = isPresented || suitsLargeType(voice(), problem()) ? 1.13 : 0.93;; scale *= 0.92) {
        grid_->setFont(scaledFont(font(), scale));
        grid_->measure(isPresented
                           ? QWIDGETSIZE_MAX
                           : std::max(parentWidget()->width() * 2 / 5, width()) - margins.left() - margins.right());
        const QSize needed = grid_->sizeHint();
        if (!isPresented || scale < leastScale || needed.boundedTo(room) == needed)
            break;
    }
}

void GamePanel::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    if (workspace_.mode().presenting || problem().hasStrategyNames())
        invalidate();
}

} // namespace maximin
