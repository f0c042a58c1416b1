#include "core/grading/marking/TaskClaims.h"

#include <QRegularExpression>
#include <algorithm>

namespace maximin {

namespace {

/// From its first line to before its second.
using LineRange = std::pair<std::size_t, std::size_t>;

/// A part starts at the task's heading or matrix, and ends at the next heading or at the matrix of another task.
std::vector<LineRange> partsAbout(const Work& work, const std::vector<Problem>& games, int task, const Game& written)
{
    static const QRegularExpression digits(R"(\d+)");
    std::vector<LineRange> parts;
    for (const DocumentTask& part : work.tasks) {
        bool isOwn = digits.match(part.title).captured().toInt() == task + 1;
        std::optional<std::size_t> first;
        for (const FoundMatrix& matrix : part.matrices) {
            const bool isWritten = matrix.problem.game() == written;
            if (!isWritten && std::ranges::count(games, matrix.problem.game(), &Problem::game) == 0)
                continue;
            if (first && isOwn && !isWritten)
                parts.emplace_back(*first, matrix.firstLine);
            if (!first || !isOwn)
                first = first ? matrix.firstLine : part.firstLine;
            isOwn = isWritten;
        }
        if (isOwn)
            parts.emplace_back(first.value_or(part.firstLine), part.endLine);
    }
    return parts;
}

} // namespace

std::vector<Item> claimsInTask(const Work& work, const std::vector<Problem>& games, int task,
                               const std::optional<CheckedTask>& found, const Problem& problem,
                               const std::vector<Result>& asked, const Watch& watch)
{
    const Game& written = (found ? found->problem : problem).game();
    const auto judge = [&](const LineRange& range) {
        const auto& [first, end] = range;
        AnswerSource source{ContentLines(work.contents).subspan(first, end - first),
                            found ? found->table.get() : nullptr, work.isPdf};
        for (const Problem& other : games) {
            if (&other != &games[task] && other.isZeroSum())
                source.laterGames.emplace_back(0, &other.game());
        }
        for (const DocumentTask& part : work.tasks) {
            for (const FoundMatrix& matrix : part.matrices) {
                if (matrix.firstLine >= first && matrix.firstLine < end && matrix.problem.game() != written)
                    source.laterGames.emplace_back(matrix.firstLine - first, &matrix.problem.game());
            }
        }
        std::vector<Item> items = judgeClaims(source, problem, asked, watch);
        for (Item& item : items) {
            if (item.endLine > 0) {
                item.firstLine += first;
                item.endLine += first;
            }
        }
        return items;
    };
    const std::vector<LineRange> parts =
        games.size() > 1 ? partsAbout(work, games, task, written) : std::vector<LineRange>();
    std::vector<Item> items = judge(parts.empty() ? LineRange(0, work.contents.size()) : parts.front());
    for (std::size_t k = 1; k < parts.size(); ++k) {
        const std::vector<Item> later = judge(parts[k]);
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (later[index].place)
                items[index] = later[index];
        }
    }
    // With no heading and no matrix, only an answer that is right throughout shows which task it is of.
    if (games.size() > 1 && parts.empty() &&
        std::ranges::count(items, Item::Status::Right, &Item::status) < std::ssize(items)) {
        for (Item& item : items)
            item = {item.expected};
    }
    return items;
}

} // namespace maximin
