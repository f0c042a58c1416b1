#pragma once

#include "ui/state/Workspace.h"

namespace maximin {

/// What is typed in an open dialog and is not in the document yet. The copy that outlives a crash includes it.
class Draft : public QObject {
    Q_OBJECT

public:
    /// The draft lasts as long as `dialog`.
    static void keep(Workspace& workspace, const QObject& dialog, std::function<void(Project&)> apply);
    /// The document's project with all drafts in it.
    [[nodiscard]] static Project projectOf(const Workspace& workspace);

private:
    Draft() = default;

    std::function<void(Project&)> apply_;
};

} // namespace maximin
