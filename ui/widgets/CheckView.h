#pragma once

#include "core/grading/check/Work.h"
#include "core/report/Table.h"
#include "ui/state/Workspace.h"
#include <QWidget>

namespace maximin {

class TableView;
class ExplanationStrip;
class TextLabel;

/// A checked task: the verdict, the student's table with its findings, and how it was read.
class CheckView : public QWidget {
    Q_OBJECT

public:
    explicit CheckView(Workspace& workspace, QWidget* parent = nullptr);

    /// Goes to the first mistake. `remark` opens the note below the table.
    void showTask(const CheckedTask& task, const Text& remark = {});
    /// In place of a task. `invitation` stands where the table would.
    void showWords(const Text& words, const Text& invitation = {}, const Text& remark = {});

    [[nodiscard]] std::optional<Table> table() const;
    [[nodiscard]] TableView* tableView() const { return view_; }

private:
    void explainStep(StepCount step);

    Workspace& workspace_;
    std::optional<CheckedTask> task_;
    ExplanationStrip* strip_;
    TableView* view_;
    TextLabel* invitation_;
    TextLabel* key_;
};

} // namespace maximin
