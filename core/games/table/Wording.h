#pragma once

#include <QRegularExpression>

namespace maximin {

/// What the words in and around a table tell about their role, in English and Russian.
struct Wording {
    QRegularExpression pattern;
    qsizetype reach = 400; ///< The start of a text tells its role, and a limit keeps the cost of a huge line small

    [[nodiscard]] static Wording exactCase(const QString& pattern) { return {QRegularExpression(pattern)}; }
    [[nodiscard]] static Wording anyCase(const QString& pattern) { return exactCase("(?i)" + pattern); }
    [[nodiscard]] static Wording anywhere(const QString& pattern) { return {anyCase(pattern).pattern, -1}; }

    /// The start of a pattern that takes these words too.
    [[nodiscard]] QString alternative() const { return pattern.pattern() + u'|'; }
    [[nodiscard]] bool operator()(QStringView text) const { return pattern.match(text.left(reach)).hasMatch(); }
};

/// "вариант|задача|…", for a pattern.
[[nodiscard]] QString headingWords();

/// nan, N/A, #DIV/0!
inline const auto standsForMissingNumber =
    Wording::anyCase(R"(^(?:[-+−]?(?:nan|inf|infinity|∞)|null|n/?a|н/д|#n/a|#н/д|#[\p{L}/0]+[!?]|#{3,})$)");
/// Four letters in a row: more than a slip of the finger or a unit.
inline const auto hasLongWord = Wording::exactCase(R"(\p{L}{4})");
/// Has a word, or labels a value as in "v = 5".
inline const auto readsAsWords = Wording::anyCase(R"((?<!\p{L})(?!nan|inf|null)\p{L}{3}|\p{L}\s*[=:≈]|№)");
/// Starts as titles and notes do: "Вариант 7", "Answer: 5", "1. Solve".
inline const auto readsAsCaption =
    Wording::anyCase(R"(^\s*(?:(?:)" + headingWords() +
                     R"(|таблица|матрица|ответ|цена игры|table|matrix|answer|value)(?!\p{L})|№|)"
                     R"(\d+[.)] +\p{L}{3}|\p{L}+\s*[=≈]))");
/// Has a word in lower case after a capitalised one, which a row of names seldom does.
inline const auto readsAsSentence = Wording::exactCase(R"(^\s*\p{Lu}\p{Ll}[^;\t|]* \p{Ll}|\p{L}[.:!?]\s*$)");
/// Holds little but numbers, whatever stands between them.
inline const auto readsAsNumbers =
    Wording::exactCase(R"(^\s*(?:\p{L}\d+)?[^\p{L}\d]*\d[^\p{L}]*[\s;,|][^\p{L}\d]*\d[^\p{L}]*$)");

/// A\B, Стратегии, №
inline const auto isCornerLabel =
    Wording::anyCase(R"(\\|^\p{L}[ij]?\s*/\s*\p{L}[ij]?$|^(?:стратеги[ия]|игроки|strateg(?:y|ies)|players|№|#|no\.)$)");
/// min, β, a = min(Ai), Total. An apostrophe before it makes it a name.
[[nodiscard]] bool isMarginLabel(QStringView cell);
/// "MAX проигрыш B", "worst", "ai": enough for a margin only if the figures agree.
inline const auto hintsAtMargin = Wording::anyCase(
    "(?s)^(?!').*?(?:"
    R"((?<!\p{L})(?:(?:min|max|мин|макс)(?:[ij]?(?!\p{L})|im|им|ма)|(?:наи)?(?:худш|лучш)|наимень|наиболь|гарантир|)"
    R"(нижн|верхн|вальд|(?:worst|best|least|greatest|lowest|highest|smallest|largest|lower|upper|wald|)"
    R"(guaranteed?|security|alpha|beta|альфа|бета)(?!\p{L}))|[αβ]|^[abаб]_?[ij]$))");
inline const auto headsTableau = Wording::exactCase(R"(^[^\p{L}\d]*(?:[Бб]азис|[Bb]asis|БП)(?!\p{L}))");
/// Heads an iteration table or a tableau: it names both choices, or the strategies of both players, or a basis.
inline const auto headsIterationsOrTableau =
    Wording::exactCase("(*UCP)" + headsTableau.alternative() +
                       R"(^(?!.*[\\/])(?=.*(?<!\S)i(?!\S))(?=.*(?<!\S)j(?!\S))(?:\s*+\S++){5})"
                       R"(|(?<!\w)(\p{L})_?1[\s;,|]+\1_?2\b.*(?<!\w)(?!\1)(\p{L})_?1[\s;,|]+\2_?2\b)");
/// Max or Min, and nothing more.
inline const auto isBareExtreme = Wording::anyCase(R"(^(?:min|max|мин|макс)(?:imum|имум)?\.?$)");
/// Probability, p, qj
inline const auto namesProbabilities =
    Wording::anyCase(R"(^(?:[pqр]_?[jk]?(?: ?\(.*\))?:?$|probab|вероятност|(?:probs?|вероятн)(?!\p{L})))");
/// "№", "Вариант": the rows below are cases, not strategies.
inline const auto headsCases =
    Wording::anyCase(R"(^(?:(?:№|#|no\.?|n)(?: п/п)?$|(?:№ ?|номер )?(?:вар(?:иант|\.|$)|variant)))");
/// Speaks of a matrix or a table of payoffs.
inline const auto speaksOfMatrix = Wording::anywhere(R"(матриц|плат[её]ж|matri[xc]|pay-?off)");
/// Speaks of a game, a matrix, strategies or payoffs.
inline const auto speaksOfGame = Wording::anywhere(
    speaksOfMatrix.alternative() +
    R"((?<!\p{L})(?:игр|гр[аиіу](?!\p{L})|грав|стратег|выигр|проигр|прибыл|доход|убыт|потер|затрат|природ|)"
    R"(games?(?!\p{L})|player|strateg|profit|loss|cost|nature|decision|реш[иа]т|solve))");
/// Names a subgame, a reduced matrix, regrets or a tableau.
inline const auto speaksOfWorking = Wording::anyCase(
    R"(подыгр|после (?:удал|исключ|выч[её]рк|уменьш|сокращ)|(?:сокращ|упрощ)[её]нн|обратная|транспонированн|)"
    R"((?:матрица|таблица) (?:рисков|сожал)|симплекс.табл|subgame|reduced|inverse of|regret (?:matrix|table)|tableau|simplex table)");
inline const auto speaksOfBimatrix =
    Wording::anywhere(R"(б[иі]матри|bi[- ]?matri|nashpy|non-?zero.sum|ненулевой сумм|неантагон)");
/// Speaks of a bimatrix game, or of the payoffs of one of the players.
inline const auto speaksOfTwoMatrices = Wording::anywhere(
    speaksOfBimatrix.alternative() +
    R"((?:(?-i:Game)|enumeration|lemke\w*)\($|)"
    R"((?:игрока|player|payoffs?|utilit\w+)[\h_]*(?:[ABАВБ12]|II?)(?![\p{L}\d])|(?:перв|втор)ого игрока|)"
    R"((?:row|col(?:umn)?|first|second)[\h_](?:player|payoff))");
/// B1, in any alphabet.
inline const auto isIndexedLetter = Wording::exactCase(R"(^\p{L}_?\p{N}+$)");

} // namespace maximin
