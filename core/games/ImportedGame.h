#pragma once

#include "core/documents/ReadError.h"
#include "core/math/Expected.h"
#include "core/project/Project.h"

#include <QRectF>

namespace maximin {

struct ReadOptions {
    std::optional<bool> sizeLine; ///< Whether the first numbers are "m n"; guessed if unset
    std::optional<bool>
        margins; ///< Whether a last column of minima and a last row of maxima are margins, if no heading says so
    bool barePairs = false; ///< Whether 7,3 in every cell is the payoffs of two players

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
        PartSkipped,   ///< A further table or sheet does not read, because of `fault`
        PassedOver,    ///< `count` blocks of numbers were not taken for games
        ProbabilitiesRead
    };

    Kind kind = Kind::SizeLineAssumed;
    int line = 0;
    std::optional<ReadOptions> otherReading;
    QString text;
    std::optional<ReadError> fault;
    int count = 0;
};

/// A block of numbers in a document, and what it was taken for.
struct Candidate {
    enum class Kind {
        Game,
        Pair,   ///< A bimatrix game, or one of its two matrices
        Nature, ///< With the probabilities of the states
        Iterations,
        Derived, ///< From a game above it: repeated, reduced, shifted, or a tableau
        Picture,
        Unknown
    };
    static constexpr int mostShown = 60;

    Kind kind = Kind::Unknown;
    Place place;
    QRectF box; ///< On the page of a PDF
    QString title;
    std::vector<QStringList> cells; ///< As they stand, but no more than `mostShown` each way
    QString before;                 ///< A few lines of the words above it
    std::optional<ReadError> fault; ///< Why it does not read
    std::optional<int> task;        ///< Its index in the project, if it was taken
};

struct ImportedGame {
    Project project;
    bool isProjectFile = false;
    std::vector<ReadNotice> notices;
    std::vector<Candidate> candidates; ///< In order. None for a file that is just a game or a project
};

using GameReading = Expected<ImportedGame, ReadError>;

} // namespace maximin
