#include "ui/tabs/practice/NumberFields.h"

#include "core/documents/NumberReader.h"

#include "ui/widgets/TableView.h"
#include <QKeyEvent>
#include <QLineEdit>

namespace maximin {

NumberFields::NumberFields(TableView& view) : QObject(&view), view_(view)
{
    connect(&view, &TableView::laidOut, this, &NumberFields::place);
}

void NumberFields::addField()
{
    auto* field = new QLineEdit(view_.viewport());
    field->setObjectName("practiceField" + QString::number(fields_.size() + 1));
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText("?");
    field->installEventFilter(this);
    QWidget::setTabOrder(fields_.empty() ? static_cast<QWidget*>(&view_) : fields_.back(), field);
    fields_.push_back(field);
}

void NumberFields::cover(const std::vector<Cell>& cells, const std::vector<Text>& names)
{
    cells_ = cells;
    while (fields_.size() < cells.size())
        addField();
    for (std::size_t k = 0; k < fields_.size(); ++k) {
        fields_[k]->setVisible(k < cells.size());
        fields_[k]->setFont(view_.font());
        fields_[k]->setAccessibleName(k < names.size() ? names[k].plain() : QString());
    }
    place();
}

void NumberFields::place()
{
    for (std::size_t k = 0; k < cells_.size(); ++k)
        fields_[k]->setGeometry(
            view_.visualRect(view_.model()->index(cells_[k].row, cells_[k].column)).adjusted(0, 0, -1, -1));
}

/// The table would take Enter for a pick in the next question, and the arrows for its own.
bool NumberFields::eventFilter(QObject* watched, QEvent* event)
{
    const auto place = static_cast<std::size_t>(std::find(fields_.begin(), fields_.end(), watched) - fields_.begin());
    if (event->type() == QEvent::FocusIn && place < cells_.size())
        view_.scrollTo(view_.model()->index(cells_[place].row, cells_[place].column));
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return key == Qt::Key_Up || key == Qt::Key_Down;
    submit();
    return true;
}

void NumberFields::clear()
{
    for (QLineEdit* field : fields_)
        field->clear();
}

void NumberFields::fill(const Vector& numbers)
{
    for (std::size_t k = 0; k < numbers.size(); ++k)
        fields_[k]->setText(
            writeNumber({numbers[k], numbers[k].exactPlaces() ? Spelling::Decimal : Spelling::Fraction}));
}

void NumberFields::select(std::size_t place)
{
    fields_[place]->setFocus();
    fields_[place]->selectAll();
}

void NumberFields::submit()
{
    Vector numbers;
    for (std::size_t k = 0; k < cells_.size(); ++k) {
        const QString typed = fields_[k]->text().trimmed();
        const auto number = readNumber(typed);
        if (!number) {
            select(k);
            if (!typed.isEmpty())
                emit unreadable(typed);
            return;
        }
        numbers.push_back(number->value);
    }
    emit submitted(numbers);
}

} // namespace maximin
