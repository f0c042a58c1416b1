#include "ui/dialogs/variants/GroupPage.h"

#include "core/documents/FileBytes.h"
#include "core/explain/marking/StudentWords.h"
#include "core/explain/messages/Messages.h"
#include "core/export/Formats.h"
#include "ui/widgets/TextLabel.h"
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace maximin {

GroupPage::GroupPage(Workspace& workspace, Assignment& assignment)
    : AssignmentPage(workspace, assignment), names_(new QPlainTextEdit(assignment.students.join(u'\n'))),
      summary_(new TextLabel)
{
    names_->setObjectName("variantStudents");
    names_->setPlaceholderText(tr(
        "Type a name on each line, or paste a column from a spreadsheet. Without names, the variants are only numbered."));
    names_->setTabChangesFocus(true);
    auto* caption = new QLabel(tr("&Students"));
    caption->setBuddy(names_);
    auto* open = new QPushButton(tr("From a file…"));
    open->setAutoDefault(false);

    QSpinBox* count =
        makeNumber("variantCount", 1, Assignment::mostStudents, [this]() -> int& { return assignment_.count; });
    showings_.emplace_back([this, count] { count->setEnabled(assignment_.students.isEmpty()); });
    QSpinBox* seed = makeNumber("variantSeed", 0, std::numeric_limits<int>::max(),
                                [this]() -> std::uint64_t& { return assignment_.seed; });
    seed->setToolTip(tr("The same seed deals the same games again, and another seed deals new ones."));
    QCheckBox* fair =
        makeFlag("variantFair", tr("Variants of equal difficulty"), [this]() -> bool& { return assignment_.isFair; });
    fair->setToolTip(
        tr("All take the same method and about as many steps, and have small denominators in the strategies too."));

    auto* format = new QComboBox;
    format->setObjectName("variantFormat");
    for (const Format& each : formats()) {
        if (each.holds == Format::Holds::Report)
            format->addItem(each.extension.toUpper());
    }
    format->setCurrentText(assignment.format.toUpper());

    auto* top = new QHBoxLayout;
    top->addWidget(caption, 1);
    top->addWidget(open);
    auto* form = new QFormLayout;
    form->addRow(tr("Variants"), count);
    form->addRow(tr("Seed"), seed);
    form->addRow(tr("Documents"), format);
    form->addRow(fair);
    form->addRow(makeFlag("variantWorkings", tr("A full key, with the workings"),
                          [this]() -> bool& { return assignment_.workings; }));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(names_, 1);
    summary_->setObjectName("variantStudentsSummary");
    summary_->hide();
    layout->addWidget(summary_);
    layout->addLayout(form);
    setFocusProxy(names_);
    showAll();

    connect(names_, &QPlainTextEdit::textChanged, this, &GroupPage::takeNames);
    connect(format, &QComboBox::currentTextChanged, this,
            [this](const QString& name) { edit([&] { assignment_.format = name.toLower(); }); });
    connect(open, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a list of students"), workspace_.preferences.lastFolder(),
                                         tr("Lists (*.txt *.csv *.xlsx *.ods *.docx *.odt);;All files (*)"));
        if (!path.isEmpty())
            openList(path);
    });
}

void GroupPage::showSummary(const StudentList& list)
{
    summary_->show(describe(workspace_.voice(), list).toned(Tone::Muted));
    summary_->setVisible(!summary_->shown().isEmpty());
}

void GroupPage::takeNames()
{
    const StudentList list = studentsIn(names_->toPlainText());
    showSummary(list);
    const QStringList& names = list.names;
    if (names.size() > Assignment::mostStudents) {
        emit failed(tr("The list must have from 1 to %1 names.").arg(Assignment::mostStudents));
        return;
    }
    edit([&] {
        assignment_.students = names;
        assignment_.count = names.isEmpty() ? Assignment().count : static_cast<int>(names.size());
    });
}

void GroupPage::openList(const QString& path)
{
    reading_.start(
        [path](const Watch&) {
            return readFileBytes(path).and_then([](const QByteArray& bytes) { return readStudents(bytes); });
        },
        [this, path](const Expected<StudentList, ReadError>& list) {
            if (list && !list->names.isEmpty()) {
                // So that it can be undone.
                names_->selectAll();
                names_->insertPlainText(list->names.join(u'\n'));
                showSummary(*list);
            } else {
                emit failed(QFileInfo(path).fileName() + ": " +
                            (list ? tr("The file holds no names.") : describe(workspace_.voice(), list.error())));
            }
        });
}

} // namespace maximin
