#include "app/cli/Program.h"

#include "app/cli/Arguments.h"
#include "app/cli/Help.h"
#include "app/cli/Output.h"

#include <algorithm>

namespace maximin {

namespace {

std::vector<Command> allCommands(const Voice& voice)
{
    return {solveCommand(voice),    iterateCommand(voice),  evaluateCommand(voice), fromLpCommand(voice),
            simulateCommand(voice), convertCommand(voice),  exampleCommand(voice),  buildCommand(voice),
            reportCommand(voice),   lectureCommand(voice),  decideCommand(voice),   equilibriaCommand(voice),
            checkCommand(voice),    variantsCommand(voice), gamesCommand(voice),    markCommand(voice)};
}

Options commonOptions(const Voice& voice)
{
    return {
        {{"format"}, "text|json", voice.say("Readable tables, or one JSON object.")},
        {{"lang"}, "ru|en", voice.say("The language; by default, that of the locale.")},
        {{"size-line"}, "yes|no", voice.say("Whether the first line holds the size of the game.")},
        {{"margins"}, "yes|no", voice.say("Whether unnamed last minima and maxima are margins.")},
        {{"task"}, "K", voice.say("Which task of a project to take, if it has several.")},
        {{"fractions"}, "", voice.say("Write fractions in place of rounded decimals.")},
        {{"places"}, "N", voice.say("How many decimal places to write; 3 by default.")},
        {{"h", "help"}, "", voice.say("Show this help.")},
        {{"version"}, "", voice.say("Show the version.")},
    };
}

/// Options that several commands share are added once.
void addOptions(QCommandLineParser& parser, const Options& options, QStringList& known)
{
    for (const Option& option : options) {
        if (!known.contains(option.names.last()))
            parser.addOption({option.names, {}, option.value});
        known << option.names;
    }
}

/// Parses with the options of all commands, since the command's name may stand after any of them.
bool parse(QCommandLineParser& parser, const QStringList& arguments)
{
    const Voice anyVoice;
    QStringList known;
    addOptions(parser, commonOptions(anyVoice), known);
    for (const Command& command : allCommands(anyVoice))
        addOptions(parser, command.options, known);
    return parser.parse(arguments);
}

[[noreturn]] void refuseSyntax(const Voice& voice, const QCommandLineParser& parser)
{
    if (!parser.unknownOptionNames().isEmpty())
        refuseUsage(voice.say("There is no option %1.", dashed(parser.unknownOptionNames().constFirst())));
    refuseUsage(voice.say("An option lacks its value, or has one that it does not take."));
}

void checkOptions(const Voice& voice, const QCommandLineParser& parser, const Command& command)
{
    QStringList allowed;
    for (const Options& options : {commonOptions(voice), command.options}) {
        for (const Option& option : options)
            allowed << option.names;
    }
    for (const QString& name : parser.optionNames()) {
        if (!allowed.contains(name))
            refuseUsage(voice.say("The command %1 does not take %2.", command.name, dashed(name)));
    }
}

Call readCall(const Voice& voice, const QCommandLineParser& parser, const Command& command)
{
    const Command::Operand operand = command.operand;
    const QStringList words = parser.positionalArguments();
    const bool takesFiles = operand == Command::Operand::File || operand == Command::Operand::Files;
    if (!takesFiles && words.size() > (operand == Command::Operand::None ? 1 : 2))
        refuseUsage(voice.say("The command %1 does not take %2.", words.first(), words.last()));
    if (takesFiles && (words.size() < 2 || (words.size() > 2 && operand == Command::Operand::File)))
        refuseUsage(voice.say("Name one file with a game, or - for standard input."));
    Call call{voice, parser, words.value(1), words.mid(1)};
    call.takesAnyKind = command.takesAnyKind;
    call.json = choiceOption(call, "format", {"text", "json"}) == 1;
    if (call.json && QStringList{"build", "convert", "report", "lecture"}.contains(command.name))
        refuseUsage(voice.say("The command %1 does not take %2.", command.name, QString("--format json")));
    const auto language = choiceOption(call, "lang", {"en", "ru"});
    NumberStyle style{parser.isSet("fractions")};
    style.places = static_cast<int>(wholeOption(call, "places", 0, NumberStyle::mostPlaces).value_or(style.places));
    call.voice = Voice(language ? static_cast<Language>(*language) : voice.language(), style);
    return call;
}

ExitStatus dispatch(const Voice& voice, const QCommandLineParser& parser)
{
    const std::vector<Command> commands = allCommands(voice);
    const QString name = parser.positionalArguments().value(0);
    const auto command = std::ranges::find(commands, name, &Command::name);
    const bool found = command != commands.end();
    if (parser.isSet("help") || parser.isSet("version")) {
        printText(voice, parser.isSet("help")
                             ? helpText(voice, found ? std::vector{*command} : commands, commonOptions(voice))
                             : "maximin-cli " MAXIMIN_VERSION "\n");
        return ExitStatus::Done;
    }
    if (!found)
        refuseUsage(name.isEmpty() ? voice.say("Name a command.") : voice.say("There is no command “%1”.", name));
    checkOptions(voice, parser, *command);
    return command->run(readCall(voice, parser, *command));
}

} // namespace

ExitStatus runProgram(const QStringList& arguments)
{
    QCommandLineParser parser;
    const bool parsed = parse(parser, arguments);
    const Voice voice(languageByCode(parser.value("lang")).value_or(systemLanguage()));
    try {
        if (!parsed)
            refuseSyntax(voice, parser);
        return dispatch(voice, parser);
    } catch (const Refusal& refusal) {
        if (refusal.status == ExitStatus::WrongUsage)
            printNotice("maximin-cli: " + refusal.message + u'\n' + voice.say("See maximin-cli --help.").plain());
        else
            printNotice(refusal.message);
        return refusal.status;
    }
}

} // namespace maximin
