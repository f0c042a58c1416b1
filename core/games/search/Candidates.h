#pragma once

#include "core/games/search/Headings.h"
#include "core/games/search/NumberBlocks.h"

namespace maximin {

struct JudgedBlock {
    NumberBlock block; ///< For a pair of matrices, it spans both
    Candidate candidate;
    QString label;          ///< The "б" or "B" that marks it
    bool isDamaged = false; ///< It stands where a game would, but does not read

    [[nodiscard]] bool isGame() const { return candidate.kind <= Candidate::Kind::Nature; }
};

/// Tells what the blocks of a document are, section by section.
class BlockJudge {
public:
    BlockJudge(const Contents& contents, const ReadOptions& options, const Watch& watch);

    /// A lone line of numbers among prose is no candidate. A picture is one, if it stands for a missing matrix.
    [[nodiscard]] std::vector<JudgedBlock> judge(const HeadedPart& section, std::vector<NumberBlock> blocks);
    /// The "б" of a "б)" or the "B" of a "B =" at a block.
    [[nodiscard]] QString labelOf(const NumberBlock& block) const;

    /// Whether 7,3 in every cell is a pair: in a task on a bimatrix game, or anywhere in an English text on such games.
    [[nodiscard]] bool wantsPairs(const HeadedPart& section) const;

private:
    struct Source {
        Game game;
        bool isGame = false;
        bool isCode = false;
    };

    [[nodiscard]] QString leadOf(const NumberBlock& block) const;
    [[nodiscard]] Candidate candidateAt(std::size_t first, std::size_t end, std::size_t top) const;
    [[nodiscard]] bool arePair(const JudgedBlock& first, const JudgedBlock& second) const;
    [[nodiscard]] bool hasComputedRow(const NumberBlock& block) const;
    [[nodiscard]] Candidate::Kind kindOf(const JudgedBlock& judged, const HeadedPart& section, bool isAlone) const;

    const Contents& contents_;
    const ReadOptions& options_;
    const Watch& watch_;
    bool isOnBimatrixGames_;
    bool mayHaveDecimalCommas_;
    std::vector<Source> sources_; ///< The last few games, and what was derived from them
    int gamesInSection_ = 0;
};

} // namespace maximin
