#include "core/documents/FileBytes.h"

#include "core/math/Limits.h"

#include <QFile>
#include <QFileInfo>

namespace maximin {

Expected<QByteArray, ReadError> readBytesFrom(QIODevice& device)
{
    // A pipe has no size to ask for, and may never end.
    QByteArray bytes;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    while (bytes.size() <= limits::fileBytes) {
        const qint64 count = device.read(piece.data(), piece.size());
        if (count < 0)
            return failure(ReadError{ReadCause::Unreadable});
        if (count == 0)
            return bytes;
        bytes.append(piece.constData(), count);
    }
    return failure(ReadError{ReadCause::TooLarge});
}

Expected<QByteArray, ReadError> readFileBytes(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(ReadError{ReadCause::NoSuchFile});
    if (info.isDir())
        return failure(ReadError{ReadCause::IsFolder});
    if (info.size() > limits::fileBytes)
        return failure(ReadError{ReadCause::TooLarge});
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(ReadError{ReadCause::Unreadable});
    return readBytesFrom(file);
}

} // namespace maximin
