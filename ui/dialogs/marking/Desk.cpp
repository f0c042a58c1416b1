#include "ui/dialogs/marking/Desk.h"

#include "core/explain/marking/GradeSheet.h"
#include "core/explain/marking/HandMarking.h"
#include "core/explain/messages/Messages.h"
#include "core/explain/variants/TaskSheet.h"
#include "core/grading/marking/Marking.h"

#include <QDir>

namespace maximin {

namespace {

struct MarkedClass {
    std::optional<Deal> deal;
    std::vector<MarkedWork> works;
};

Expected<MarkedClass, QString> markClass(const Voice& voice, const Project& project, const QString& path,
                                         const Watch& watch)
{
    MarkedClass marked;
    if (project.assignment.isSet()) {
        auto games = deal(project.assignment, project.conventions, watch.silent());
        if (!games)
            return failure(describeShortfall(voice, games.error()).plain());
        marked.deal = std::move(*games);
    }
    auto works = markWorks(path, marked.deal, examinerIn(voice), watch);
    if (!works)
        return failure(QString(QFileInfo(path).fileName() + ": " + describe(voice, works.error())));
    marked.works = std::move(*works);
    return marked;
}

QString deskEditLabel()
{
    return Desk::tr("change the marks");
}

void setOrRemove(QMap<QString, QString>& texts, const QString& key, const QString& text)
{
    if (text.isEmpty())
        texts.remove(key);
    else
        texts[key] = text;
}

} // namespace

Desk::Desk(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace)
{
    connect(&workspace.document, &Document::changed, this, &Desk::follow);
}

void Desk::mark(const QString& path)
{
    owners_ = assignment().record.owners;
    marking_.start([voice = workspace_.voice(), project = workspace_.document.project(),
                    path](const Watch& watch) { return markClass(voice, project, path, watch); },
                   [this, path](Expected<MarkedClass, QString> result) {
                       if (!result)
                           return emit failed(result.error());
                       const bool isAnother =
                           std::exchange(path_, QDir(path).absolutePath()) != QDir(path).absolutePath();
                       deal_ = std::move(result->deal);
                       unruled_ = std::move(result->works);
                       applyRulings();
                       emit marked();
                       if (isAnother && deal_)
                           edit([this](Assignment& edited) { edited.record.worksPath = path_; });
                   });
}

std::vector<Desk::Seat> Desk::unseen() const
{
    std::vector<Seat> seats;
    for (int work = 0; work < std::ssize(works_); ++work) {
        // A file that is nobody's gets no mark until it is given to a student.
        if (!works_[work].variant && deal_)
            continue;
        for (int task = 0; task < std::ssize(works_[work].tasks); ++task) {
            for (int item = 0; item < std::ssize(works_[work].tasks[task].items); ++item) {
                if (itemAt({work, task, item}).status == Item::Status::Unseen)
                    seats.push_back({work, task, item});
            }
        }
    }
    return seats;
}

void Desk::rule(const Seat& seat, Item::Status status)
{
    const Item& item = itemAt(seat);
    const QString word = item.isByInstructor && item.status == status ? QString() : nameOf(status);
    edit([&](Assignment& edited) {
        setOrRemove(edited.record.rulings, works_[seat.work].keyOf(seat.task, item), word);
    });
}

void Desk::weigh(const Seat& seat, int weight)
{
    edit([&](Assignment& edited) {
        setOrRemove(edited.tasks[seat.task].weights, itemAt(seat).expected.name,
                    weight == 1 ? QString() : QString::number(weight));
    });
}

void Desk::setMark(int work, const QString& mark)
{
    const QString own = mark == markOf(works_[work], {}) ? QString() : mark;
    edit([&](Assignment& edited) { setOrRemove(edited.record.marks, works_[work].key(), own); });
}

void Desk::setComment(const QString& workKey, const QString& comment)
{
    edit([&](Assignment& edited) { setOrRemove(edited.record.comments, workKey, comment); });
}

void Desk::give(const QString& file, std::optional<int> variant)
{
    edit([&](Assignment& edited) { edited.record.owners[file] = QString::number(variant ? *variant + 1 : 0); });
}

bool Desk::canMove(History::Direction direction) const
{
    return workspace_.document.history().label(direction) == deskEditLabel();
}

void Desk::edit(const std::function<void(Assignment&)>& change)
{
    Project edited = workspace_.document.project();
    change(edited.assignment);
    workspace_.document.editProject(deskEditLabel(), std::move(edited));
}

void Desk::follow()
{
    applyRulings();
    emit changed();
    if (!path_.isEmpty() && owners_ != assignment().record.owners)
        mark(path_);
}

void Desk::applyRulings()
{
    works_.resize(unruled_.size());
    std::ranges::transform(unruled_, works_.begin(),
                           [this](const MarkedWork& work) { return withRulings(work, assignment()); });
}

} // namespace maximin
