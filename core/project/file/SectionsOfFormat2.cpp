#include "core/project/file/SectionsOfFormat2.h"

#include "core/math/PureAnalysis.h"
#include "core/math/methods/ShortestWay.h"
#include "core/project/file/Fields.h"

namespace maximin {

// The names and rules here are those of a released format, and must not follow the table of methods.

namespace {

QStringList namesIn(const char* names)
{
    return QString(names).split(u' ', Qt::SkipEmptyParts);
}

QStringList sectionsOfKind(GameKind kind)
{
    if (kind == GameKind::Nature)
        return namesIn(
            "statement matrix wald maximax hurwicz hurwicz-lines laplace bayes regrets savage information summary conclusions");
    if (kind == GameKind::Bimatrix)
        return namesIn(
            "statement matrix own-dominance pure-equilibria pareto security zigzags equilibria play conclusions");
    return namesIn(
        "statement rule matrix bounds dominance mixed-dominance never-best exact formula graphical lp lp-graphical "
        "simplex inverse all-optima evaluate from-lp iterations charts frequencies triangle "
        "frequencies-on-lines comparison experiment conclusions");
}

QStringList sectionsOfMethod(const QString& method)
{
    static const QMap<QString, const char*> several{{"dominance", "dominance exact"},
                                                    {"mixed-dominance", "mixed-dominance exact"},
                                                    {"never-best", "dominance never-best exact"},
                                                    {"reduced-simplex", "dominance simplex"},
                                                    {"evaluate", "dominance exact evaluate"},
                                                    {"from-lp", "dominance exact from-lp"}};
    return several.contains(method) ? namesIn(several[method]) : QStringList(method);
}

/// Whether a picture solves what the striking `sections` leave of the game.
bool endsInPicture(const Game& game, const QStringList& sections)
{
    if (!sections.contains("exact") || !hasPrintedWorking(game) || analyzePure(game).hasSaddlePoint())
        return false;
    Subgame kept =
        reduceByDominance(game, sections.contains("mixed-dominance") ? Mixtures::Try : Mixtures::Ignore).kept;
    if (sections.contains("never-best"))
        kept = keepBestReplies(game, kept).reduction.kept;
    return simplestMethodFor(game.restrictedTo(kept)) == SimplestMethod::Geometry;
}

QStringList usualOfZeroSum(const QJsonObject& old, const Task& task)
{
    const Game& game = task.problem.game();
    QStringList usual = namesIn("statement rule matrix bounds conclusions") + sectionsOfMethod(task.method);
    if (task.method == "exact" && !(hasPrintedWorking(game) && isSolvedUnreduced(game)))
        usual << "dominance";
    const bool hasSeenPicture = old["position"]["seen_geometry"].toBool();
    const bool isDrawn = hasSeenPicture && hasPrintedWorking(game) && findDrawable(game);
    if (isDrawn || endsInPicture(game, usual))
        usual << "graphical";
    if (hasSeenPicture && (task.position.picture == PictureKind::Triangle || !isDrawn))
        usual << "triangle";
    if (task.experiment().hasOwnMixtures())
        usual << "evaluate";
    if (task.position.steps > 0)
        usual << namesIn("iterations charts comparison");
    if (old["position"]["seen_experiment"].toBool() || task.experiments != Task().experiments ||
        old["experiments"][0]["solution"] == "direct")
        usual << "experiment";
    return usual;
}

QStringList usualOfOthers(const Task& task)
{
    QStringList usual = sectionsOfKind(task.problem.kind());
    if (task.problem.nature.probabilities.empty())
        usual.removeAll("bayes");
    if (task.position.steps == 0)
        usual.removeAll("play");
    return usual;
}

/// The shortest way now strikes and draws by itself, so one that had these unticked becomes the method that does
/// neither.
void keepUnticked(const Game& game, QStringList& sections)
{
    if (!sections.contains("exact") || !hasPrintedWorking(game))
        return;
    const bool strikes =
        sections.contains("dominance") || sections.contains("mixed-dominance") || sections.contains("never-best");
    if ((!strikes && !isSolvedUnreduced(game)) || (!sections.contains("graphical") && endsInPicture(game, sections)))
        sections[sections.indexOf("exact")] = "simplest";
}

QStringList partsOfLecture(const Task& task)
{
    QStringList parts;
    for (const QString& part : task.lecture) {
        if (part == "working")
            parts << sectionsOfMethod(task.method == "graphical" ? "exact" : task.method);
        else
            parts << (part == "geometry" ? "graphical" : part == "comparison" ? "speed" : part);
    }
    parts.removeDuplicates();
    return parts;
}

} // namespace

void takeSectionsOfFormat2(const QJsonObject& old, const QMap<QString, bool>& common, Task& task)
{
    QStringList order;
    QMap<QString, bool> ticks;
    Fields outline(old["outline"], "outline");
    outline.texts("order", order);
    outline.map("ticks", ticks);
    outline.flag("left_out", task.isLeftOut);

    const QStringList known = sectionsOfKind(task.problem.kind());
    const QStringList usual = task.problem.isZeroSum() ? usualOfZeroSum(old, task) : usualOfOthers(task);
    QStringList sections = order + known;
    sections.removeDuplicates();
    sections.removeIf([&](const QString& name) {
        return !known.contains(name) || !ticks.value(name, common.value(name, usual.contains(name)));
    });
    keepUnticked(task.problem.game(), sections);
    task.asked = sections;
    task.lecture = partsOfLecture(task);
}

} // namespace maximin
