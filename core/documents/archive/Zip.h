#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"

#include <QDateTime>

#include <memory>
#include <optional>
#include <vector>

struct zip;
struct zip_file;

namespace maximin {

/// A ZIP file that is being read. One that does not open has no entries.
class Zip {
public:
    /// The bytes must outlive this object.
    explicit Zip(QByteArrayView bytes);
    explicit Zip(const QString& path);

    [[nodiscard]] bool isOpen() const { return zip_ != nullptr; }
    [[nodiscard]] std::int64_t count() const;
    /// UTF-8 if it is well formed, flagged or not, and else CP866, which Russian Windows writes.
    [[nodiscard]] QString name(std::int64_t index) const;
    [[nodiscard]] QDateTime modified(std::int64_t index) const;
    /// Ignores case. Negative if there is no such entry.
    [[nodiscard]] std::int64_t indexOf(const QString& name) const;
    [[nodiscard]] Expected<QByteArray, ReadError> unpacked(std::int64_t index) const;

private:
    friend class ZipEntry;

    std::unique_ptr<zip, void (*)(zip*)> zip_;
};

/// Unpacks one file piece by piece.
class ZipEntry {
public:
    ZipEntry(const Zip& archive, std::int64_t index, std::int64_t mostBytes);

    /// Empty at the end, or after a fault.
    [[nodiscard]] QByteArray nextPiece();
    /// `BrokenArchive`, `Password` or `TooLarge`. A bad checksum shows only once an empty piece has come.
    [[nodiscard]] std::optional<ReadCause> fault() const { return fault_; }

private:
    std::unique_ptr<zip_file, int (*)(zip_file*)> file_;
    std::int64_t room_;
    std::optional<ReadCause> fault_;
};

using ZipFiles = std::vector<std::pair<QString, QByteArray>>;

[[nodiscard]] QByteArray zipOf(const ZipFiles& files);

} // namespace maximin
