#include "ui/dialogs/report/OutlineTree.h"

#include "core/explain/Notation.h"
#include "core/explain/methods/Asking.h"
#include "core/project/SetWork.h"

namespace maximin {

namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int taskRole = Qt::UserRole + 2;
constexpr int frontPages = 2;

QTreeWidgetItem* makeItem(const QString& title, const QString& name, bool isTicked)
{
    auto* item = new QTreeWidgetItem({title});
    item->setData(0, nameRole, name);
    item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
    return item;
}

QString nameOf(const QTreeWidgetItem* item)
{
    return item->data(0, nameRole).toString();
}

bool isTask(const QTreeWidgetItem* item)
{
    return item->data(0, taskRole).isValid();
}

bool isTicked(const QTreeWidgetItem* item)
{
    return item->checkState(0) == Qt::Checked;
}

/// The place of the next ticked section or note that way, or −1.
int tickedNeighbour(QTreeWidgetItem* section, int direction)
{
    const QTreeWidgetItem* task = section ? section->parent() : nullptr;
    for (int place = task ? task->indexOfChild(section) + direction : -1; place >= 0 && place < task->childCount();
         place += direction) {
        if (isTicked(task->child(place)) || NoteOutline::isNote(task->child(place)))
            return place;
    }
    return -1;
}

} // namespace

OutlineTree::OutlineTree(const Voice& voice, Project& project, QWidget* parent) : NoteOutline(project, parent)
{
    setObjectName("outline");
    setAccessibleName(tr("Parts of the report"));
    addTopLevelItem(makeItem(tr("Title page"), titlePagePart, hasPart(project, titlePagePart)));
    addTopLevelItem(makeItem(tr("Table of contents"), contentsPart, hasPart(project, contentsPart)));
    for (const Task& task : project.tasks) {
        QTreeWidgetItem* item = makeItem(titleOf(voice, task.problem).plain(), {}, !task.isLeftOut);
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        const QStringList ticked = reportedOf(task);
        QList<QTreeWidgetItem*> inapplicable;
        for (const Method* section : sectionsOf(task)) {
            item->addChild(makeItem(section->title(voice).plain(), section->name, ticked.contains(section->name)));
            if (isSetByHand(task))
                item->child(item->childCount() - 1)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            if (!ticked.contains(section->name) && !applies(*section, task, ticked))
                inapplicable << item->child(item->childCount() - 1);
        }
        // The places of notes count every section.
        insertNotes(*item, 0, notesOf(task));
        qDeleteAll(inapplicable);
        item->setData(0, taskRole, topLevelItemCount() - frontPages);
        addTopLevelItem(item);
        // Several open tasks would push each other out of sight.
        item->setExpanded(&task == &project.task());
    }
    addTopLevelItem(new QTreeWidgetItem({tr("Conclusions of the whole work, if written")}));
    insertNotes(*invisibleRootItem(), frontPages, notesOf(project));
    setCurrentItem(topLevelItem(0));
    connect(this, &QTreeWidget::itemChanged, this, &OutlineTree::takeTick);
}

int OutlineTree::currentTask() const
{
    QTreeWidgetItem* item = currentItem();
    item = item && item->parent() ? item->parent() : item;
    return item && isTask(item) ? item->data(0, taskRole).toInt() : project().position.task;
}

QStringList OutlineTree::anchors() const
{
    QTreeWidgetItem* item = currentItem();
    if (!item || (!item->parent() && indexOfTopLevelItem(item) < frontPages))
        return {};
    const int task = currentTask();
    QStringList found;
    if (isNote(item)) {
        const QTreeWidgetItem* parent = item->parent() ? item->parent() : invisibleRootItem();
        int index = 0;
        for (int place = 0; parent->child(place) != item; ++place)
            index += isNote(parent->child(place)) ? 1 : 0;
        found << anchorOfNote(item->parent() ? task : -1, index);
    }
    if (!item->parent() && !isTask(item))
        return isNote(item) ? found : QStringList{anchorOf(project().taskCount())};
    if (const QTreeWidgetItem* parent = item->parent()) {
        // A section with no heading of its own stands under an earlier one.
        for (int place = parent->indexOfChild(item); place >= 0; --place)
            found << anchorOf(task, nameOf(parent->child(place)));
    }
    return found << anchorOf(task) << anchorOf(task, "statement");
}

