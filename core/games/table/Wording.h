#pragma once

#include <QString>

namespace maximin {

// What the words in and around a table tell about their role, in English and Russian.

/// "вариант|задача|…", for a pattern.
[[nodiscard]] QString headingWords();
/// nan, N/A, #DIV/0!
[[nodiscard]] bool standsForMissingNumber(QStringView cell);
/// Four letters in a row: more than a slip of the finger or a unit.
[[nodiscard]] bool hasLongWord(QStringView text);
/// Has a word, or labels a value as in "v = 5".
[[nodiscard]] bool readsAsWords(QStringView line);
/// Starts as titles and notes do: "Вариант 7", "Answer: 5", "1. Solve".
[[nodiscard]] bool readsAsCaption(QStringView line);
/// Has a word in lower case after a capitalised one, which a row of names seldom does.
[[nodiscard]] bool readsAsSentence(QStringView line);
/// Holds little but numbers, whatever stands between them.
[[nodiscard]] bool readsAsNumbers(QStringView line);

/// A\B, Стратегии, №
[[nodiscard]] bool isCornerLabel(QStringView cell);
/// min, β, a = min(Ai), Total. An apostrophe before it makes it a name.
[[nodiscard]] bool isMarginLabel(QStringView cell);
/// "MAX проигрыш B", "worst", "ai": enough for a margin only if the figures agree.
[[nodiscard]] bool hintsAtMargin(QStringView cell);
/// Heads an iteration table or a tableau: it names both choices, or the strategies of both players, or a basis.
[[nodiscard]] bool headsIterationsOrTableau(QStringView line);
[[nodiscard]] bool headsTableau(QStringView line);
/// Max or Min, and nothing more.
[[nodiscard]] bool isBareExtreme(QStringView cell);
/// Probability, p, qj
[[nodiscard]] bool namesProbabilities(QStringView cell);
/// "№", "Вариант": the rows below are cases, not strategies.
[[nodiscard]] bool headsCases(QStringView cell);
/// Speaks of a game, a matrix, strategies or payoffs.
[[nodiscard]] bool speaksOfGame(QStringView words);
/// Speaks of a matrix or a table of payoffs.
[[nodiscard]] bool speaksOfMatrix(QStringView words);
/// Names a subgame, a reduced matrix, regrets or a tableau.
[[nodiscard]] bool speaksOfWorking(QStringView words);
[[nodiscard]] bool speaksOfBimatrix(QStringView words);
/// Speaks of a bimatrix game, or of the payoffs of one of the players.
[[nodiscard]] bool speaksOfTwoMatrices(QStringView words);
/// B1, in any alphabet.
[[nodiscard]] bool isIndexedLetter(QStringView cell);

} // namespace maximin
