#pragma once

#include "core/io/Project.h"
#include "core/io/ReadError.h"
#include "core/math/Expected.h"

#include <QByteArrayView>

#include <optional>
#include <vector>

class QIODevice;

namespace maximin {

struct ReadOptions {
    std::optional<bool> sizeLine; ///< Whether the first numbers are "m n"; guessed if unset

    bool operator==(const ReadOptions&) const = default;
};

/// A guess of the reader's that the user should hear of.
struct ReadNotice {
    enum class Kind {
        SizeLineAssumed, ///< The line could also be a row
        RowsRegrouped,   ///< The lines form a table of another shape than the size line gives
        MarginsDropped,
        NumbersAsNames,     ///< A row or column of numbers was taken for names
        CommasAsSeparators, ///< They could also be decimal marks
        LineSkipped         ///< It holds numbers, yet was taken for a title or a note
    };

    Kind kind = Kind::SizeLineAssumed;
    int line = 0;
    std::optional<ReadOptions> otherReading;
};

struct ImportedGame {
    Project project;
    bool isProjectFile = false;
    std::vector<ReadNotice> notices;
};

/// Tells the form by the content.
[[nodiscard]] Expected<ImportedGame, ReadError> readGame(QByteArrayView bytes, const ReadOptions& options = {});
/// Reads an open device to its end, or to the size limit.
[[nodiscard]] Expected<ImportedGame, ReadError> readGameFrom(QIODevice& device, const ReadOptions& options = {});
[[nodiscard]] Expected<ImportedGame, ReadError> readGameFile(const QString& path, const ReadOptions& options = {});

} // namespace maximin
