#include "app/cli/Arguments.h"
#include "app/cli/Handouts.h"
#include "app/cli/Json.h"
#include "app/cli/Output.h"
#include "app/cli/Saving.h"

#include "core/explain/messages/Messages.h"
#include "core/explain/variants/Key.h"
#include "core/explain/variants/TaskSheet.h"
#include <QDir>

namespace maximin {

namespace {

QJsonObject gameToJson(const Problem& problem)
{
    QJsonObject game{{"title", QString::fromStdString(problem.title)},
                     {"kind", gameKindWords.all()[static_cast<int>(problem.kind())]},
                     {"matrix", matrixToJson(problem.game())}};
    if (problem.kind() == GameKind::Bimatrix)
        game["b"] = matrixToJson(problem.payoffsOfB().game());
    if (problem.kind() == GameKind::Nature && !problem.nature.probabilities.empty())
        game["probabilities"] = toJson(problem.nature.probabilities);
    return game;
}

QString placeInWords(const Voice& voice, const Place& place)
{
    const QString words = describePlace(voice, place);
    return words.isEmpty() ? voice.say("Line %1", QString::number(place.line)).plain() : words;
}

ExitStatus runGames(const Call& call)
{
    const Format& format = documentFormat(call);
    ImportedGame found = loadListing(call);
    std::vector<Problem> games;
    for (Task& task : found.project.tasks)
        games.push_back(std::move(task.problem));
    QJsonArray passedOver;
    Blocks passedOverInWords;
    for (const Candidate& candidate : found.candidates) {
        if (candidate.task)
            continue;
        const QString place = placeInWords(call.voice, candidate.place);
        const QString reason = describePassedOver(call.voice, candidate);
        if (passedOver.isEmpty())
            passedOverInWords.emplace_back(Heading{call.voice.say("Passed over")});
        passedOver.append(QJsonObject{{"place", place}, {"reason", reason}});
        passedOverInWords.emplace_back(
            Paragraph{Text(reason.startsWith(place + u':') ? reason : place + ". " + reason)});
    }

    const bool workings = call.parser.isSet("workings");
    Deal dealt = dealOf(games);
    dealt.assignment.workings = workings;
    dealt.assignment.format = format.extension;
    const bool saves = call.parser.isSet("output");
    if (saves && !games.empty())
        saveHandouts(call, {call.voice, dealt, HandoutFiles::Set::GamesAndKey});
    if (call.json) {
        QJsonArray list;
        for (const Problem& problem : games)
            list.append(gameToJson(problem));
        printJson(call.voice, {{"games", list}, {"passed_over", passedOver}});
    } else if (!saves || !passedOver.isEmpty()) {
        Report report = saves || games.empty() ? Report{call.voice}
                        : workings ? variantKey(call.voice, dealt, KeyDetail::Workings, Progress(call.voice).watch())
                                   : gameList(call.voice, games);
        report.blocks += passedOverInWords;
        printReport(report);
    }
    if (games.empty())
        throw Refusal{ExitStatus::BadInput, call.file + ":1:1: " + call.voice.say("No game was found.").plain()};
    return ExitStatus::Done;
}

} // namespace

Command gamesCommand(const Voice& voice)
{
    return {"games",
            voice.say("List the games of a document or a workbook, or write a key to them."),
            {{{"workings"}, "", voice.say("Put the full workings in the key.")},
             {{"documents"},
              extensionsFor(Format::Holds::Report).join(u'|'),
              voice.say("The format of the key; pdf by default.")},
             {{"o", "output"}, "DIR", voice.say("Write the games and the key into this folder.")}},
            runGames,
            Command::Operand::File,
            true};
}

} // namespace maximin
