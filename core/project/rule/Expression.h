#pragma once

#include "core/project/rule/Choices.h"

namespace maximin::rule {

enum class Operation {
    Number,
    Variable,
    Negate,
    Not,
    Abs,
    Even,
    Odd,
    If,
    And,
    Or,
    Min,
    Max,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast
};

/// A condition is worth 1 or 0, and any number but 0 counts as true.
struct Expression {
    Operation operation = Operation::Number;
    int position = 0;
    QString text; ///< The sign or the name, as typed
    std::vector<Expression> operands = {};
    Rational number = {};
    Player player = Player::A; ///< Whose choice a variable is
    int part = 0;              ///< Which number of the choice
};

struct ReadRule {
    PerPlayer<Choices> choices;
    Expression payoff;
};

// These throw a `RuleError`.

[[nodiscard]] ReadRule read(const Rule& typed);

/// `parts` tells how many numbers each player's choice has.
[[nodiscard]] Expression parse(const QString& text, PerPlayer<int> parts);
[[nodiscard]] Rational valueOf(const Expression& expression, const PerPlayer<const Choice*>& chosen);

} // namespace maximin::rule
