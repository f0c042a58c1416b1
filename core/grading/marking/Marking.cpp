#include "core/grading/marking/Marking.h"

#include "core/grading/marking/Names.h"
#include "core/grading/marking/TaskMarking.h"
#include "core/grading/marking/WorkFiles.h"
#include <QDir>
#include <algorithm>
#include <numeric>

namespace maximin {

namespace {

bool holdsWork(const MarkedTask& task)
{
    return task.holdsWork();
}

/// `tasks` are those of the file `name`.
MarkedWork workOf(const QString& name, const HandedWork& handed, std::vector<MarkedTask> tasks,
                  std::optional<int> variant)
{
    MarkedWork work{{name}, authorOf(name), variant, false, std::move(tasks)};
    for (MarkedTask& task : work.tasks)
        task.file = name;
    if (std::ranges::none_of(work.tasks, holdsWork))
        work.error = handed.error();
    return work;
}

/// A student may hand in a file for each task, or one work in two formats. For each task the better one counts.
void merge(MarkedWork& all, MarkedWork more)
{
    if (more.error && !all.files.isEmpty()) {
        all.files += more.files;
        return;
    }
    const bool isFirst = all.files.isEmpty() || all.error;
    all.files = isFirst ? more.files + all.files : all.files + more.files;
    all.error = more.error;
    const auto worth = [](const MarkedTask& task) {
        return std::tuple(holdsWork(task) && task.verdict != Verdict::OtherVariant, !task.hasUnseen(),
                          std::ranges::count(task.items, Item::Status::Right, &Item::status), holdsWork(task));
    };
    for (std::size_t k = 0; k < all.tasks.size(); ++k) {
        if (isFirst || worth(more.tasks[k]) > worth(all.tasks[k]))
            all.tasks[k] = std::move(more.tasks[k]);
    }
}

class Marker {
public:
    Marker(const Deal& deal, AskedResults resultsOf, const Watch& watch)
        : deal_(deal), resultsOf_(resultsOf), watch_(watch), everyVariant_(deal.variantCount())
    {
        std::iota(everyVariant_.begin(), everyVariant_.end(), 0);
        for (int k = 0; k < deal.assignment.students.size(); ++k)
            listed_.push_back({{}, deal.student(k), k, true, std::vector<MarkedTask>(deal.taskCount())});
    }

    void take(const QString& name, const Expected<QByteArray, ReadError>& bytes)
    {
        const HandedWork handed(bytes, watch_);
        const QMap<QString, QString>& owners = deal_.assignment.record.owners;
        const int owner = owners.value(name).toInt() - 1;
        std::vector<int> named;
        if (!owners.contains(name))
            named = studentsNamedBy(name, deal_.assignment.students);
        else if (owner >= 0 && owner < std::ssize(listed_))
            named = {owner};
        if (named.size() > 1)
            named = handed.variantsWorkedOn(deal_, named);
        if (named.size() == 1)
            return merge(listed_[named.front()],
                         workOf(name, handed, handed.markAs(deal_, named.front(), resultsOf_), named.front()));

        const std::vector<int> variants = handed.variantsWorkedOn(deal_, everyVariant_);
        if (!variants.empty()) {
            unnamed_.emplace_back(
                workOf(name, handed, handed.markAs(deal_, variants.front(), resultsOf_), variants.front()),
                owners.contains(name) ? std::vector<int>() : variants);
            return;
        }
        std::vector<MarkedTask> tasks = handed.markByItself();
        for (MarkedTask& task : tasks)
            task.verdict = listed_.empty() || !holdsWork(task) ? task.verdict : Verdict::OtherVariant;
        unnamed_.emplace_back(workOf(name, handed, std::move(tasks), std::nullopt), variants);
    }

    /// A file with no name goes by its game to the one student who has that game and has handed in no such task.
    std::vector<MarkedWork> finish()
    {
        std::vector<MarkedWork> nobodys;
        for (auto& entry : unnamed_) {
            MarkedWork& work = entry.first;
            std::vector<int>& variants = entry.second;
            std::erase_if(variants, [&](int variant) {
                return variant >= std::ssize(listed_) || overlaps(listed_[variant], work);
            });
            if (variants.size() == 1 && deal_.games[variants.front()] == deal_.games[*work.variant])
                merge(listed_[variants.front()], std::move(work));
            else
                nobodys.push_back(std::move(work));
        }
        std::ranges::move(nobodys, std::back_inserter(listed_));
        return std::move(listed_);
    }

private:
    [[nodiscard]] static bool overlaps(const MarkedWork& one, const MarkedWork& other)
    {
        for (std::size_t k = 0; k < one.tasks.size(); ++k) {
            if (holdsWork(one.tasks[k]) && holdsWork(other.tasks[k]))
                return true;
        }
        return false;
    }

    const Deal& deal_;
    AskedResults resultsOf_;
    const Watch& watch_;
    std::vector<int> everyVariant_;
    std::vector<MarkedWork> listed_;
    std::vector<std::pair<MarkedWork, std::vector<int>>> unnamed_; ///< With the variants whose games each holds
};

} // namespace

Expected<std::vector<MarkedWork>, ReadError> markWorks(const QString& path, const std::optional<Deal>& deal,
                                                       AskedResults resultsOf, const Watch& watch)
{
    const Watch inner = watch.silent();
    const Deal none;
    Marker marker(deal ? *deal : none, resultsOf, inner);
    return forEachWorkFile(
               path,
               [&](const QString& name, const Expected<QByteArray, ReadError>& bytes) { marker.take(name, bytes); },
               watch)
        .map([&] { return marker.finish(); });
}

bool isWorkFile(const QString& file, const QString& path, const std::vector<MarkedWork>& works)
{
    const QString name =
        QDir(QFileInfo(path).canonicalFilePath()).relativeFilePath(QFileInfo(file).canonicalFilePath());
    return QFileInfo::exists(file) && (name == "." || std::ranges::any_of(works, [&](const MarkedWork& work) {
                                           return work.files.contains(name) && (work.isListed || !work.error);
                                       }));
}

} // namespace maximin
