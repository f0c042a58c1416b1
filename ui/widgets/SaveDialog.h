#pragma once

#include "core/export/Formats.h"

#include <QFileDialog>

namespace maximin {

/// Asks where to save. The name that it gives always ends in the extension of one of its filters: the typed one, or
/// else that of the chosen filter, whatever dots the name has. It deletes itself when it closes.
class SaveDialog : public QFileDialog {
    Q_OBJECT

public:
    /// Each filter is like "Words (*.extension)".
    SaveDialog(QWidget* parent, const QString& title, const QString& folder, const QString& name,
               const QStringList& filters);

signals:
    void chosen(const QString& path);

private:
    void completeName();
};

/// With a space for each character that a file's name cannot hold.
[[nodiscard]] QString fitForFileName(QString words);

/// Opens a `SaveDialog` with a filter for each format that `suits`.
void askForFormat(QWidget* parent, const QString& folder, const QString& title, const QString& name,
                  const std::function<bool(const Format&)>& suits,
                  const std::function<void(const QString& path, const Format&)>& take);

} // namespace maximin
