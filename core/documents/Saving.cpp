#include "core/documents/Saving.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>

#include <filesystem>
#include <ios>
#include <optional>

namespace maximin {

namespace {

/// QSaveFile takes a long write that fits the disk only in part for a success.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        if (QSaveFile::writeData(data, size) == size)
            return size;
        cancelWriting();
        return -1;
    }
};

std::optional<WriteCause> objectionTo(const QFileInfo& target)
{
    if (target.isDir())
        return WriteCause::IsFolder;
    if (!target.dir().exists())
        return WriteCause::NoSuchFolder;
    // Renaming would put a plain file in the place of a device, a pipe or a protected file.
    if (target.exists() && !(target.isFile() && target.isWritable()))
        return WriteCause::NotAllowed;
    return std::nullopt;
}

/// Windows does not rename over a file that Word or Excel has open, though the file is writable.
WriteError failedRenaming(const QString& path)
{
    return {QFileInfo::exists(path) ? WriteCause::InUse : WriteCause::NotAllowed, path};
}

} // namespace

Expected<void, WriteError> saveAtomically(const QString& path, const std::function<void(QIODevice&)>& write)
{
    if (const auto cause = objectionTo(QFileInfo(path)))
        return failure(WriteError{*cause, path});
    WholeFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(WriteError{WriteCause::NotAllowed, path});
    try {
        write(file);
    } catch (const std::ios_base::failure&) {
        file.cancelWriting();
    } catch (const WriteError& error) {
        return failure(WriteError{error.cause, path});
    }
    // A full disk may show only when the last buffered bytes go out.
    if (!file.flush() || !file.commit())
        return failure(file.error() == QFile::RenameError ? failedRenaming(path)
                                                          : WriteError{WriteCause::Interrupted, path});
    return {};
}

Expected<void, WriteError> saveTogether(const QDir& folder, const std::vector<std::pair<QString, QByteArray>>& files)
{
    // Not hidden, so that what a crash leaves of a key is not passed on unseen.
    const QTemporaryDir staging(folder.filePath("unfinished-XXXXXX"));
    for (const auto& file : files) {
        const QString path = folder.filePath(file.first);
        const auto write = [&](QIODevice& device) { device.write(file.second); };
        if (const auto cause = objectionTo(QFileInfo(path)); cause || !staging.isValid())
            return failure(WriteError{cause.value_or(WriteCause::NotAllowed), path});
        if (const auto saved = saveAtomically(staging.filePath(file.first), write); !saved)
            return failure(WriteError{saved.error().cause, path});
    }
    for (const auto& file : files) {
        const QString path = folder.filePath(file.first);
        std::error_code fault;
        std::filesystem::rename(staging.filePath(file.first).toStdU16String(), path.toStdU16String(), fault);
        if (fault)
            return failure(failedRenaming(path));
    }
    return {};
}

} // namespace maximin
