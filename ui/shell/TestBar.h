#pragma once

#include "ui/shell/NoticeBar.h"

#include <QTimer>

namespace maximin {

class FileCommands;
class TextLabel;

/// Keeps a test that has begun: saves each change, shows the clock, ends it, and names the file to hand in.
class TestBar : public FootBand {
    Q_OBJECT

public:
    TestBar(Workspace& workspace, FileCommands& files);

private:
    void follow();
    void tick();
    /// Saves into the project's own file.
    void keep();
    void act();
    void finish();
    [[nodiscard]] Text wordsAtEnd() const;

    Workspace& workspace_;
    FileCommands& files_;
    TextLabel* words_;
    QLabel* clock_;
    QAction* action_;
    QTimer ticking_;
    QTimer typing_; ///< Rings after a few keys, so that a slow disk is not written at each key
};

} // namespace maximin
