#pragma once

#include "core/games/ImportedGame.h"
#include "ui/state/Workspace.h"

#include <QDialog>
#include <QStandardItemModel>

class QListWidget;
class QTableView;

namespace maximin {

class SourceView;
class TextLabel;

/// Each block of numbers that a file holds, beside its place there. The user ticks the games and corrects their cells;
/// the caller loads them.
class GamesDialog : public QDialog {
    Q_OBJECT

public:
    GamesDialog(Workspace& workspace, const ImportedGame& found, const QByteArray& bytes, QWidget* parent);

    [[nodiscard]] std::vector<Task> chosen() const;

private:
    struct Entry {
        Candidate candidate;
        std::optional<Expected<Task, QString>> reading; ///< Nothing until it is ticked, if it was passed over
    };

    void arrange();
    void list(const ImportedGame& found);
    /// One that was passed over, from its cells as they now stand.
    void read(Entry& entry);
    void showEntry();
    void takeCell(const QStandardItem* item);
    void correctPayoff(Problem& problem, Cell cell, const QString& typed);
    void followTicks();
    void tickFound(bool isTicked);
    void saveKey();

    Workspace& workspace_;
    std::vector<Entry> entries_;
    QListWidget* list_;
    TextLabel* place_;
    SourceView* source_;
    QStandardItemModel cells_;
    QTableView* grid_;
    TextLabel* status_;
    QPushButton* key_ = nullptr;
    QPushButton* open_ = nullptr;
};

} // namespace maximin
