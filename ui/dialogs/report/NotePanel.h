#pragma once

#include "ui/dialogs/report/NoteEditor.h"
#include "ui/dialogs/report/OutlineTree.h"
#include "ui/state/Workspace.h"

class QLabel;

namespace maximin {

/// Stands under the outline: adds and removes notes, and edits the current one.
class NotePanel : public QWidget {
    Q_OBJECT

public:
    NotePanel(Workspace& workspace, const Project& project, OutlineTree& outline, QWidget* parent = nullptr);

signals:
    void typed();

private:
    /// `offered` is what the student types over first.
    void add(const std::optional<Note>& note, const QString& offered, bool isLast = false);
    void remove();
    void remark(const QString& words);

    OutlineTree& outline_;
    NoteEditor* editor_;
    QLabel* remark_;
};

} // namespace maximin
