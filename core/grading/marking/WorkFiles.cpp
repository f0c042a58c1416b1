#include "core/grading/marking/WorkFiles.h"

#include "core/documents/FileBytes.h"
#include "core/documents/archive/Zip.h"
#include "core/documents/contents/FileFormat.h"
#include <QDirIterator>
#include <QRegularExpression>
#include <map>

namespace maximin {

namespace {

using Bytes = Expected<QByteArray, ReadError>;
using Files = std::map<QString, std::pair<QDateTime, std::function<Bytes()>>>;

bool isLitter(const QString& name)
{
    static const QRegularExpression litter(R"((^|/)(\.|~\$|__MACOSX/|Thumbs\.db$|desktop\.ini$)|/$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return litter.match(name).hasMatch();
}

Files filesOf(const Zip& archive)
{
    static const QRegularExpression here(R"(^(\.?/)+)");
    Files files;
    for (std::int64_t index = 0; index < archive.count() && files.size() <= mostWorkFiles; ++index) {
        if (const QString name = archive.name(index).replace(u'\\', u'/').remove(here); !isLitter(name))
            files[name] = {archive.modified(index), [&archive, index] { return archive.unpacked(index); }};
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
            files[name] = {next.fileInfo().lastModified(), [path] { return readFileBytes(path); }};
    }
    return files;
}

/// A student's own ZIP. One inside that is left as a file.
void visitInside(const QString& name, const QByteArray& bytes, const WorkVisitor& visit, const Watch& watch)
{
    constexpr std::size_t mostFilesInside = 100;
    const Zip archive{QByteArrayView(bytes)};
    if (!archive.isOpen())
        return visit(name, {}, failure(ReadError{ReadCause::BrokenArchive}));
    const Files files = filesOf(archive);
    if (files.size() > mostFilesInside)
        return visit(name, {}, failure(ReadError{.cause = ReadCause::TooManyFiles, .expected = mostFilesInside}));
    for (const auto& [inner, file] : files) {
        watch.check();
        visit(name + u'/' + inner, file.first, file.second());
    }
}

/// Only the files that are `isWanted` are read.
Expected<void, ReadError> visitFiles(const QString& path, const std::function<bool(const QString&)>& isWanted,
                                     const WorkVisitor& visit, const Watch& watch)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(ReadError{ReadCause::NoSuchFile});
    const auto archive = info.isFile() && isZipOfFiles(path) ? std::optional(Zip(path)) : std::nullopt;
    if (archive && !archive->isOpen())
        return failure(ReadError{ReadCause::BrokenArchive});
    const Files files = archive ? filesOf(*archive)
                        : info.isDir()
                            ? filesOf(QDir(path), watch)
                            : Files{{info.fileName(), {info.lastModified(), [path] { return readFileBytes(path); }}}};
    if (files.size() > mostWorkFiles)
        return failure(ReadError{.cause = ReadCause::TooManyFiles, .expected = mostWorkFiles});
    if (files.empty())
        return failure(ReadError{ReadCause::NoFiles});
    double done = 0;
    for (const auto& [name, file] : files) {
        watch.report(done++ / static_cast<double>(files.size()));
        if (!isWanted(name))
            continue;
        if (const Bytes bytes = file.second(); bytes && isZipOfFiles(name))
            visitInside(name, *bytes, visit, watch);
        else
            visit(name, file.first, bytes);
    }
    return {};
}

} // namespace

Expected<void, ReadError> forEachWorkFile(const QString& path, const WorkVisitor& visit, const Watch& watch)
{
    const auto any = [](const QString&) { return true; };
    return visitFiles(path, any, visit, watch);
}

Expected<void, ReadError> forWorkFiles(const QString& path, const QStringList& names, const WorkVisitor& visit,
                                       const Watch& watch)
{
    const auto holdsOne = [&](const QString& file) {
        return names.contains(file) || (isZipOfFiles(file) && !names.filter(file + u'/').isEmpty());
    };
    const auto visitNamed = [&](const QString& name, const QDateTime& date, const Bytes& bytes) {
        if (names.contains(name))
            visit(name, date, bytes);
    };
    return visitFiles(path, holdsOne, visitNamed, watch);
}

Expected<QByteArray, ReadError> readWorkFile(const QString& path, const QString& name)
{
    Bytes found = failure(ReadError{ReadCause::NoSuchFile});
    const auto keep = [&](const QString&, const QDateTime&, const Bytes& bytes) { found = bytes; };
    return forWorkFiles(path, {name}, keep, {}).and_then([&] { return found; });
}

} // namespace maximin
