#include "core/io/Saving.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace maximin {

Expected<void, WriteError> saveAtomically(const QString& path, const std::function<void(QIODevice&)>& write)
{
    using Cause = WriteError::Cause;
    const QFileInfo target(path);
    if (target.isDir())
        return failure(WriteError{Cause::IsFolder, path});
    if (!target.dir().exists())
        return failure(WriteError{Cause::NoSuchFolder, path});
    // Renaming would put a plain file in the place of a device or a pipe.
    const bool special = target.exists() && !target.isFile();
    QSaveFile file(path);
    if (special || !file.open(QIODevice::WriteOnly))
        return failure(WriteError{Cause::NotAllowed, path});
    write(file);
    // A full disk may show only when the last buffered bytes go out.
    if (!file.flush() || !file.commit())
        return failure(WriteError{Cause::Interrupted, path});
    return {};
}

} // namespace maximin
