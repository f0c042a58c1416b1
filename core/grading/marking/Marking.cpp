#include "core/grading/marking/Marking.h"

#include "core/grading/marking/Names.h"
#include "core/grading/marking/TaskMarking.h"
#include "core/grading/marking/WorkFiles.h"
#include <QDir>
#include <algorithm>

namespace maximin {

namespace {

struct MarkedFile {
    MarkedWork work;
    std::optional<int> owner;
    std::vector<int> byGame; ///< With no owner, those who may have it for their game's sake
    QStringList folders;     ///< That were taken for one student's
};

/// A student may hand in a file for each task, or several versions. The latest counts, and of one date the better.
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
        return std::tuple(task.holdsWork(), task.date, task.verdict != Verdict::OtherVariant, !task.hasUnseen(),
                          std::ranges::count(task.items, Item::Status::Right, &Item::status));
    };
    for (std::size_t k = 0; k < all.tasks.size(); ++k) {
        MarkedTask& kept = all.tasks[k];
        MarkedTask& other = more.tasks[k];
        if (isFirst || worth(other) > worth(kept))
            std::swap(kept, other);
        kept.otherVersions.insert(other.otherVersions);
        if (other.holdsWork())
            kept.otherVersions[other.file] = other.date;
    }
}

std::vector<int> commonTo(const std::vector<int>& some, const std::vector<int>& others)
{
    std::vector<int> both;
    std::ranges::set_intersection(some, others, std::back_inserter(both));
    return both;
}

/// The first to name anybody counts. If it gives a surname alone, the later ones tell namesakes apart.
Naming firstNaming(const std::vector<Naming>& namings)
{
    Naming found;
    for (const Naming& next : namings) {
        if (!found.hasPerson) {
            found = next;
        } else if (!found.isFull || found.students.size() > 1) {
            std::erase_if(found.students, [&](int student) { return next.ruledOut.contains(student); });
            if (const std::vector<int> both = commonTo(found.students, next.students); !both.empty()) {
                found.students = both;
                found.isFull = next.isFull;
            }
        }
    }
    return found;
}

class Marker {
public:
    Marker(const Deal& deal, const Examiner& examiner, const Watch& watch)
        : deal_(deal), roster_(deal.assignment.students), games_(deal), examiner_(examiner), watch_(watch),
          hasList_(!deal.assignment.students.join(QString()).isEmpty())
    {
    }

    void take(const QString& name, const QDateTime& date, const Expected<QByteArray, ReadError>& bytes)
    {
        const HandedWork handed(bytes, watch_, games_);
        MarkedFile& file = files_[name] = {};
        const QMap<QString, QString>& owners = deal_.assignment.record.owners;
        if (!owners.contains(name))
            findOwner(file, name, handed);
        else if (const int owner = owners[name].toInt() - 1; owner >= 0 && owner < deal_.variantCount())
            file.owner = owner;

        const std::vector<int> variants = file.owner             ? std::vector{*file.owner}
                                          : !file.byGame.empty() ? file.byGame
                                                                 : handed.variantsWorkedOn(deal_);
        MarkedWork& work = file.work = {{name}, authorOf(name)};
        work.tasks = variants.empty() ? handed.markByItself() : handed.markAs(deal_, variants.front(), examiner_);
        if (!variants.empty() && !hasList_)
            work.variant = variants.front();
        for (MarkedTask& task : work.tasks) {
            task.file = name;
            task.date = date;
            if (variants.empty() && hasList_ && task.holdsWork())
                task.verdict = Verdict::OtherVariant;
        }
        if (std::ranges::none_of(work.tasks, &MarkedTask::holdsWork))
            work.error = handed.error();
    }

    /// Those that were taken before their folder turned out to hold several students' works.
    [[nodiscard]] QStringList filesToTakeAgain() const
    {
        QStringList names;
        for (const auto& [name, file] : files_) {
            if (std::ranges::any_of(file.folders, [this](const QString& folder) { return isShared(folder); }))
                names << name;
        }
        return names;
    }

