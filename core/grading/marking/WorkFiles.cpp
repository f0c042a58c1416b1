#include "core/grading/marking/WorkFiles.h"

#include "core/documents/FileBytes.h"
#include "core/documents/text/Decoding.h"
#include "core/math/Limits.h"
#include <QDirIterator>
#include <QRegularExpression>
#include <map>
#include <zip.h>

namespace maximin {

namespace {

using Bytes = Expected<QByteArray, ReadError>;
using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;
using Files = std::map<QString, std::function<Bytes()>>;

bool isLitter(const QString& name)
{
    static const QRegularExpression litter(R"((^|/)(\.|~\$|__MACOSX/|Thumbs\.db$|desktop\.ini$)|/$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return litter.match(name).hasMatch();
}

bool isZip(const QString& name)
{
    return name.endsWith(".zip", Qt::CaseInsensitive);
}

Bytes unpacked(zip_t* archive, zip_uint64_t index)
{
    zip_stat_t stated{};
    zip_stat_index(archive, index, 0, &stated);
    if (stated.size > zip_uint64_t{limits::fileBytes})
        return failure(ReadError{ReadCause::TooLarge});
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive, index, 0), zip_fclose);
    // One byte more shows a false size, and makes the library test the checksum.
    QByteArray bytes(static_cast<qsizetype>(stated.size) + 1, Qt::Uninitialized);
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != bytes.size() - 1)
        return failure(
            ReadError{stated.encryption_method == ZIP_EM_NONE ? ReadCause::BrokenArchive : ReadCause::Password});
    bytes.chop(1);
    return bytes;
}

Files filesOf(zip_t* archive)
{
    Files files;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0) && files.size() <= mostWorkFiles; ++index) {
        // Russian Windows writes names in CP866, where the format has CP437.
        const QString name = decodeText(zip_get_name(archive, index, ZIP_FL_ENC_RAW))
                                 .value_or(QString::number(index))
                                 .replace(u'\\', u'/');
        if (!isLitter(name))
            files[name] = [archive, index] { return unpacked(archive, index); };
    }
    return files;
}

Files filesOf(const QDir& folder, const Watch& watch)
{
    Files files;
    for (QDirIterator next(folder.absolutePath(), QDir::Files, QDirIterator::Subdirectories);
         next.hasNext() && files.size() <= mostWorkFiles;) {
        watch.check();
        const QString path = next.next();
        if (const QString name = folder.relativeFilePath(path); !isLitter(name))
            files[name] = [path] { return readFileBytes(path); };
    }
    return files;
}

/// A student's own ZIP. One inside that is left as a file.
void visitInside(const QString& name, const QByteArray& bytes, const WorkVisitor& visit, const Watch& watch)
{
    constexpr std::size_t mostFilesInside = 100;
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    const Zip archive(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!archive) {
        zip_source_free(source);
        return visit(name, failure(ReadError{ReadCause::BrokenArchive}));
    }
    const Files files = filesOf(archive.get());
    if (files.size() > mostFilesInside)
        return visit(name, failure(ReadError{.cause = ReadCause::TooManyFiles, .expected = mostFilesInside}));
    for (const auto& [inner, read] : files) {
        watch.check();
        visit(name + u'/' + inner, read());
    }
}

} // namespace

Expected<void, ReadError> forEachWorkFile(const QString& path, const WorkVisitor& visit, const Watch& watch)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(ReadError{ReadCause::NoSuchFile});
    const Zip archive(info.isFile() && isZip(path) ? zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr) : nullptr,
                      zip_discard);
    if (info.isFile() && isZip(path) && !archive)
        return failure(ReadError{ReadCause::BrokenArchive});
    const Files files = archive        ? filesOf(archive.get())
                        : info.isDir() ? filesOf(QDir(path), watch)
                                       : Files{{info.fileName(), [path] { return readFileBytes(path); }}};
    if (files.size() > mostWorkFiles)
        return failure(ReadError{.cause = ReadCause::TooManyFiles, .expected = mostWorkFiles});
    if (files.empty())
        return failure(ReadError{ReadCause::NoFiles});
    double done = 0;
    for (const auto& [name, read] : files) {
        watch.report(done++ / static_cast<double>(files.size()));
        if (const Bytes bytes = read(); bytes && isZip(name))
            visitInside(name, *bytes, visit, watch);
        else
            visit(name, bytes);
    }
    return {};
}

} // namespace maximin
