#pragma once

#include "ui/dialogs/variants/AssignmentPage.h"

class QPlainTextEdit;

namespace maximin {

class TextLabel;
struct StudentList;

/// Who gets the variants, and in what form.
class GroupPage : public AssignmentPage {
    Q_OBJECT

public:
    GroupPage(Workspace& workspace, Assignment& assignment);

    void openList(const QString& path);

private:
    void takeNames();
    void showSummary(const StudentList& list);

    const Assignment
        opened_; ///< A list that is half typed must not cost anyone a variant, so each is compared with this
    QPlainTextEdit* names_;
    TextLabel* summary_;
};

} // namespace maximin
