#include "app/cli/Arguments.h"
#include "app/cli/IterationOptions.h"
#include "app/cli/MethodOptions.h"
#include "app/cli/Output.h"
#include "app/cli/Saving.h"
#include "core/explain/document/FullReport.h"

#include "app/cli/StyleOptions.h"

namespace maximin {

namespace {

/// --steps and --epsilon ask for what steps played in the window bring into a report.
void askForPlay(Task& task)
{
    QStringList asked = askedOf(task);
    if (asked.contains("iterations"))
        return;
    const QStringList unplayed = askedOf({task.problem});
    for (const QString& name : askedOf({.problem = task.problem, .position = task.position})) {
        if (!unplayed.contains(name) && !asked.contains(name))
            asked.insert(asked.size() - (asked.endsWith("conclusions") ? 1 : 0), name);
    }
    task.asked = asked;
}

ExitStatus runReport(const Call& call)
{
    const Format* format = outputFormat(call, Format::Holds::Report);
    if (!format)
        refuseUsage(call.voice.say("Name the report’s file with -o."));
    Project project = loadProject(call);
    project.conventions.working = styleAsTold(call, project.conventions.working);
    std::optional<IterationRun> run;
    for (Task& task : project.tasks) {
        task = taskAsTold(call, task);
        task.isLeftOut = task.isLeftOut && project.taskCount() > 1;
        task.layout = keywordOption(call, "layout", layoutWords).value_or(task.layout);
        const bool isTold = call.parser.isSet("steps") || call.parser.isSet("epsilon");
        const bool isPlayed = task.position.steps > 0 || isTold;
        if (task.position.steps == 0)
            task.position.steps = usualReportSteps;
        run = iterateAsTold(call, task);
        if (!isPlayed)
            task.position.steps = 0;
        if (isTold && !call.parser.isSet("methods"))
            askForPlay(task);
        if (call.parser.isSet("last"))
            task.reportRows = lastRows(call, run->length());
    }
    for (const TitleField& field : titleFields(call.voice)) {
        if (call.parser.isSet(field.name))
            project.titlePage[field.name] = call.parser.value(field.name);
    }
    ReportSettings& settings = project.report;
    settings.liveFormulas = (settings.liveFormulas || call.parser.isSet("live")) && format->extension == "xlsx";
    if (call.parser.isSet("lang"))
        settings.language.clear();
    if (call.parser.isSet("fractions") || call.parser.isSet("places")) {
        settings.fractions = false;
        settings.places.reset();
    }
    const Report report = composeReport(voiceFor(settings, call.voice), project, run, Progress(call.voice).watch());
    saveReport(call.voice, report, *format, call.parser.value("output"));
    return ExitStatus::Done;
}

} // namespace

Command reportCommand(const Voice& voice)
{
    Options options = tableOptions(voice);
    options.push_back(
        {{"o", "output"}, "OUT", voice.say("The report’s file: %1.", extensionsFor(Format::Holds::Report).join(", "))});
    options.push_back(methodsOption(voice));
    std::ranges::move(styleOptions(voice), std::back_inserter(options));
    std::ranges::move(kindOptions(voice), std::back_inserter(options));
    for (const TitleField& field : titleFields(voice))
        options.push_back({{field.name}, "TEXT", voice.say("For the title page.")});
    return {"report",
            voice.say("Write one report on all the games, with what each of them asks."),
            options,
            runReport,
            Command::Operand::Files,
            true};
}

} // namespace maximin
