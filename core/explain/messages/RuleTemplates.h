#pragma once

#include "core/project/rule/Rule.h"
#include "core/report/Voice.h"

namespace maximin {

/// A kind of word problem, in which a student changes only the numbers.
struct RuleTemplate {
    /// What the problem asks for besides its matrix and an experiment.
    enum class Finds { Nothing, Bounds, Strategies };

    QString title;
    Rule rule;
    /// How the game is played and paid, whatever the numbers are.
    QString terms;
    Finds finds = Finds::Strategies;
    /// Nobody chooses: each strategy is as likely as any other.
    bool byChance = false;
};

/// In the order of the course's word problems.
[[nodiscard]] std::vector<RuleTemplate> ruleTemplates(const Voice& voice);
/// The template's terms, or the typed payoff in a sentence if it is another.
[[nodiscard]] QString termsOf(const Voice& voice, const RuleTemplate& pattern, const Rule& typed);

/// Whether a statement ends with the question of a word problem that asks for just these methods.
[[nodiscard]] bool asksJustFor(const Voice& voice, const Problem& problem, const QStringList& methods);

/// The game of `typed`, titled and stated in the template's words while its payoff is the template's.
[[nodiscard]] Expected<Problem, RuleError> buildFromTemplate(const Voice& voice, const RuleTemplate& pattern,
                                                             const Rule& typed, const Watch& watch = {});

} // namespace maximin
