#include "core/explain/methods/Asking.h"

#include "core/explain/working/ExactWorkings.h"
#include "core/math/PureAnalysis.h"
#include "core/math/methods/InverseMatrix.h"
#include "core/project/TaskEdits.h"

namespace maximin {

namespace {

const UsualAssignment* assignmentNamed(const QString& name)
{
    const auto found = std::ranges::find(usualAssignments(), name, &UsualAssignment::name);
    return found == usualAssignments().end() ? nullptr : &*found;
}

/// As against the parts that any task has.
bool isWayToSolve(const Method* method)
{
    return method && method->kind;
}

/// For the methods that need a game of a certain shape. All but the inverse matrix strike by dominance if they must.
bool hasShapeFor(const QString& method, const Problem& problem, const QStringList& asked)
{
    const Game left =
        problem.isBlank() ? problem.game() : problem.game().restrictedTo(keptByStrikes(problem.game(), asked));
    if (method == "inverse") {
        return left.rows() == left.columns() && left.rows() > 1 && isQuickToRead(left) &&
               (problem.isBlank() || solveByInverse(left).outcome == InverseMethod::Outcome::Solved);
    }
    if (method != "formula")
        return problem.isBlank() || findDrawable(left);
    const Subgame kept = problem.isBlank() ? left.whole() : reduceByDominance(left, Mixtures::Ignore).kept;
    return kept.a.size() == 2 && kept.b.size() == 2 && (problem.isBlank() || !analyzePure(left).hasSaddlePoint());
}

QStringList methodsOfAssignment(const UsualAssignment& assignment, const Task& task)
{
    QStringList names;
    if (assignment.methods.isEmpty()) {
        names = partsOf(*methodNamed(assignment.onScreen, task.problem.kind()), task);
        names.removeAll("play");
    }
    for (const QString& choices : assignment.methods) {
        for (const QString& name : choices.split(u'/')) {
            // The main one stays even if an edit has spoilt it, so that the report says why.
            const Method* method = methodNamed(name, assignment.kind);
            if (method && (name == assignment.main || applies(*method, task, names))) {
                names << name;
                break;
            }
        }
    }
    return names;
}

/// A group runs from its first row in the table of methods to the next group's. Empty for the other rows.
Text groupFrom(const Voice& voice, const QString& method)
{
    const std::pair<const char*, Text> groups[] = {
        {"bounds", voice.say("Bounds and simplification")}, {"formula", voice.say("Exact methods")},
        {"iterations", voice.say("Play and experiments")},  {"wald", voice.say("Criteria")},
        {"information", voice.say("In conclusion")},        {"own-dominance", voice.say("Pure strategies")},
        {"security", voice.say("Mixed strategies")}};
    const auto* found = std::ranges::find_if(groups, [&](const auto& group) { return method == group.first; });
    return found == std::end(groups) ? Text() : found->second;
}

} // namespace

const std::vector<UsualAssignment>& usualAssignments()
{
    // clang-format off
    static const std::vector<UsualAssignment> table{
        {.name = "usual-bounds", .title = [](const Voice& voice) { return voice.say("$α$, $β$ and the saddle point"); },
         .main = "bounds", .methods = {"bounds"}, .onScreen = "bounds"},
        {.name = "usual-picture", .title = [](const Voice& voice) { return voice.say("Geometric method"); },
         .main = "graphical", .methods = {"bounds", "graphical"}, .tab = "geometry", .onScreen = "graphical"},
        {.name = "usual-simplex", .title = [](const Voice& voice) { return voice.say("Simplex method"); },
         .main = "simplex", .methods = {"shift", "dominance", "never-best", "graphical", "lp-graphical", "simplex"},
         .onScreen = "reduced-simplex", .hasTextbook = true},
        {.name = "usual-iterations", .title = [](const Voice& voice) { return voice.say("A Brown–Robinson lab"); },
         .main = "iterations", .methods = {"bounds", "dominance", "inverse/exact", "iterations", "charts", "comparison"},
         .tab = "iterations", .hasTextbook = true},
        {.name = "usual-criteria", .kind = GameKind::Nature,
         .title = [](const Voice& voice) { return voice.say("Criteria of a game against nature"); }},
        {.name = "usual-equilibria", .kind = GameKind::Bimatrix,
         .title = [](const Voice& voice) { return voice.say("Equilibria of a bimatrix game"); }},
    };
    // clang-format on
    return table;
}

std::vector<const UsualAssignment*> assignmentsFor(const Task& task)
{
    std::vector<const UsualAssignment*> found;
    for (const UsualAssignment& each : usualAssignments()) {
        if ((task.problem.isZeroSum() || each.kind == task.problem.kind()) &&
            (each.main.isEmpty() || applies(*methodNamed(each.main, each.kind), task, {})))
            found.push_back(&each);
    }
    return found;
}

QStringList withAssignmentsSpelled(const QStringList& names, const Task& task)
{
    QStringList spelled;
    for (const QString& name : names) {
        const UsualAssignment* assignment = assignmentNamed(name);
        spelled << (assignment ? methodsOfAssignment(*assignment, task) : QStringList(name));
    }
    return spelled;
}

bool applies(const Method& method, const Task& task, const QStringList& asked)
{
    const Game& game = task.problem.game();
    if (!method.work || method.fit(task) == Method::Fit::None)
        return false;
    if (QStringList{"formula", "graphical", "lp-graphical", "inverse"}.contains(method.name))
        return hasWrittenWorking(game) && hasShapeFor(method.name, task.problem, asked);
    if (QStringList{"shift", "dominance", "mixed-dominance", "never-best"}.contains(method.name))
        return hasPrintedWorking(game) && (method.name != "shift" || game.leastPayoff() <= 0);
    if (method.name == "bayes" || method.name == "hodges-lehmann")
        return !task.problem.nature.probabilities.empty();
    return method.answersAnyGame || method.isWrittenOut(game);
}

std::vector<MethodGroup> methodGroups(const Voice& voice, const Task& task)
{
    const QStringList asked = askedOf(task);
    std::vector<MethodGroup> groups;
    for (const Method* method : methodsOf(task.problem.kind())) {
        if (Text title = groupFrom(voice, method->name); !title.isEmpty())
            groups.push_back({std::move(title)});
        if (!groups.empty() && isWayToSolve(method) && (asked.contains(method->name) || applies(*method, task, asked)))
            groups.back().methods.push_back(method);
    }
    std::erase_if(groups, [](const MethodGroup& group) { return group.methods.empty(); });
    return groups;
}

Text askedInBrief(const Voice& voice, const Task& task)
{
    constexpr int mostNamed = 3;
    const GameKind kind = task.problem.kind();
    if (!task.asked && kind != GameKind::ZeroSum && !methodOnScreen(task).work)
        return std::ranges::find(usualAssignments(), kind, &UsualAssignment::kind)->title(voice);
    const QStringList names = task.asked ? *task.asked : askedOf(task);
    std::vector<Text> titles;
    for (const QString& name : names) {
        const bool goesWithTable = names.contains("iterations") && (name == "charts" || name == "comparison");
        if (const UsualAssignment* assignment = assignmentNamed(name))
            titles.push_back(assignment->title(voice));
        else if (const Method* method = methodNamed(name, kind); isWayToSolve(method) && !goesWithTable)
            titles.push_back(method->title(voice));
    }
    if (const auto more = std::ssize(titles) - mostNamed; more > 1) {
        titles.resize(mostNamed);
        titles.push_back(voice.say("and %1 more", voice.count(more)));
    }
    return titles.empty() ? voice.say("No method is chosen") : Text::joined(titles, " · ");
}

Task askingOnly(Task task, const QStringList& names)
{
    QStringList asked = task.asked.value_or(withTaskParts({}));
    const auto isReplaced = [&](const QString& name) {
        return assignmentNamed(name) || isWayToSolve(methodNamed(name, task.problem.kind()));
    };
    const auto isPlace = [&](const QString& name) { return isReplaced(name) || name == "conclusions"; };
    const qsizetype place = std::ranges::find_if(asked, isPlace) - asked.begin();
    asked.removeIf(isReplaced);
    task.asked = asked.first(place) + names + asked.sliced(place);
    return task;
}

Task askingFor(Task task, const UsualAssignment& assignment)
{
    std::optional<QStringList> asked = askingOnly(task, {assignment.name}).asked;
    task = withKind(std::move(task), assignment.kind);
    task.asked = std::move(asked);
    task.method = assignment.onScreen;
    return task;
}

Task withMethodAsked(Task task, const QString& name, bool isAsked)
{
    QStringList asked = task.asked ? askedOf(task) : withTaskParts(askedOf(task));
    if (!isAsked) {
        asked.removeAll(name);
    } else if (!asked.contains(name)) {
        qsizetype place = 0;
        for (const Method* earlier : methodsOf(task.problem.kind())) {
            if (earlier->name == name)
                break;
            place = std::max(place, asked.indexOf(earlier->name) + 1);
        }
        asked.insert(place, name);
    }
    task.asked = asked;
    return task;
}

} // namespace maximin
