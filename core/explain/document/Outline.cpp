#include "core/explain/document/Outline.h"

namespace maximin {

std::vector<const Method*> sectionsOf(const Task& task)
{
    const QStringList asked = askedOf(task);
    std::vector<const Method*> chosen;
    for (const QString& name : asked)
        chosen.push_back(methodNamed(name, task.problem.kind()));
    return withOthersInPlace(chosen, task, [](const Method& method, const Task& of) {
        return method.work ? method.fit(of) : Method::Fit::None;
    });
}

bool hasPart(const Project& project, const QString& part)
{
    const bool isLab =
        project.titlePage.contains("aim") || std::ranges::count(project.tasks, false, &Task::isLeftOut) > 1;
    return project.report.sections.value(part, part == titlePagePart || isLab);
}

QString anchorOf(int task, const QString& section)
{
    return QString::number(task) + u'/' + section;
}

} // namespace maximin
