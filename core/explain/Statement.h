#pragma once

#include "core/explain/Notation.h"
#include "core/math/Mixture.h"
#include "core/math/PureAnalysis.h"

namespace maximin {

[[nodiscard]] Blocks statementParagraphs(const Problem& problem);
/// A paragraph for each line, under the heading. Nothing if there are no words.
[[nodiscard]] Blocks ownWords(const Heading& heading, const QString& words);
/// (A₂, B₂)
[[nodiscard]] Text saddlePointName(const Voice& voice, Cell cell);
/// How to read the matrix, in a sentence or two.
[[nodiscard]] Text stateRules(const Voice& voice, const Problem& problem);

/// The payoff as typed, or both in the players' colours. A best reply is bold and starred.
[[nodiscard]] TableCell payoffCell(const Voice& voice, const Problem& problem, Cell cell,
                                   PerPlayer<bool> isBestReply = {});

/// The payoffs as typed, under the strategies' names.
[[nodiscard]] Table matrixTable(const Voice& voice, const Problem& problem);
/// The course's table: the matrix with the row minima and the maximin, and the column maxima and the minimax.
[[nodiscard]] Table marginTable(const Voice& voice, const Problem& problem, const PureAnalysis& pure);
/// The same before α, β and the saddle points are found.
[[nodiscard]] Table extremesTable(const Voice& voice, const Problem& problem, const PureAnalysis& pure);
/// "α = −3 < β = 2: no saddle point"
[[nodiscard]] Text pureVerdict(const Voice& voice, const Problem& problem, const PureAnalysis& pure);

/// Empty if both strategies are unique.
[[nodiscard]] Text uniquenessRemark(const Voice& voice, const PerPlayer<bool>& unique);
/// Every probability, and the value, exactly and rounded.
[[nodiscard]] Table answerTable(const Voice& voice, const Problem& problem, const Solution& solution);
/// Or that there are none.
[[nodiscard]] Text stateSaddlePoints(const Voice& voice, const PureAnalysis& pure);
/// What dominance has left of the game.
[[nodiscard]] Text stateKept(const Voice& voice, const Game& game, const Subgame& kept);
[[nodiscard]] Text stateValue(const Voice& voice, const Rational& value);
/// v, p and q.
[[nodiscard]] std::vector<Text> stateAnswer(const Voice& voice, const Solution& solution);
[[nodiscard]] Blocks asParagraphs(const std::vector<Text>& lines);

} // namespace maximin
