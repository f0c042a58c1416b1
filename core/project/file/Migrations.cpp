#include "core/project/file/Migrations.h"

#include "core/project/file/Fields.h"

namespace maximin {

namespace {

/// Format 1 ignored unknown keys, so they must not gain a meaning now.
QJsonObject picked(const QJsonObject& from, const QStringList& keys)
{
    QJsonObject part;
    for (const QString& key : keys)
        part.insert(key, from.value(key));
    return part;
}

} // namespace

QJsonObject fromFormat1(const QJsonObject& old)
{
    QJsonObject task = picked(old, {"payoffs", "title", "statement", "row_player", "column_player", "row_names",
                                    "column_names", "layout", "example", "program", "conclusions"});
    const QJsonObject iterations = Fields(old["method"], "method").object();
    QJsonObject experiment = Fields(old["experiment"], "experiment").object();
    // A seed's draws were made with the direct solution.
    experiment["solution"] = experiment.contains("seed") ? "direct" : "shortest";
    task["iterations"] = iterations;
    task["experiments"] = QJsonArray{experiment};
    task["position"] = picked(old, {"steps", "current_step"});
    QJsonObject conventions = picked(iterations, {"scheme", "start", "ties"});
    conventions.insert("layout", old["layout"]);
    return {{"format", 2}, {"conventions", conventions}, {"tasks", QJsonArray{task}}};
}

} // namespace maximin
