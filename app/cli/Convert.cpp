#include "app/cli/Arguments.h"
#include "app/cli/MethodOptions.h"
#include "app/cli/Output.h"
#include "app/cli/Saving.h"
#include "core/games/write/GameFormats.h"

#include <QFileInfo>

namespace maximin {

namespace {

QString gameExtensions()
{
    QStringList extensions;
    for (const GameFormat& format : gameFormats())
        extensions << format.extension;
    return extensions.join(", ");
}

ExitStatus runConvert(const Call& call)
{
    const Voice& voice = call.voice;
    const QString path = call.parser.value("output");
    const QFileInfo output(path);
    const GameFormat* format = gameFormatByExtension(output.suffix());
    if (!format)
        refuseUsage(voice.say("After -o, name a file with one of these extensions: %1.", gameExtensions()));
    protectInput(call);
    Call reading = call;
    reading.takesAnyKind = format->extension != "lp";
    Project project = format->extension == "maximin" ? loadProject(reading) : loadOneTask(reading);
    for (Task& task : project.tasks)
        task = taskAsTold(call, task);
    save(voice, path, [&](QIODevice& device, const Watch& watch) { format->write(project, device, watch); });
    return ExitStatus::Done;
}

} // namespace

Command convertCommand(const Voice& voice)
{
    Options options{{{"o", "output"}, "OUT", voice.say("The file to write: %1.", gameExtensions())}};
    options.push_back(methodsOption(voice));
    std::ranges::move(kindOptions(voice), std::back_inserter(options));
    return {"convert",
            voice.say("Save the game in another format, or save its linear program. Several files make one project."),
            options, runConvert, Command::Operand::Files};
}

} // namespace maximin
