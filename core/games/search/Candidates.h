#pragma once

#include "core/games/search/Headings.h"
#include "core/games/search/NumberBlocks.h"

namespace maximin {

/// Tells what the blocks of a document are, section by section.
class BlockJudge {
public:
    explicit BlockJudge(const BlockCutter& cutter);

    /// With their labels, but not yet judged.
    [[nodiscard]] std::vector<NumberBlock> blocksIn(const HeadedPart& section) const;
    /// A lone line of numbers among prose is no candidate. A picture is one, if it stands for a missing matrix.
    [[nodiscard]] std::vector<NumberBlock> judge(const HeadedPart& section, std::vector<NumberBlock> blocks);

private:
    struct Source {
        Game game;
        bool isGame = false;
        bool isCode = false;
    };

    [[nodiscard]] bool arePair(const NumberBlock& a, const NumberBlock& b) const;
    [[nodiscard]] Candidate::Kind kindOf(const NumberBlock& block, const HeadedPart& section, bool isAlone) const;

    BlockCutter cutter_;
    const Contents& contents_;
    bool isOnBimatrixGames_;
    bool mayHaveDecimalCommas_;
    std::vector<Source> sources_; ///< The last few games, and what was derived from them
    int gamesInSection_ = 0;
};

} // namespace maximin
