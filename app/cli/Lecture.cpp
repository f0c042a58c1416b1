#include "app/cli/Command.h"

#include "app/cli/Arguments.h"
#include "app/cli/MethodOptions.h"
#include "app/cli/Output.h"
#include "app/cli/Saving.h"
#include "core/explain/lecture/Lecture.h"
#include "core/export/pdf/Slides.h"
#include <QCommandLineParser>

namespace maximin {

namespace {

ExitStatus runLecture(const Call& call)
{
    const QString path = call.parser.value("output");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        refuseUsage(call.voice.say("Name a PDF file with -o."));
    protectInput(call);
    Project project = loadProject(call);
    for (Task& task : project.tasks) {
        task = taskAsTold(call, task);
        if (call.parser.isSet("methods"))
            task.lecture = askedOf(task) << "answer";
    }
    save(call.voice, path, [&](QIODevice& file, const Watch& watch) {
        if (call.parser.isSet("handout"))
            writeHandout(handoutOf(call.voice, project, watch), file, watch);
        else
            writeSlides(slidesOf(call.voice, project, watch), file, watch);
    });
    return ExitStatus::Done;
}

} // namespace

Command lectureCommand(const Voice& voice)
{
    Options options{{{"handout"}, "", voice.say("Write a few compact pages instead.")},
                    {{"o", "output"}, "OUT", voice.say("The PDF file.")}};
    options.push_back(methodsOption(voice));
    std::ranges::move(kindOptions(voice), std::back_inserter(options));
    return {"lecture",
            voice.say("Write the slides of a lecture on the games, a page for each step."),
            options,
            runLecture,
            Command::Operand::Files,
            true};
}

} // namespace maximin
