#include "core/explain/document/ExactSections.h"

#include "core/explain/Statement.h"
#include "core/explain/lp/LpLessons.h"
#include "core/explain/optima/OptimaLessons.h"
#include "core/explain/solution/Basics.h"
#include "core/explain/solution/Methods.h"

namespace maximin {

namespace {

/// Stands in for the geometric method, and keeps its `solution`, which the check then proves.
Blocks activeStrategiesSection(const Voice& voice, const Problem& problem, const Solution& solution)
{
    const Scope active(problem, {activeStrategies(solution.strategy.a), activeStrategies(solution.strategy.b)});
    Blocks blocks{
        Heading{voice.say("The active strategies")},
        Paragraph{voice.say(
            "Let player $A$ use only %1, and player $B$ only %2. The check below shows that neither gains by using another strategy.",
            strategyList(voice, Player::A, active.kept.a), strategyList(voice, Player::B, active.kept.b))}};
    if (const Lesson formulas = teachTwoByTwo(voice, active); formulas.solution) {
        blocks.emplace_back(activeGameTable(voice, active));
        blocks += formulas.blocks();
    }
    return blocks;
}

void narrow(TaskDraft& draft, const Lesson& lesson, const Subgame& kept)
{
    draft.blocks += lesson.blocks();
    if (kept != draft.scope.kept)
        draft.scope = Scope(draft.task.problem, kept);
}

void strikeOut(TaskDraft& draft, Mixtures mixtures)
{
    if (!hasPrintedWorking(draft.scope.game))
        return;
    const Reduction reduction = reduceByDominance(draft.task.problem.game(), draft.scope.kept, mixtures, draft.watch);
    narrow(draft, teachDominance(draft.voice, draft.scope, reduction), reduction.kept);
}

/// The first solution is the one to be proved. A later method that finds another says so.
void take(TaskDraft& draft, const Lesson& lesson)
{
    draft.blocks += lesson.blocks();
    if (!lesson.solution)
        return;
    if (!draft.unproved)
        draft.unproved = lesson.solution;
    else if (*lesson.solution != *draft.unproved)
        draft.blocks.emplace_back(Paragraph{bothOptimalRemark(draft.voice, *lesson.solution, *draft.unproved)});
}

void writeAnswerAlone(TaskDraft& draft)
{
    const Voice& voice = draft.voice;
    draft.blocks +=
        {Heading{voice.say("The exact solution")},
         Paragraph{voice.say("The game is solved as a linear program, and the answer is checked against every pure "
                             "strategy in exact arithmetic. The working is too long to print.")},
         answerTable(voice, draft.task.problem, draft.solutions.stated)};
}

void writeMethod(TaskDraft& draft, Lesson (*work)(const Voice&, const Scope&, const Watch&))
{
    if (hasWrittenWorking(draft.scope.game))
        take(draft, work(draft.voice, draft.scope, draft.watch));
    else if (!draft.has("exact"))
        writeAnswerAlone(draft);
}

/// A method for small games may still apply once the dominated strategies are gone.
template <Lesson (*work)(const Voice&, const Scope&)>
void writeSmallMethod(TaskDraft& draft)
{
    if (hasWrittenWorking(draft.scope.game) && !draft.has("dominance") && !work(draft.voice, draft.scope).solution)
        strikeOut(draft, Mixtures::Ignore);
    writeMethod(draft, [](const Voice& voice, const Scope& scope, const Watch&) { return work(voice, scope); });
}

} // namespace

bool hasPrintedWorking(const Game& game)
{
    return isQuickToRead(game) || (std::min(game.rows(), game.columns()) <= 2 && hasWrittenWorking(game));
}

void writeBounds(TaskDraft& draft)
{
    const Lesson lesson = teachPureValues(draft.voice, draft.task.problem);
    draft.blocks += lesson.blocks();
    if (!draft.unproved && hasPrintedWorking(draft.scope.game))
        draft.unproved = lesson.solution;
}

void writeDominance(TaskDraft& draft)
{
    strikeOut(draft, Mixtures::Ignore);
}

void writeMixedDominance(TaskDraft& draft)
{
    strikeOut(draft, Mixtures::Try);
}

void writeBestReplies(TaskDraft& draft)
{
    if (!hasPrintedWorking(draft.scope.game))
        return;
    const BestReplies found = keepBestReplies(draft.task.problem.game(), draft.scope.kept, draft.watch);
    narrow(draft, teachBestReplies(draft.voice, draft.scope, found), found.reduction.kept);
}

void writeExact(TaskDraft& draft)
{
    if (!hasPrintedWorking(draft.scope.game))
        return writeAnswerAlone(draft);
    const QStringList ownSections{"bounds", "formula", "graphical", "simplex"};
    const SimplestMethod method = simplestMethodFor(draft.scope.game);
    const bool isSaddleOfPart =
        method == SimplestMethod::SaddlePoint && !analyzePure(draft.task.problem.game()).hasSaddlePoint();
    if (draft.has(ownSections[static_cast<int>(method)]) && !isSaddleOfPart)
        return;
    Lesson lesson = teachSimplest(draft.voice, draft.scope, draft.watch);
    if (method == SimplestMethod::Geometry)
        lesson.steps = {{{}, activeStrategiesSection(draft.voice, draft.task.problem, *lesson.solution)}};
    take(draft, lesson);
}

void writeFormulas(TaskDraft& draft)
{
    writeSmallMethod<teachTwoByTwo>(draft);
}

void writeGeometry(TaskDraft& draft)
{
    writeSmallMethod<teachGeometry>(draft);
}

void writePrograms(TaskDraft& draft)
{
    writeMethod(draft, teachLinearPrograms);
    draft.scope.hasProgramsStated = true;
}

void writeDrawnProgram(TaskDraft& draft)
{
    writeSmallMethod<teachDrawnProgram>(draft);
    draft.scope.hasProgramsStated |= draft.scope.game.rows() == 2 || draft.scope.game.columns() == 2;
}

void writeSimplex(TaskDraft& draft)
{
    writeMethod(draft, teachSimplex);
    draft.scope.hasProgramsStated = true;
}

void writeInverseMatrix(TaskDraft& draft)
{
    writeMethod(draft, teachInverseMatrix);
}

void writeProof(TaskDraft& draft)
{
    if (const std::optional<Solution> solution = std::exchange(draft.unproved, std::nullopt))
        draft.blocks += teachProof(draft.voice, draft.task.problem, *solution, draft.watch).blocks();
}

} // namespace maximin
