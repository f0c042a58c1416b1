#include "core/documents/text/Offsets.h"

#include <algorithm>

namespace maximin {

Place placeAt(QStringView source, qsizetype offset)
{
    const QStringView before = source.left(std::min(offset, source.size()));
    const qsizetype breaks = before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n");
    const qsizetype lastBreak = std::max(before.lastIndexOf(u'\n'), before.lastIndexOf(u'\r'));
    return {static_cast<int>(breaks + 1), static_cast<int>(before.size() - lastBreak)};
}

void refuseAt(QStringView source, qsizetype offset, ReadCause cause, QStringView text)
{
    throw ReadError{cause, placeAt(source, offset), text.toString()};
}

} // namespace maximin
