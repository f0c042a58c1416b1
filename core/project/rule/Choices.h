#pragma once

#include "core/project/rule/Rule.h"

namespace maximin::rule {

struct Choice {
    QString name;
    Vector numbers; ///< One, or those of a pair or a triple
};

using Choices = std::vector<Choice>;

[[nodiscard]] RuleError::Field fieldOf(Player player);
/// Reads "2 4 7", "1..6", "(1, 2) (2, 1)" or "rock=1, paper=2". Throws a `RuleError`.
[[nodiscard]] Choices readChoices(const QString& list, Player player);
/// Every way to take one number from each list. Throws `place` with the cause filled in.
[[nodiscard]] Choices tuplesOf(const std::vector<Choices>& lists, RuleError place);

} // namespace maximin::rule