    /// A file with no name goes by its game to the one student who has that game and has handed in no such task.
    std::vector<MarkedWork> finish()
    {
        std::vector<MarkedWork> works;
        for (int k = 0; k < deal_.variantCount(); ++k)
            works.push_back(
                {{}, deal_.student(k), k, !deal_.student(k).isEmpty(), std::vector<MarkedTask>(deal_.taskCount())});
        for (auto& [name, file] : files_) {
            if (file.owner)
                merge(works[*file.owner], std::move(file.work));
        }
        for (auto& entry : files_) {
            MarkedFile& file = entry.second;
            if (file.owner)
                continue;
            std::vector<int> vacant = file.byGame;
            std::erase_if(vacant, [&](int variant) { return overlaps(works[variant], file.work); });
            if (vacant.size() == 1 && deal_.games[vacant.front()] == deal_.games[file.byGame.front()])
                merge(works[vacant.front()], std::move(file.work));
            else
                works.push_back(std::move(file.work));
        }
        std::erase_if(works, [](const MarkedWork& work) { return !work.isListed && work.files.isEmpty(); });
        for (MarkedWork& work : works)
            work.student = work.student.isEmpty() ? authorOf(work.files.front()) : work.student;
        std::stable_partition(works.begin(), works.end(), std::mem_fn(&MarkedWork::isListed));
        return works;
    }

private:
    void findOwner(MarkedFile& file, const QString& name, const HandedWork& handed)
    {
        QStringList names{QFileInfo(name).completeBaseName()};
        std::vector<Naming> namings{roster_.namedBy(names.front())};
        const Naming page = roster_.namedOnFirstPage(handed.contents());
        for (QString folder = name; !(folder = folder.section(u'/', 0, -2)).isEmpty();) {
            const QString own = folder.section(u'/', -1);
            if (!isMoodleName(own) && !isShared(folder)) {
                const Naming inner = firstNaming(namings);
                const Naming& author = inner.hasPerson ? inner : page;
                const std::vector<int> students = author.hasPerson ? author.students : handed.variantsWorkedOn(deal_);
                if (!students.empty() || inner.hasPerson)
                    note(folder, students.empty() ? std::vector{-1} : students);
            }
            if (isShared(folder))
                continue;
            file.folders << folder;
            names << own;
            namings.push_back(roster_.namedBy(own));
        }
        namings.push_back(page);
        Naming naming = firstNaming(namings);
        // «Козлова» may be a stranger too, if hers is a game of another group.
        const bool mayBeStranger = !naming.isFull && naming.undeclined.empty() &&
                                   handed.variantsWorkedOn(deal_).empty() && handed.markByItself().front().holdsWork();
        if (naming.students.size() > 1 || mayBeStranger)
            naming.students = commonTo(naming.students, handed.variantsWorkedOn(deal_));
        if (naming.students.size() == 1)
            file.owner = naming.students.front();
        if (naming.hasPerson)
            return;
        std::ranges::copy_if(handed.variantsWorkedOn(deal_), std::back_inserter(file.byGame), [&](int variant) {
            return !deal_.student(variant).isEmpty() && roster_.allows(names.join(u'\n'), variant);
        });
    }

    /// One of `students` wrote a work in `folder`; −1 is a stranger.
    void note(const QString& folder, const std::vector<int>& students)
    {
        authors_[folder] = commonTo(authors_.value(folder, students), students);
    }

    [[nodiscard]] bool isShared(const QString& folder) const
    {
        return authors_.contains(folder) && authors_[folder].empty();
    }

    [[nodiscard]] static bool overlaps(const MarkedWork& one, const MarkedWork& other)
    {
        for (std::size_t k = 0; k < one.tasks.size(); ++k) {
            if (one.tasks[k].holdsWork() && other.tasks[k].holdsWork())
                return true;
        }
        return false;
    }

    const Deal& deal_;
    Roster roster_;
    GameIndex games_;
    const Examiner& examiner_;
    const Watch& watch_;
    bool hasList_;
    std::map<QString, MarkedFile> files_;
    QHash<QString, std::vector<int>> authors_; ///< By folder, those who may have written all that is in it
};

} // namespace

Expected<std::vector<MarkedWork>, ReadError> markWorks(const QString& path, const std::optional<Deal>& deal,
                                                       const Examiner& examiner, const Watch& watch)
{
    const Watch inner = watch.silent();
    const Deal none;
    Marker marker(deal ? *deal : none, examiner, inner);
    const WorkVisitor take = std::bind_front(&Marker::take, &marker);
    return forEachWorkFile(path, take, watch)
        .and_then([&] { return forWorkFiles(path, marker.filesToTakeAgain(), take, inner); })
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
