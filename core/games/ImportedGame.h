#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include "core/project/Project.h"

namespace maximin {

struct ReadOptions {
    std::optional<bool> sizeLine; ///< Whether the first numbers are "m n"; guessed if unset
    std::optional<bool>
        margins; ///< Whether a last column of minima and a last row of maxima are margins, if no heading says so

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
        LineSkipped,        ///< It holds numbers, yet was taken for a title or a note
        MarginsPossible,
        PairsRead,     ///< Their sum is constant, and the first payoffs make the game
        BimatrixRead,  ///< `fault` tells why it is no matrix game
        PairsPossible, ///< Numbers such as 7,3 were read as decimals
        Windows1251,   ///< The text is not Unicode
        NoGameUnder,   ///< `text` is the heading
        PartSkipped    ///< A further table or sheet does not read, because of `fault`
    };

    Kind kind = Kind::SizeLineAssumed;
    int line = 0;
    std::optional<ReadOptions> otherReading;
    QString text;
    std::optional<ReadError> fault;
};

struct ImportedGame {
    Project project;
    bool isProjectFile = false;
    std::vector<ReadNotice> notices;
};

using GameReading = Expected<ImportedGame, ReadError>;

} // namespace maximin
