#pragma once

#include "core/grading/check/Work.h"
#include "ui/state/Computed.h"
#include "ui/widgets/Tab.h"

class QComboBox;
class QPushButton;

namespace maximin {

class CheckView;

/// Marks a student's work against the games that it holds, or a bare table against the open game.
class CheckTab : public Tab {
    Q_OBJECT

public:
    explicit CheckTab(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Table> table() const override;
    void openTable(const QString& path);
    bool takeFile(const QString& path) override;

protected:
    void retranslate() override;
    void refresh() override;
    /// Takes the key for pasting, which otherwise goes to the matrix.
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    using Subject = std::pair<QByteArray, CheckRequest>;
    using Outcome = Expected<CheckedWork, TableError>;

    [[nodiscard]] static Outcome check(const Subject& subject, const Watch& watch);
    /// Null unless the task's table has been read and checked.
    [[nodiscard]] const CheckedTask* checked() const;
    [[nodiscard]] Subject subject() const { return {task().checkedTable, {problem(), task().checkedReading}}; }
    void listTasks(const std::vector<CheckedTask>& work);
    void correctReading();

    void chooseFile();
    void take(const Expected<QByteArray, TableError>& table);

    void continueIterations();

    QPushButton* paste_;
    QPushButton* open_;
    QComboBox* tasks_;
    QPushButton* columns_;
    QPushButton* continue_;
    CheckView* view_;

    Computed<Subject, Outcome> checking_{workspace_.activity, check, [] { return tr("Checking the table…"); }};
    BackgroundWork reading_{workspace_.activity, [] { return tr("Checking the table…"); }};
};

} // namespace maximin
