#include "app/cli/MethodOptions.h"

#include "app/cli/Arguments.h"
#include "core/explain/methods/Methods.h"

namespace maximin {

namespace {

QStringList askableNames(GameKind kind)
{
    QStringList names;
    for (const Method* method : methodsOf(kind)) {
        if (method->kind || method->work)
            names << method->name;
    }
    return names;
}

} // namespace

Option methodsOption(const Voice& voice)
{
    return {{"methods"},
            "NAME,…",
            voice.say("What is asked, in the order wanted: %1.", askableNames(GameKind::ZeroSum).join(", "))};
}

std::optional<QStringList> methodsAsTold(const Call& call, GameKind kind)
{
    if (!call.parser.isSet("methods"))
        return std::nullopt;
    QStringList names;
    for (const QString& typed : call.parser.value("methods").split(u',')) {
        names << typed.trimmed();
        if (!askableNames(kind).contains(names.back()))
            refuseUsage(call.voice.say("%1 takes one of %2, not “%3”.", QString("--methods"),
                                       askableNames(kind).join(", "), names.back()));
    }
    names.removeDuplicates();
    return names;
}

Task taskAsTold(const Call& call, Task task)
{
    task = kindAsTold(call, std::move(task));
    if (auto names = methodsAsTold(call, task.problem.kind())) {
        if (const qsizetype table = names->indexOf("iterations"); table >= 0)
            names->insert(table + 1, "charts");
        task.asked = withTaskParts(*names);
    }
    return task;
}

} // namespace maximin
