#pragma once

#include "core/explain/methods/Methods.h"

namespace maximin {

/// What courses commonly set. A task asks for one by its name, so that its methods follow the game through edits.
struct UsualAssignment {
    QString name;
    GameKind kind = GameKind::ZeroSum;
    Text (*title)(const Voice& voice) = nullptr;
    QString main; ///< The method without which there is no such assignment
    /// In order. Of "a/b", the first that applies is taken. Empty for the usual rows of the kind.
    QStringList methods;
    QString tab = "solution";
    QString onScreen = "exact"; ///< The method for the Solution tab
    bool hasTextbook = false;   ///< It comes from the Bauman manual, which has conventions of its own
};

[[nodiscard]] const std::vector<UsualAssignment>& usualAssignments();
/// Those that apply. A game is zero-sum until someone says otherwise, so it is offered those of the other kinds too.
[[nodiscard]] std::vector<const UsualAssignment*> assignmentsFor(const Task& task);
/// `names`, with the methods of each usual assignment in its place.
[[nodiscard]] QStringList withAssignmentsSpelled(const QStringList& names, const Task& task);

/// Whether the method can be worked on what the strikes among `asked` leave of the game. Quick at any size.
[[nodiscard]] bool applies(const Method& method, const Task& task, const QStringList& asked);

struct MethodGroup {
    Text title;
    std::vector<const Method*> methods;
};

/// The methods that apply or are asked already. No group is empty.
[[nodiscard]] std::vector<MethodGroup> methodGroups(const Voice& voice, const Task& task);
/// One line, by titles.
[[nodiscard]] Text askedInBrief(const Voice& voice, const Task& task);

// These leave in place the entries that are no methods: the statement, notes and conclusions.

[[nodiscard]] Task askingOnly(Task task, const QStringList& names);
[[nodiscard]] Task askingFor(Task task, const UsualAssignment& assignment);
/// A method joins at its place in the textbook's order.
[[nodiscard]] Task withMethodAsked(Task task, const QString& name, bool isAsked);

} // namespace maximin
