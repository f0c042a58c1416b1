#include "core/games/table/Wording.h"

namespace maximin {

Wording Wording::anyCase(const QString& pattern)
{
    return {QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)};
}

QString headingWords()
{
    return R"(вариант|вар\.?|задача|задание|упражнение|пример|игра|билет|variant|task|problem|exercise|example|game)";
}

bool isMarginLabel(QStringView cell)
{
    static const QString extreme = "(?:min|max|мин|макс)(?:im(?:um|a|in|ax)|имум(?:ы)?|имин|имакс)?|α|β";
    static const auto named = Wording::anyCase(R"((?<!\p{L})(?:)" + extreme + R"()[ij]?(?!\p{L}))");
    static const auto expected = Wording::anyCase(extreme + R"(|rows?|columns?|строк\p{L}*|столб\p{L}*)");
    static const auto total = Wording::anyCase("^(?:(?:grand )?totals?|sum|(?:общий )?итого?|всего|сумма|Σ):?$");
    if (cell.startsWith(u'\''))
        return false;
    return total(cell) || (named(cell) && !hasLongWord(cell.toString().remove(expected.pattern)));
}

bool hintsAtMargin(QStringView cell)
{
    static const auto hints = Wording::anyCase(
        R"((?<!\p{L})(?:(?:min|max|мин|макс)(?:[ij]?(?!\p{L})|im|им|ма)|(?:наи)?(?:худш|лучш)|наимень|наиболь|гарантир|)"
        R"(нижн|верхн|вальд|(?:worst|best|least|greatest|lowest|highest|smallest|largest|lower|upper|wald|)"
        R"(guaranteed?|security|alpha|beta|альфа|бета)(?!\p{L}))|[αβ]|^[abаб]_?[ij]$)");
    return !cell.startsWith(u'\'') && hints(cell);
}

bool headsIterationsOrTableau(QStringView line)
{
    static const QRegularExpression pattern(
        R"(^(?!.*[\\/])(?=.*(?<!\S)i(?!\S))(?=.*(?<!\S)j(?!\S))(?:\s*+\S++){5})"
        R"(|(?<!\w)(\p{L})_?1[\s;,|]+\1_?2\b.*(?<!\w)(?!\1)(\p{L})_?1[\s;,|]+\2_?2\b)",
        QRegularExpression::UseUnicodePropertiesOption);
    return Wording{pattern}(line) || headsTableau(line);
}

bool speaksOfGame(QStringView words)
{
    static const auto wording = Wording::anyCase(
        R"((?<!\p{L})(?:игр|гр[аиіу](?!\p{L})|грав|стратег|выигр|проигр|прибыл|доход|убыт|потер|затрат|природ|)"
        R"(games?(?!\p{L})|player|strateg|profit|loss|cost|nature|decision|реш[иа]т|solve))");
    return speaksOfMatrix(words) || wording.isAnywhereIn(words);
}

bool speaksOfMatrix(QStringView words)
{
    static const auto wording = Wording::anyCase(R"(матриц|плат[её]ж|matri[xc]|pay-?off)");
    return wording.isAnywhereIn(words);
}

bool speaksOfBimatrix(QStringView words)
{
    static const auto wording =
        Wording::anyCase(R"(б[иі]матри|bi[- ]?matri|nashpy|non-?zero.sum|ненулевой сумм|неантагон)");
    return wording.isAnywhereIn(words);
}

bool speaksOfTwoMatrices(QStringView words)
{
    static const auto wording = Wording::anyCase(
        R"((?:(?-i:Game)|enumeration|lemke\w*)\($|)"
        R"((?:игрока|player|payoffs?|utilit\w+)[\h_]*(?:[ABАВБ12]|II?)(?![\p{L}\d])|(?:перв|втор)ого игрока|)"
        R"((?:row|col(?:umn)?|first|second)[\h_](?:player|payoff))");
    return speaksOfBimatrix(words) || wording.isAnywhereIn(words);
}

} // namespace maximin
