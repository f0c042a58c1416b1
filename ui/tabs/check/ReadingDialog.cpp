#include "ui/tabs/check/ReadingDialog.h"

#include "core/explain/check/CheckWords.h"
#include "core/grading/check/Headings.h"
#include "ui/widgets/PlayChoices.h"
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace maximin {

ReadingDialog::ReadingDialog(const Voice& voice, const CheckedTask& task, const TableReading& told, QWidget* parent)
    : QDialog(parent), quantities_(allQuantities(task.problem.game())), scheme_(new QComboBox)
{
    setWindowTitle(tr("How the table is read"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Reset)->setText(tr("&Find by itself"));
    auto* hint = new QLabel(tr("Each player’s moves must show, in a column of choices or in the opponent’s sums."));
    hint->setWordWrap(true);
    hint->hide();

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    scheme_->setObjectName("checkedScheme");
    scheme_->addItems(QStringList{tr("as the table suggests")} + PlayChoices::schemes());
    scheme_->setCurrentIndex(told.scheme ? static_cast<int>(*told.scheme) + 1 : 0);
    form->addRow(tr("Players move"), scheme_);
    QStringList meanings;
    for (const Quantity& quantity : quantities_)
        meanings << describeColumn(voice, quantity).plain();
    const WrittenTable& table = task.table->table;
    const WrittenRow firstRow = table.row(0);
    for (int k = 0; k < std::ssize(table.columns); ++k) {
        auto* box = columns_.emplace_back(new QComboBox);
        box->addItems(meanings);
        box->setCurrentIndex(static_cast<int>(std::ranges::find(quantities_, table.columns[k]) - quantities_.begin()));
        const QString heading = task.headings[k].simplified().left(30);
        auto* caption = new QLabel(QString("%1. %2").arg(
            QString::number(k + 1),
            heading.isEmpty() ? QString::fromStdString(firstRow[k].text).left(20) + ", …" : heading));
        caption->setTextFormat(Qt::PlainText);
        form->addRow(caption, box);
        connect(box, &QComboBox::currentIndexChanged, this, [this, buttons, hint] {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(showsMoves(chosen()));
            hint->setVisible(!showsMoves(chosen()));
        });
    }
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(area);
    layout->addWidget(hint);
    layout->addWidget(buttons);
    resize((page->sizeHint() + QSize(60, 90)).boundedTo({900, 640}));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] {
        isReset_ = true;
        accept();
    });
}

std::vector<Quantity> ReadingDialog::chosen() const
{
    std::vector<Quantity> columns;
    for (const QComboBox* box : columns_)
        columns.push_back(quantities_[box->currentIndex()]);
    return columns;
}

TableReading ReadingDialog::reading() const
{
    TableReading reading;
    if (isReset_)
        return reading;
    for (const Quantity& quantity : chosen())
        reading.columns << nameOf(quantity);
    if (scheme_->currentIndex() > 0)
        reading.scheme = Scheme(scheme_->currentIndex() - 1);
    return reading;
}

} // namespace maximin
