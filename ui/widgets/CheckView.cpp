#include "ui/widgets/CheckView.h"

#include "core/explain/check/CheckWords.h"
#include "core/explain/check/FindingsTable.h"
#include "core/grading/marking/CheckedItems.h"
#include "ui/widgets/TableView.h"
#include "ui/widgets/TextLabel.h"
#include <QBoxLayout>
#include <algorithm>

namespace maximin {

namespace {

constexpr int stripLines = 4;

/// A step's first new mistake, or else its first finding.
const Finding* chiefFinding(const CheckedTable& checked, StepCount step)
{
    const auto first = std::ranges::lower_bound(checked.findings, step, {}, &Finding::step);
    const auto last = std::ranges::upper_bound(checked.findings, step, {}, &Finding::step);
    return first == last ? nullptr : &*std::ranges::min_element(first, last, {}, &Finding::kind);
}

} // namespace

CheckView::CheckView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), strip_(new ExplanationStrip(stripLines)),
      view_(new TableView(workspace.activity)), invitation_(new TextLabel), key_(new TextLabel)
{
    key_->setObjectName("checkReading");
    strip_->setObjectName("checkVerdict");
    view_->setObjectName("checkedTable");
    invitation_->setAlignment(Qt::AlignCenter);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(strip_);
    layout->addWidget(view_, 1);
    layout->addWidget(invitation_, 1);
    layout->addWidget(key_);

    connect(view_, &TableView::rowChosen, this, [this](std::int64_t row) {
        if (task_ && task_->table)
            explainStep(task_->table->table.stepOf(row));
    });
}

std::optional<Table> CheckView::table() const
{
    return task_ && task_->table ? std::optional(findingsTable(workspace_.voice(), *task_)) : std::nullopt;
}

void CheckView::showTask(const CheckedTask& task, const Text& remark)
{
    task_ = task;
    const CheckedTable* marked = task.table.get();
    const Table cells = table().value_or(Table());
    view_->setAccessibleName(tr("The table that is checked"));
    view_->setTable(cells);
    view_->setVisible(marked != nullptr);
    invitation_->show(Text());
    invitation_->setVisible(!marked);
    key_->show(Text::joined({remark, describeReading(workspace_.voice(), task), cells.note.toned(Tone::Muted)}));
    const Finding* first = marked ? marked->firstMistake() : nullptr;
    explainStep(first ? first->step : !marked || marked->findings.empty() ? 0 : marked->findings.front().step);
}

void CheckView::showWords(const Text& words, const Text& invitation, const Text& remark)
{
    task_.reset();
    view_->setTable({});
    view_->hide();
    invitation_->show(invitation.toned(Tone::Muted));
    invitation_->show();
    key_->show(remark);
    const bool isFault = !words.isEmpty() && words.spans.front().emphasis.tone == Tone::Mistake;
    strip_->show(words, isFault ? ExplanationStrip::Kind::Fault : ExplanationStrip::Kind::Hint);
}

void CheckView::explainStep(StepCount step)
{
    const Voice& voice = workspace_.voice();
    const CheckedTask& shown = *task_;
    const Finding* finding = shown.table ? chiefFinding(*shown.table, step) : nullptr;
    view_->setCurrentRow(step > 0 ? static_cast<std::int64_t>(shown.table->table.rowOf(step)) : -1);
    const bool hasUnseen = std::ranges::count(itemsOf(shown), Item::Status::Unseen, &Item::status) > 0;
    strip_->show(
        Text::joined({verdictOn(voice, shown),
                      finding ? explainFinding(voice, *shown.table, *finding, shown.problem.usualSpelling()) : Text(),
                      describeAnswers(voice, shown)}),
        !shown.isRight() ? ExplanationStrip::Kind::Fault
        : hasUnseen      ? ExplanationStrip::Kind::Hint
                         : ExplanationStrip::Kind::Right);
}

} // namespace maximin
