#include "core/documents/text/CsvWriter.h"

#include <algorithm>

namespace maximin {

QString quotedField(const QString& words, QStringView separators)
{
    const bool splits = std::ranges::any_of(words, [separators](QChar each) {
        return separators.contains(each) || QStringView(u"\"\r\n\t;").contains(each);
    });
    return splits ? QString(u'"' + QString(words).replace(u'"', "\"\"") + u'"') : words;
}

QString csvField(const QString& words, QStringView separators)
{
    const bool isFormula = !words.isEmpty() && QStringView(u"=+-@").contains(words.front());
    return quotedField(isFormula ? QString(u'\'' + words) : words, separators);
}

} // namespace maximin
