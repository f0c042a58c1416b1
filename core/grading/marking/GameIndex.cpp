#include "core/grading/marking/GameIndex.h"

#include <algorithm>

namespace maximin {

GameIndex::GameIndex(const Deal& deal)
{
    for (const std::vector<Problem>& problems : deal.games) {
        for (const Problem& problem : problems) {
            const Game& game = problem.game();
            if (std::ranges::any_of(games_, [&](const Problem* known) { return known->game() == game; }))
                continue;
            for (const Player player : bothPlayers) {
                lengths_.insert(game.strategies(player));
                for (int k = 0; k < game.strategies(player); ++k)
                    byLine_.emplace(game.payoffsOf(player, k), games_.size());
            }
            games_.push_back(&problem);
        }
    }
}

std::vector<Game> GameIndex::gamesOfTables(const Work& work, const Watch& watch) const
{
    constexpr std::size_t mostRows = 10;
    constexpr int mostTried = 3;
    std::vector<Game> found;
    for (const std::vector<StepRows>& blocks : work.blocks) {
        for (const StepRows& block : blocks) {
            std::map<std::size_t, int> votes;
            Vector before(block.width());
            for (std::size_t row = 0; row < std::min(block.lines.size(), mostRows); ++row) {
                watch.check();
                const QStringList cells = block.cellsOf(work.contents[block.lines[row]].text);
                Vector gains;
                for (int k = 0; k < block.width(); ++k) {
                    const Rational total = readFigure(cells[k]).value.value_or(0);
                    gains.push_back(total - std::exchange(before[k], total));
                }
                for (const int length : lengths_) {
                    for (auto first = gains.begin(); gains.end() - first >= length; ++first) {
                        for (auto [line, end] = byLine_.equal_range(Vector(first, first + length)); line != end; ++line)
                            ++votes[line->second];
                    }
                }
            }
            for (int tried = 0; tried < mostTried && !votes.empty(); ++tried) {
                const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
                const Problem& problem = *games_[best->first];
                const int most = best->second;
                votes.erase(best);
                if (std::ranges::count(found, problem.game()) == 0) {
                    if (!holdsTableOf(work, problem, watch))
                        continue;
                    found.push_back(problem.game());
                }
                // Only a game that explains as much may be meant too.
                std::erase_if(votes, [most](const auto& entry) { return entry.second < most; });
            }
        }
    }
    return found;
}

} // namespace maximin
