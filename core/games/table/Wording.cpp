#include "core/games/table/Wording.h"

namespace maximin {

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

} // namespace maximin
