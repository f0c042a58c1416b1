#pragma once

#include "core/explain/marking/Slips.h"
#include "ui/dialogs/marking/ItemsModel.h"
#include "ui/state/Computed.h"

#include <QTemporaryDir>
#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QTableView;

namespace maximin {

class CheckView;
class ReportView;
class TextLabel;
class WorkView;

/// One student's work at the desk: its items, its document beside the key, and the comment.
class WorkPane : public QWidget {
    Q_OBJECT

public:
    WorkPane(Workspace& workspace, Desk& desk);

    /// Negative for none. It stands on the first item that is not right.
    void showWork(int work);
    void goTo(const Desk::Seat& seat);
    [[nodiscard]] std::optional<Desk::Seat> seat() const;
    /// Gives the desk the comment that is being typed.
    void keepComment();

signals:
    void nextWanted();
    void failed(const QString& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using KeySubject = std::tuple<Voice, Task, Result::Kind>;
    /// The instructor's task with a student's entries, and the name of a worksheet.
    using SheetSubject = std::tuple<Voice, Task, QString>;

    [[nodiscard]] static Blocks keyOf(const KeySubject& subject, const Watch& watch);
    /// The student's sheet, with the key under it: a tableau needs the whole width.
    [[nodiscard]] static SheetInView replay(const SheetSubject& subject, const Watch& watch);
    [[nodiscard]] const MarkedSheet* sheet() const;
    [[nodiscard]] QLayout* makeRulings();
    [[nodiscard]] QString file() const;
    void showItem();
    void showKey();
    void showSheet();
    void showComment();
    void openFile();
    void giveFile();

    Workspace& workspace_;
    Desk& desk_;
    int work_ = -1;
    QString workKey_; ///< Of the work whose comment is in the editor
    ItemsModel model_;
    TextLabel* author_;
    QPushButton* give_;
    QTableView* items_;
    WorkView* document_;
    ReportView* sheet_;
    ReportView* key_;
    CheckView* table_;
    QPlainTextEdit* comment_;
    QTemporaryDir copies_; ///< Other programs get a copy, so that the works are only read
    Computed<KeySubject, Blocks> keying_{workspace_.activity, keyOf};
    Computed<SheetSubject, SheetInView> replaying_{workspace_.activity, replay};
    BackgroundWork opening_{workspace_.activity};
};

} // namespace maximin