void OutlineTree::showFrontPages()
{
    const QSignalBlocker quiet(this);
    for (int k = 0; k < frontPages; ++k)
        topLevelItem(k)->setCheckState(0, hasPart(project(), nameOf(topLevelItem(k))) ? Qt::Checked : Qt::Unchecked);
}

void OutlineTree::takeTick(QTreeWidgetItem* item)
{
    {
        const QSignalBlocker quiet(this);
        setCurrentItem(item);
    }
    if (item->parent()) {
        keepAsked(*item->parent());
        keepNotes();
    } else if (nameOf(item).isEmpty()) {
        project().tasks[currentTask()].isLeftOut = !isTicked(item);
    } else {
        project().report.sections[nameOf(item)] = isTicked(item);
    }
    emit edited();
}

bool OutlineTree::canMoveSection(int direction) const
{
    QTreeWidgetItem* item = currentItem();
    if (!isNote(item))
        return tickedNeighbour(item, direction) >= 0 && !isSetByHand(project().tasks[currentTask()]);
    const int place = indexOfTopLevelItem(item) + direction;
    return item->parent() || (place >= frontPages && place < topLevelItemCount());
}

void OutlineTree::moveSection(int direction)
{
    if (!canMoveSection(direction))
        return;
    QTreeWidgetItem* item = currentItem();
    QTreeWidgetItem* task = item->parent();
    const int next = indexOfTopLevelItem(item) + direction;
    if (const int place = tickedNeighbour(item, direction); place >= 0)
        put(item, task, place);
    else if (task)
        put(item, invisibleRootItem(), indexOfTopLevelItem(task) + (direction > 0 ? 1 : 0));
    else if (QTreeWidgetItem* other = topLevelItem(next); isTask(other) && other->isExpanded())
        put(item, other, direction > 0 ? 0 : other->childCount());
    else
        put(item, invisibleRootItem(), next);
    if (!isNote(item))
        keepAsked(*task);
    emit edited();
}

void OutlineTree::insertNotes(QTreeWidgetItem& parent, int first, const PlacedNotes& notes) const
{
    for (const auto& [place, note] : notes)
        parent.insertChild(first++ + place, withNote(new QTreeWidgetItem, note));
}

QString OutlineTree::labelOfNote(const QString& firstWords) const
{
    return tr("Note: %1").arg(firstWords);
}

void OutlineTree::putAfter(QTreeWidgetItem* note, QTreeWidgetItem* before)
{
    QTreeWidgetItem* parent = before->parent() ? before->parent() : invisibleRootItem();
    put(note, parent, std::max(parent->indexOfChild(before) + 1, before->parent() ? 0 : frontPages));
}

void OutlineTree::keepNotes()
{
    const auto notesUnder = [](const QTreeWidgetItem& parent, const auto& placeAfter) {
        Notes notes;
        QString after;
        for (int k = 0; k < parent.childCount(); ++k) {
            const QTreeWidgetItem* item = parent.child(k);
            if (isNote(item))
                notes.emplace_back(noteIn(item)).after = after;
            else
                after = placeAfter(item, after);
        }
        return notes;
    };
    // Sections that are not ticked have no lasting order.
    const auto afterSection = [](const QTreeWidgetItem* item, const QString& last) {
        return isTicked(item) ? nameOf(item) : last;
    };
    const auto afterPart = [&](const QTreeWidgetItem* item, const QString&) {
        if (!isTask(item))
            return QString(nameOf(item).isEmpty() ? Note::afterConclusion : "");
        const int number = item->data(0, taskRole).toInt() + 1;
        return number == project().taskCount() ? QString(Note::afterTasks) : QString::number(number);
    };
    project().report.notes = notesUnder(*invisibleRootItem(), afterPart);
    for (int k = 0; k < topLevelItemCount(); ++k) {
        if (const QTreeWidgetItem* item = topLevelItem(k); isTask(item))
            project().tasks[item->data(0, taskRole).toInt()].notes = notesUnder(*item, afterSection);
    }
}

void OutlineTree::keepAsked(const QTreeWidgetItem& task)
{
    Task& edited = project().tasks[currentTask()];
    QStringList asked;
    for (int k = 0; k < task.childCount(); ++k) {
        if (isTicked(task.child(k)))
            asked << nameOf(task.child(k));
    }
    // A game that is built from a rule later on gets its working.
    if (!edited.rule)
        asked.insert(asked.indexOf("statement") + 1, "rule");
    edited.asked = asked;
}

} // namespace maximin
