#include "ui/dialogs/library/LibraryDialog.h"

#include "core/explain/Statement.h"
#include "core/math/methods/ShortestWay.h"
#include "ui/widgets/ReportView.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

#include "core/explain/geometry/GeometryFigure.h"
#include "core/explain/geometry/TriangleFigure.h"
#include "core/explain/working/Kinds.h"
#include "core/render/Colors.h"
#include <QPainter>
#include <algorithm>
#include <utility>

namespace maximin {

namespace {

constexpr int idRole = Qt::UserRole;

/// The matrix as a patchwork: blue where A does well, and orange where B does.
QPixmap thumbnailOf(const Game& game, const QListWidget& list)
{
    const Colors colors = Colors::of(list.palette());
    const Rational low = game.leastPayoff();
    const Rational high = -game.fromOtherSide().leastPayoff();
    QPixmap picture(list.iconSize() * list.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const double side = static_cast<double>(picture.width()) / std::max(game.rows(), game.columns());
    painter.translate((picture.width() - side * game.columns()) / 2, (picture.height() - side * game.rows()) / 2);
    for (int i = 0; i < game.rows(); ++i) {
        for (int j = 0; j < game.columns(); ++j) {
            const double lean = high > low ? ((2 * game.at(i, j) - low - high) / (high - low)).toDouble() : 0;
            painter.fillRect(QRectF(j * side, i * side, side - 1, side - 1),
                             colors.wash(lean < 0 ? colors.playerB : colors.playerA, 0.15 + 0.65 * std::abs(lean)));
        }
    }
    return picture;
}

Blocks pictureOf(const Voice& voice, const Problem& problem)
{
    if (const auto drawn = drawLines(problem, Player::A, voice.working().axis))
        return {geometryFigure(voice, *drawn, drawn->lastStage())};
    return hasTriangle(problem.game()) ? Blocks{triangleFigure(voice, trianglesOf(voice, problem.game(), {}, true))}
                                       : Blocks();
}

} // namespace

LibraryDialog::LibraryDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), examples_(listExamples(codeOf(workspace.voice().language()))),
      search_(new QLineEdit(this)), list_(new QListWidget(this)), preview_(new ReportView(workspace, this))
{
    setWindowTitle(tr("Examples"));
    search_->setObjectName("exampleSearch");
    search_->setPlaceholderText(tr("Search in English or Russian"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    list_->setObjectName("exampleList");
    list_->setAccessibleName(windowTitle());
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    list_->setIconSize(QSize(1, 1) * (1.5 * fontMetrics().height()));
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFrameShape(QFrame::StyledPanel);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel, this);
    open_ = buttons->button(QDialogButtonBox::Open);
    open_->setText(tr("Add to the project"));
    open_->setIcon({});
    open_->setDefault(true);

    auto* grid = new QGridLayout(this);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(preview_, 0, 1, 2, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemDoubleClicked, open_, &QPushButton::click);
    connect(list_, &QListWidget::currentRowChanged, this, &LibraryDialog::showChosen);
    connect(search_, &QLineEdit::textChanged, this, [this] { listMatches({}); });
    resize(fontMetrics().height() * QSize(61, 42));
    listMatches(workspace.document.task().example);
    search_->setFocus();
}

QString LibraryDialog::chosenId() const
{
    return list_->currentIndex().data(idRole).toString();
}

bool LibraryDialog::eventFilter(QObject* watched, QEvent* event)
{
    // These keys walk the list while the typing stays in the search field.
    static const QList<int> walking{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress || !walking.contains(static_cast<QKeyEvent*>(event)->key()))
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(list_, event);
    return true;
}

QString LibraryDialog::titleOf(Example::Group group)
{
    const QStringList titles{tr("Games of the course"),
                             tr("Word problems"),
                             tr("Classics"),
                             tr("Cases of the geometric picture"),
                             tr("Hard cases for the methods"),
                             tr("Games against nature"),
                             tr("Bimatrix games"),
                             tr("Whole labs and lectures")};
    return titles[static_cast<int>(group)];
}

Blocks LibraryDialog::previewOf(const Example& example) const
{
    const Voice voice = workspace_.voice().with(example.project.conventions.working);
    Blocks blocks{Heading{example.title}, Paragraph{sentence(tr("**What it teaches.** %1"), example.teaches)}};
    for (const Task& task : example.project.tasks) {
        const Problem& problem = task.problem;
        if (example.project.taskCount() > 1)
            blocks.emplace_back(Heading{maximin::titleOf(voice, problem), 2});
        blocks += statementParagraphs(problem);
        blocks.emplace_back(matrixTable(voice, problem));
        if (const Text given = stateGiven(voice, problem); !given.isEmpty())
            blocks.emplace_back(Paragraph{given});
        if (!workspace_.isAnswerShown())
            continue;
        // The library's games are small enough to solve between two key presses.
        for (const Text& line : answerLines(voice, problem, {}))
            blocks.emplace_back(Paragraph{line});
        if (problem.isZeroSum())
            blocks += pictureOf(voice, problem);
    }
    return blocks;
}

void LibraryDialog::addHeading(Example::Group group)
{
    auto* heading = new QListWidgetItem(titleOf(group), list_);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::NoItemFlags);
    heading->setForeground(palette().text());
    heading->setBackground(palette().window());
    heading->setSizeHint({0, fontMetrics().height() * 3 / 2});
}

void LibraryDialog::listMatches(const QString& preferredId)
{
    list_->clear();
    std::optional<Example::Group> group;
    QListWidgetItem* chosen = nullptr;
    for (const Example& example : examples_) {
        if (!example.matches(search_->text()))
            continue;
        if (std::exchange(group, example.group) != example.group)
            addHeading(example.group);
        auto* item =
            new QListWidgetItem(thumbnailOf(example.project.task().problem.game(), *list_), example.title, list_);
        item->setData(idRole, example.id);
        item->setToolTip(item->text());
        if (!chosen || example.id == preferredId)
            chosen = item;
    }
    list_->setCurrentItem(chosen);
    if (!chosen)
        showChosen();
}

void LibraryDialog::showChosen()
{
    const auto chosen = std::ranges::find(examples_, chosenId(), &Example::id);
    const bool found = chosen != examples_.end();
    open_->setEnabled(found);
    preview_->setBlocks(found ? previewOf(*chosen)
                              : Blocks{Paragraph{tr("No example has all these words. Try fewer or shorter ones.")}});
    preview_->verticalScrollBar()->setValue(0);
}

} // namespace maximin
