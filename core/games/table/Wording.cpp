#include "core/games/table/Wording.h"

#include <QRegularExpression>

namespace maximin {

namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// The start of a text tells its role, and a limit keeps the cost of a huge line small.
bool holds(QStringView text, const QRegularExpression& pattern)
{
    return pattern.match(text.left(400)).hasMatch();
}

} // namespace

QString headingWords()
{
    return R"(вариант|вар\.?|задача|задание|упражнение|пример|игра|билет|variant|task|problem|exercise|example|game)";
}

bool standsForMissingNumber(QStringView cell)
{
    static const auto pattern =
        anyCase(R"(^(?:[-+−]?(?:nan|inf|infinity|∞)|null|n/?a|н/д|#n/a|#н/д|#[\p{L}/0]+[!?]|#{3,})$)");
    return holds(cell, pattern);
}

bool hasLongWord(QStringView text)
{
    static const QRegularExpression pattern(R"(\p{L}{4})");
    return holds(text, pattern);
}

bool readsAsWords(QStringView line)
{
    static const auto pattern = anyCase(R"((?<!\p{L})(?!nan|inf|null)\p{L}{3}|\p{L}\s*[=:≈]|№)");
    return holds(line, pattern);
}

bool readsAsCaption(QStringView line)
{
    static const auto pattern = anyCase(R"(^\s*(?:(?:)" + headingWords() +
                                        R"(|таблица|матрица|ответ|цена игры|table|matrix|answer|value)(?!\p{L})|№|)"
                                        R"(\d+[.)] +\p{L}{3}|\p{L}+\s*[=≈]))");
    return holds(line, pattern);
}

bool readsAsSentence(QStringView line)
{
    static const QRegularExpression pattern(R"(^\s*\p{Lu}\p{Ll}[^;\t|]* \p{Ll}|\p{L}[.:!?]\s*$)");
    return holds(line, pattern);
}

bool readsAsNumbers(QStringView line)
{
    static const QRegularExpression pattern(R"(^\s*(?:\p{L}\d+)?[^\p{L}\d]*\d[^\p{L}]*[\s;,|][^\p{L}\d]*\d[^\p{L}]*$)");
    return holds(line, pattern);
}

bool isCornerLabel(QStringView cell)
{
    static const auto pattern =
        anyCase(R"(\\|^\p{L}[ij]?\s*/\s*\p{L}[ij]?$|^(?:стратеги[ия]|игроки|strateg(?:y|ies)|players|№|#|no\.)$)");
    return holds(cell, pattern);
}

bool isMarginLabel(QStringView cell)
{
    static const QString extreme = "(?:min|max|мин|макс)(?:im(?:um|a|in|ax)|имум(?:ы)?|имин|имакс)?|α|β";
    static const auto named = anyCase(R"((?<!\p{L})(?:)" + extreme + R"()[ij]?(?!\p{L}))");
    static const auto expected = anyCase(extreme + R"(|rows?|columns?|строк\p{L}*|столб\p{L}*)");
    static const auto total = anyCase("^(?:(?:grand )?totals?|sum|(?:общий )?итого?|всего|сумма|Σ):?$");
    if (cell.startsWith(u'\''))
        return false;
    return holds(cell, total) || (holds(cell, named) && !hasLongWord(cell.toString().remove(expected)));
}

bool hintsAtMargin(QStringView cell)
{
    static const auto pattern = anyCase(
        R"((?<!\p{L})(?:(?:min|max|мин|макс)(?:[ij]?(?!\p{L})|im|им|ма)|(?:наи)?(?:худш|лучш)|наимень|наиболь|гарантир|)"
        R"(нижн|верхн|вальд|(?:worst|best|least|greatest|lowest|highest|smallest|largest|lower|upper|wald|)"
        R"(guaranteed?|security|alpha|beta|альфа|бета)(?!\p{L}))|[αβ]|^[abаб]_?[ij]$)");
    return !cell.startsWith(u'\'') && holds(cell, pattern);
}

