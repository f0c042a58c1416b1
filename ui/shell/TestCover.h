#pragma once

#include "ui/widgets/Panel.h"

class QLineEdit;

namespace maximin {

class FileCommands;
class TextLabel;

/// Stands in place of the game until the student begins the test.
class TestCover : public Panel {
    Q_OBJECT

public:
    TestCover(Workspace& workspace, FileCommands& files, QWidget* parent);

protected:
    void refresh() override;

private:
    void follow();
    void begin();

    FileCommands& files_;
    TextLabel* heading_;
    TextLabel* terms_;
    QLineEdit* name_;
    QAction* begin_;
};

} // namespace maximin
