#include "core/explain/document/Outline.h"

#include "core/explain/document/ExactSections.h"
#include "core/explain/geometry/TriangleFigure.h"
#include "core/explain/solution/Methods.h"
#include "core/math/PureAnalysis.h"

namespace maximin {

namespace {

/// Whether both players have a mixture that the student or the problem has set.
bool hasOwnMixtures(const ExperimentSettings& settings)
{
    return std::ranges::all_of(bothPlayers, [&](Player player) {
        return !settings.mixture[player].empty() || settings.sources[player] == MoveSource::Given ||
               settings.sources[player] == MoveSource::Uniform;
    });
}

QStringList usualSections(const Task& task)
{
    const Game& game = task.problem.game();
    QStringList usual{"statement", "rule", "matrix", "bounds", "conclusions"};
    if (const Topic* topic = topicOf(task.problem.kind())) {
        for (const TopicPart& part : topic->parts) {
            if (part.fits(task.problem) && part.isUsual(task))
                usual << part.name;
        }
        return usual;
    }
    usual += sectionsOfMethod(task.method, game);
    if (task.position.hasSeenGeometry && isDrawn(game))
        usual << "graphical";
    if (task.position.hasSeenGeometry && hasTriangle(game) &&
        (task.position.picture == PictureKind::Triangle || !isDrawn(game)))
        usual << "triangle";
    if (hasOwnMixtures(task.experiment()))
        usual << "evaluate";
    if (task.position.steps > 0)
        usual << "iterations"
              << "charts"
              << "comparison";
    if (task.position.hasSeenExperiment || task.experiments != Task().experiments)
        usual << "experiment";
    return usual;
}

} // namespace

std::vector<const Section*> sectionsOf(const Task& task)
{
    std::vector<const Section*> offered;
    for (const Section& section : sections(task.problem.kind())) {
        if (!section.isOffered || section.isOffered(task))
            offered.push_back(&section);
    }
    // Unsigned, the −1 of a section that is not listed comes last.
    std::ranges::stable_sort(offered, {}, [&](const Section* section) {
        return static_cast<std::size_t>(task.outline.order.indexOf(section->name));
    });
    return offered;
}

QStringList tickedSections(const Project& project, const Task& task)
{
    const QStringList usual = usualSections(task);
    QStringList ticked;
    for (const Section* section : sectionsOf(task)) {
        const QString& name = section->name;
        if (task.outline.ticks.value(name, project.report.sections.value(name, usual.contains(name))))
            ticked << name;
    }
    return ticked;
}

QStringList sectionsOfMethod(const QString& method, const Game& game)
{
    QStringList names = methodNamed(method).sections;
    if (!names.contains("exact") || !hasPrintedWorking(game))
        return names;
    const bool hasSaddlePoint = analyzePure(game).hasSaddlePoint();
    // The shortest way does not look for what cannot be there, or is not needed.
    if (method == "exact" && (game.cellCount() <= 4 || hasSaddlePoint))
        names.removeAll("dominance");
    Subgame kept = reduceByDominance(game, names.contains("mixed-dominance") ? Mixtures::Try : Mixtures::Ignore).kept;
    if (names.contains("never-best"))
        kept = keepBestReplies(game, kept).reduction.kept;
    if (!hasSaddlePoint && simplestMethodFor(game.restrictedTo(kept)) == SimplestMethod::Geometry)
        names << "graphical";
    return names;
}

bool isDrawn(const Game& game)
{
    return hasPrintedWorking(game) && findDrawable(game);
}

bool hasPart(const Project& project, const QString& part)
{
    const bool isLab =
        project.titlePage.contains("aim") ||
        std::ranges::count(project.tasks, false, [](const Task& task) { return task.outline.isLeftOut; }) > 1;
    return project.report.sections.value(part, part == titlePagePart || isLab);
}

QString anchorOf(int task, const QString& section)
{
    return QString::number(task) + u'/' + section;
}

} // namespace maximin