bool headsIterationsOrTableau(QStringView line)
{
    static const QRegularExpression pattern(
        R"(^(?!.*[\\/])(?=.*(?<!\S)i(?!\S))(?=.*(?<!\S)j(?!\S))(?:\s*+\S++){5})"
        R"(|(?<!\w)(\p{L})_?1[\s;,|]+\1_?2\b.*(?<!\w)(?!\1)(\p{L})_?1[\s;,|]+\2_?2\b)",
        QRegularExpression::UseUnicodePropertiesOption);
    return holds(line, pattern) || headsTableau(line);
}

bool headsTableau(QStringView line)
{
    static const QRegularExpression pattern(R"(^[^\p{L}\d]*(?:[Бб]азис|[Bb]asis|БП)(?!\p{L}))");
    return holds(line, pattern);
}

bool isBareExtreme(QStringView cell)
{
    static const auto pattern = anyCase(R"(^(?:min|max|мин|макс)(?:imum|имум)?\.?$)");
    return holds(cell, pattern);
}

bool namesProbabilities(QStringView cell)
{
    static const auto pattern =
        anyCase(R"(^(?:[pqр]_?[jk]?(?: ?\(.*\))?:?$|probab|вероятност|(?:probs?|вероятн)(?!\p{L})))");
    return holds(cell, pattern);
}

bool headsCases(QStringView cell)
{
    static const auto pattern =
        anyCase(R"(^(?:(?:№|#|no\.?|n)(?: п/п)?$|(?:№ ?|номер )?(?:вар(?:иант|\.|$)|variant)))");
    return holds(cell, pattern);
}

bool speaksOfGame(QStringView words)
{
    static const auto pattern =
        anyCase(R"((?<!\p{L})(?:игр|гр[аиіу](?!\p{L})|грав|стратег|выигр|проигр|прибыл|доход|убыт|потер|затрат|природ|)"
                R"(games?(?!\p{L})|player|strateg|profit|loss|cost|nature|decision|реш[иа]т|solve))");
    return speaksOfMatrix(words) || pattern.match(words).hasMatch();
}

bool speaksOfMatrix(QStringView words)
{
    static const auto pattern = anyCase(R"(матриц|плат[её]ж|matri[xc]|pay-?off)");
    return pattern.match(words).hasMatch();
}

bool speaksOfWorking(QStringView words)
{
    static const auto pattern = anyCase(
        R"(подыгр|после (?:удал|исключ|выч[её]рк|уменьш|сокращ)|(?:сокращ|упрощ)[её]нн|обратная|транспонированн|)"
        R"((?:матрица|таблица) (?:рисков|сожал)|симплекс.табл|subgame|reduced|inverse of|regret (?:matrix|table)|tableau|simplex table)");
    return holds(words, pattern);
}

bool speaksOfBimatrix(QStringView words)
{
    static const auto pattern = anyCase(R"(б[иі]матри|bi[- ]?matri|nashpy|non-?zero.sum|ненулевой сумм|неантагон)");
    return pattern.match(words).hasMatch();
}

bool speaksOfTwoMatrices(QStringView words)
{
    static const auto pattern =
        anyCase(R"((?:(?-i:Game)|enumeration|lemke\w*)\($|)"
                R"((?:игрока|player|payoffs?|utilit\w+)[\h_]*(?:[ABАВБ12]|II?)(?![\p{L}\d])|(?:перв|втор)ого игрока|)"
                R"((?:row|col(?:umn)?|first|second)[\h_](?:player|payoff))");
    return speaksOfBimatrix(words) || pattern.match(words).hasMatch();
}

bool isIndexedLetter(QStringView cell)
{
    static const QRegularExpression pattern(R"(^\p{L}_?\p{N}+$)");
    return holds(cell, pattern);
}

} // namespace maximin
