#pragma once

#include "core/explain/worksheets/Replay.h"

namespace maximin {

/// The board of v, p and q with which a method ends. A true value and any optimal strategy are right, whatever the
/// working gave; `judge` is asked about the other answers that are not the key.
class AnswerRow {
public:
    explicit AnswerRow(Replay& replay);

    Rational askValue(Question question, const Rational& key, const Replay::NumberJudge& judge);
    Vector askMixture(Player player, Question question, const Vector& key, const Replay::NumberJudge& judge);
    /// Once all three are asked.
    void conclude();

private:
    [[nodiscard]] int firstColumn(Player player) const;

    Replay& replay_;
    int board_ = 0;
};

} // namespace maximin
