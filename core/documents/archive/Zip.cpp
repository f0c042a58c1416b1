#include "core/documents/archive/Zip.h"

#include "core/documents/text/Decoding.h"
#include "core/math/Limits.h"

#include <zip.h>

#include <new>

namespace maximin {

namespace {

zip_t* openZip(QByteArrayView bytes)
{
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened)
        zip_source_free(source);
    return opened;
}

/// An archive in memory can fail only for want of memory.
void requireMemory(bool worked)
{
    if (!worked)
        throw std::bad_alloc();
}

} // namespace

Zip::Zip(QByteArrayView bytes) : zip_(openZip(bytes), zip_discard) {}

Zip::Zip(const QString& path) : zip_(zip_open(qUtf8Printable(path), ZIP_RDONLY, nullptr), zip_discard) {}

std::int64_t Zip::count() const
{
    return zip_ ? zip_get_num_entries(zip_.get(), 0) : 0;
}

QString Zip::name(std::int64_t index) const
{
    // The library converts exactly those names that are not UTF-8, but takes them for CP437.
    const QByteArray raw = zip_get_name(zip_.get(), index, ZIP_FL_ENC_RAW);
    return raw == zip_get_name(zip_.get(), index, ZIP_FL_ENC_GUESS) ? QString::fromUtf8(raw) : fromCodePage(raw, 866);
}

QDateTime Zip::modified(std::int64_t index) const
{
    zip_stat_t stated{};
    return zip_stat_index(zip_.get(), index, 0, &stated) == 0 ? QDateTime::fromSecsSinceEpoch(stated.mtime)
                                                              : QDateTime();
}

std::int64_t Zip::indexOf(const QString& name) const
{
    return zip_ ? zip_name_locate(zip_.get(), qUtf8Printable(name), ZIP_FL_NOCASE) : -1;
}

Expected<QByteArray, ReadError> Zip::unpacked(std::int64_t index) const
{
    ZipEntry entry(*this, index, limits::fileBytes);
    QByteArray bytes;
    for (QByteArray piece; !(piece = entry.nextPiece()).isEmpty();)
        bytes += piece;
    if (const auto fault = entry.fault())
        return failure(ReadError{*fault});
    return bytes;
}

ZipEntry::ZipEntry(const Zip& archive, std::int64_t index, std::int64_t mostBytes)
    : file_(nullptr, zip_fclose), room_(mostBytes)
{
    zip_stat_t stated{};
    if (index >= 0 && zip_stat_index(archive.zip_.get(), index, 0, &stated) == 0)
        file_.reset(zip_fopen_index(archive.zip_.get(), index, 0));
    if (!file_)
        fault_ = stated.encryption_method == ZIP_EM_NONE ? ReadCause::BrokenArchive : ReadCause::Password;
    else if (stated.size > static_cast<zip_uint64_t>(mostBytes))
        fault_ = ReadCause::TooLarge;
}

QByteArray ZipEntry::nextPiece()
{
    if (fault_)
        return {};
    QByteArray piece(1 << 16, Qt::Uninitialized);
    const zip_int64_t count = zip_fread(file_.get(), piece.data(), piece.size());
    // The size that the archive states may be false.
    if (count < 0 || count > room_)
        fault_ = count < 0 ? ReadCause::BrokenArchive : ReadCause::TooLarge;
    room_ -= count;
    piece.truncate(fault_ ? 0 : count);
    return piece;
}

QByteArray zipOf(const ZipFiles& files)
{
    constexpr int quickCompression = 3;
    using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
    const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    requireMemory(memory != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    requireMemory(archive != nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, content] : files) {
        const Source source(zip_source_buffer(archive.get(), content.constData(), content.size(), 0), zip_source_free);
        const zip_int64_t place = zip_file_add(archive.get(), qUtf8Printable(name), source.get(), ZIP_FL_ENC_UTF_8);
        requireMemory(place >= 0);
        zip_source_keep(source.get());
        zip_set_file_compression(archive.get(), place, ZIP_CM_DEFLATE, quickCompression);
    }
    zip_t* const closing = archive.release();
    if (zip_close(closing) != 0)
        archive.reset(closing);
    zip_stat_t status;
    requireMemory(!archive && zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    requireMemory(zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace maximin
