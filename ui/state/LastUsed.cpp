#include "ui/state/LastUsed.h"

#include "core/project/ProjectEdits.h"
#include "core/project/file/ProjectFile.h"

#include <QJsonDocument>
#include <QSettings>

namespace maximin {

namespace {

constexpr auto key = "lastUsed";

/// Settings from before format 2 hold the title page's fields by name, and that page as the first section.
Project fromOlderSettings(const QSettings& store)
{
    Project project;
    for (const QString field : {"institution", "course", "group", "variant", "student", "instructor"}) {
        if (const QString text = store.value("report/" + field).toString().simplified(); !text.isEmpty())
            project.titlePage[field] = text;
    }
    if (!store.value("report/section0", true).toBool())
        project.report.sections["title-page"] = false;
    return project;
}

} // namespace

Project lastUsed(const QSettings& store)
{
    Project usual = store.contains(key) ? readProject(store.value(key).toString().toUtf8()).value_or(Project())
                                        : fromOlderSettings(store);
    for (const char* field : fieldsOfOneWork)
        usual.titlePage.remove(field);
    return usual;
}

Project withLastUsed(Project project, const QSettings& store)
{
    const Project usual = lastUsed(store);
    if (project.titlePage.isEmpty())
        project.titlePage = usual.titlePage;
    if (project.report.sections.isEmpty())
        project.report.sections = usual.report.sections;
    return project;
}

void rememberLastUsed(QSettings& store, const Project& before, const Project& after)
{
    if (before.conventions == after.conventions && before.titlePage == after.titlePage &&
        before.report.sections == after.report.sections)
        return;
    // What comes and goes with the tasks of an example is not the user's choice.
    if (before.tasks.front().id != after.tasks.front().id)
        return;
    Project usual = lastUsed(store);
    if (before.conventions != after.conventions)
        usual.conventions = after.conventions;
    if (before.titlePage != after.titlePage)
        usual.titlePage = after.titlePage;
    if (before.report.sections != after.report.sections)
        usual.report.sections = after.report.sections;
    store.setValue(key, QString(QJsonDocument(projectToJson(usual)).toJson(QJsonDocument::Compact)));
}

} // namespace maximin
