#include "ui/dialogs/report/OutlineTree.h"

#include "core/explain/Notation.h"
#include "core/explain/document/Outline.h"

namespace maximin {

namespace {

constexpr int nameRole = Qt::UserRole;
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

bool isTicked(const QTreeWidgetItem* item)
{
    return item->checkState(0) == Qt::Checked;
}

/// The place of the next ticked section that way, or −1.
int tickedNeighbour(QTreeWidgetItem* section, int direction)
{
    const QTreeWidgetItem* task = section ? section->parent() : nullptr;
    for (int place = task ? task->indexOfChild(section) + direction : -1; place >= 0 && place < task->childCount();
         place += direction) {
        if (isTicked(task->child(place)))
            return place;
    }
    return -1;
}

} // namespace

OutlineTree::OutlineTree(const Voice& voice, Project& project, QWidget* parent) : QTreeWidget(parent), project_(project)
{
    setObjectName("outline");
    setAccessibleName(tr("Parts of the report"));
    setHeaderHidden(true);
    addTopLevelItem(makeItem(tr("Title page"), titlePagePart, hasPart(project, titlePagePart)));
    addTopLevelItem(makeItem(tr("Table of contents"), contentsPart, hasPart(project, contentsPart)));
    for (const Task& task : project.tasks) {
        QTreeWidgetItem* item = makeItem(titleOf(voice, task.problem).plain(), {}, !task.isLeftOut);
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        const QStringList ticked = askedOf(task);
        for (const Method* section : sectionsOf(task))
            item->addChild(makeItem(section->title(voice).plain(), section->name, ticked.contains(section->name)));
        addTopLevelItem(item);
        // Several open tasks would push each other out of sight.
        item->setExpanded(&task == &project.task());
    }
    setCurrentItem(topLevelItem(0));
    connect(this, &QTreeWidget::itemChanged, this, &OutlineTree::takeTick);
}

int OutlineTree::currentTask() const
{
    QTreeWidgetItem* item = currentItem();
    const int place = item ? indexOfTopLevelItem(item->parent() ? item->parent() : item) - frontPages : -1;
    return place < 0 ? project_.position.task : place;
}

QStringList OutlineTree::anchors() const
{
    QTreeWidgetItem* item = currentItem();
    if (!item || (!item->parent() && indexOfTopLevelItem(item) < frontPages))
        return {};
    const int task = currentTask();
    QStringList found;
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
        topLevelItem(k)->setCheckState(0, hasPart(project_, nameOf(topLevelItem(k))) ? Qt::Checked : Qt::Unchecked);
}

void OutlineTree::takeTick(QTreeWidgetItem* item)
{
    {
        const QSignalBlocker quiet(this);
        setCurrentItem(item);
    }
    if (item->parent()) {
        keepAsked(*item->parent());
    } else if (nameOf(item).isEmpty()) {
        project_.tasks[currentTask()].isLeftOut = !isTicked(item);
    } else {
        project_.report.sections[nameOf(item)] = isTicked(item);
    }
    emit edited();
}

bool OutlineTree::canMoveSection(int direction) const
{
    return tickedNeighbour(currentItem(), direction) >= 0;
}

void OutlineTree::moveSection(int direction)
{
    QTreeWidgetItem* section = currentItem();
    const int place = tickedNeighbour(section, direction);
    if (place < 0)
        return;
    QTreeWidgetItem* task = section->parent();
    {
        const QSignalBlocker quiet(this);
        task->removeChild(section);
        task->insertChild(place, section);
        setCurrentItem(section);
    }
    keepAsked(*task);
    emit edited();
}

void OutlineTree::keepAsked(const QTreeWidgetItem& task)
{
    Task& edited = project_.tasks[currentTask()];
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
