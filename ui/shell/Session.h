#pragma once

#include "ui/state/Workspace.h"

namespace maximin {

/// Keeps a copy of the open project in the settings folder, a moment after each change, so that the next start goes
/// on from there even if this process is killed.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Workspace& workspace);

    /// Opens the last project, or the first example.
    void restore();
    void saveNow();

private:
    void saveInBackground();
    void rememberFileState(const QString& path, bool modified);
    [[nodiscard]] QString copyPath() const;

    Workspace& workspace_;
    QTimer delay_;
    BackgroundTask saving_;
};

} // namespace maximin
