#pragma once

#include "core/explain/document/TaskDraft.h"
#include "core/math/methods/Dominance.h"

namespace maximin {

/// Whether a report writes the working of this game out.
[[nodiscard]] bool hasPrintedWorking(const Game& game);

// Each works on what the sections before it have left of the game.
void writeBounds(TaskDraft& draft);
void writeDominance(TaskDraft& draft);
void writeMixedDominance(TaskDraft& draft);
void writeBestReplies(TaskDraft& draft);
/// The simplest method, unless that has a section of its own.
void writeExact(TaskDraft& draft);
void writeFormulas(TaskDraft& draft);
void writeGeometry(TaskDraft& draft);
void writePrograms(TaskDraft& draft);
void writeDrawnProgram(TaskDraft& draft);
void writeSimplex(TaskDraft& draft);
void writeInverseMatrix(TaskDraft& draft);

/// Ends the exact part with the check and the answer, if a solution waits for them.
void writeProof(TaskDraft& draft);

} // namespace maximin
