#include "ui/tabs/practice/SheetView.h"

#include "ui/tabs/practice/BoardView.h"
#include "ui/widgets/TextLabel.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>

namespace maximin {

SheetView::SheetView(Activity& activity, QWidget* parent) : QScrollArea(parent), activity_(activity)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    setWidget(new QWidget);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

void SheetView::addBoard()
{
    const int board = static_cast<int>(shown_.size());
    auto* view = new BoardView(activity_, widget());
    view->setObjectName("practiceTable" + QString::number(board + 1));
    shown_.push_back({new TextLabel(widget()), view});
    connect(view, &BoardView::laidOut, this, &SheetView::placeFields);
    connect(view, &BoardView::cellClicked, this, [this, board](Cell cell) {
        select(selected_);
        pickOnly([&](const Spot& spot) { return spot == Spot{board, cell}; });
    });
    connect(view, &BoardView::titleClicked, this, [this, board](int column) {
        pickOnly([&](const Spot& spot) { return spot.board == board && spot.cell.column == column; });
    });
}

void SheetView::addField()
{
    constexpr int longestTyped = 2000;
    auto* field = new QLineEdit(widget());
    field->setObjectName("practiceField" + QString::number(fields_.size() + 1));
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText("?");
    field->setMaxLength(longestTyped);
    field->installEventFilter(this);
    connect(field, &QLineEdit::textEdited, this, &SheetView::typedChanged);
    connect(field, &QLineEdit::textEdited, this, &SheetView::typedByUser);
    connect(field, &QLineEdit::textEdited, this, &SheetView::placeFields);
    fields_.push_back(field);
}

void SheetView::showSheet(std::vector<WorkBoard> boards, Question question)
{
    while (shown_.size() < boards.size())
        addBoard();
    while (fields_.size() < question.blanks.size())
        addField();
    // Or the focus would leave with a field that is hidden or moves to another table.
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool moves = !std::ranges::equal(question.blanks, question_.blanks, {}, &Blank::spot, &Blank::spot);
    if (hadFocus && moves)
        setFocus();
    question_ = {};
    boards_ = std::move(boards);
    for (std::size_t k = 0; k < shown_.size(); ++k) {
        const bool hasTable = k < boards_.size() && !boards_[k].rows.empty();
        const bool hasCaption =
            hasTable && !boards_[k].caption.isEmpty() && boards_[k].caption != boards_[k].columns.back().title;
        shown_[k].view->setVisible(hasTable);
        shown_[k].caption->setVisible(hasCaption);
        if (hasTable)
            shown_[k].view->showBoard(boards_[k]);
        if (hasCaption)
            shown_[k].caption->show(boards_[k].caption.toned(Tone::Muted));
    }
    question_ = std::move(question);
    layOut();
    for (std::size_t k = 0; k < fields_.size(); ++k) {
        fields_[k]->setVisible(k < question_.blanks.size());
        if (k < question_.blanks.size())
            fields_[k]->setAccessibleName(question_.blanks[k].name.plain());
    }
    if (!moves)
        return;
    selected_ = 0;
    scrollToStep();
    if (hadFocus)
        select(0);
}

void SheetView::layOut()
{
    const int width = viewport()->width();
    int top = 0;
    int cut = 0;
    for (const auto& [caption, view] : shown_) {
        if (!caption->isHidden()) {
            caption->setGeometry(0, top, width, caption->heightForWidth(width));
            top += caption->height();
        }
        if (!view->isHidden()) {
            // A long table scrolls by itself, so that its titles stay in view.
            view->setGeometry(0, top, width, std::min(view->heightAt(width), std::max(height(), 100)));
            top += view->height() + 6;
            cut += view->heightAt(width) - view->height();
        }
    }
    widget()->resize(width, std::max(0, top - 6));
    fullHeight_ = widget()->height() + cut;
    placeFields();
}

void SheetView::placeFields()
{
    for (std::size_t k = 0; k < question_.blanks.size(); ++k) {
        QLineEdit& field = *fields_[k];
        shown_[question_.blanks[k].spot.board].view->cover(question_.blanks[k].spot.cell, field);
        // The one being typed in grows over its neighbours.
        const int lacking = field.fontMetrics().horizontalAdvance(field.text() + "00") - field.width();
        if (k == selected_ && lacking > 0) {
            const QRect room = field.parentWidget()->rect();
            const int width = std::min(field.width() + lacking, room.width());
            field.setGeometry(std::min(field.x(), room.width() - width), field.y(), width, field.height());
            field.raise();
        }
    }
}

/// As much as fits of what comes before stays in view, since the step is worked from that.
void SheetView::scrollToStep()
{
    int bottom = question_.blanks.empty() ? widget()->height() : 0;
    const auto reach = [&](const Spot& spot) {
        bottom = std::max(bottom, shown_[spot.board].view->geometry().bottom() + 1);
    };
    for (const Blank& blank : question_.blanks)
        reach(blank.spot);
    for (const PickOption& option : question_.options)
        std::ranges::for_each(option.spots, reach);
    verticalScrollBar()->setValue(bottom - viewport()->height());
    revealField();
}

void SheetView::revealField()
{
    if (selected_ >= question_.blanks.size())
        return;
    const Spot& spot = question_.blanks[selected_].spot;
    shown_[spot.board].view->reveal(spot.cell);
    placeFields();
    const QLineEdit& field = *fields_[selected_];
    ensureVisible(0, field.mapTo(widget(), field.rect().center()).y(), 0, field.height() / 2 + 1);
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    layOut();
    scrollToStep();
}

void SheetView::pickOnly(const std::function<bool(const Spot&)>& matches)
{
    const auto isMeant = [&](const PickOption& option) { return std::ranges::any_of(option.spots, matches); };
    const std::vector<PickOption>& options = question_.options;
    if (std::ranges::count_if(options, isMeant) == 1)
        emit picked(static_cast<int>(std::ranges::find_if(options, isMeant) - options.begin()));
}

QStringList SheetView::typed() const
{
    QStringList texts;
    for (std::size_t k = 0; k < question_.blanks.size(); ++k)
        texts << fields_[k]->text().trimmed();
    return texts;
}

void SheetView::fill(const QStringList& texts)
{
    for (qsizetype k = 0; k < std::ssize(fields_); ++k)
        fields_[k]->setText(texts.value(k));
    emit typedChanged();
}

void SheetView::select(std::size_t place)
{
    if (place >= question_.blanks.size())
        return setFocus();
    selected_ = place;
    fields_[place]->setFocus();
    fields_[place]->selectAll();
    revealField();
}

std::size_t SheetView::nextEmpty(std::size_t from) const
{
    const std::size_t count = question_.blanks.size();
    for (std::size_t k = from; k < from + count; ++k) {
        if (fields_[k % count]->text().trimmed().isEmpty())
            return k % count;
    }
    return from;
}

bool SheetView::takeKey(int key)
{
    const std::vector<Blank>& blanks = question_.blanks;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (const std::size_t next = nextEmpty(selected_); next == selected_)
            emit submitted();
        else
            select(next);
        return true;
    }
    const bool isTab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
    if (!isTab && key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    const int direction = key == Qt::Key_Tab || key == Qt::Key_Down ? 1 : -1;
    for (auto k = static_cast<int>(selected_) + direction; k >= 0 && k < std::ssize(blanks); k += direction) {
        if (isTab || blanks[k].spot.cell.column == blanks[selected_].spot.cell.column) {
            select(k);
            return true;
        }
    }
    // Past the last blank, Tab leads out of the sheet.
    return !isTab;
}

bool SheetView::eventFilter(QObject* watched, QEvent* event)
{
    const auto place = static_cast<std::size_t>(std::find(fields_.begin(), fields_.end(), watched) - fields_.begin());
    if (place >= question_.blanks.size())
        return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::KeyPress)
        selected_ = place;
    if (event->type() == QEvent::KeyPress)
        return takeKey(static_cast<QKeyEvent*>(event)->key());
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    // With no typing to undo, the keys are the project's.
    const auto& key = static_cast<const QKeyEvent&>(*event);
    return (key.matches(QKeySequence::Undo) && !fields_[place]->isUndoAvailable()) ||
           (key.matches(QKeySequence::Redo) && !fields_[place]->isRedoAvailable());
}

} // namespace maximin
