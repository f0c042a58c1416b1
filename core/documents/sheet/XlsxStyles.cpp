#include "core/documents/sheet/XlsxStyles.h"

#include <QHash>
#include <QRegularExpression>

namespace maximin {

namespace {

/// ECMA-376, part 1, 18.8.30, with the East Asian and Thai formats.
bool isBuiltInDate(int id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58) ||
           (id >= 71 && id <= 81);
}

bool isDateCode(QStringView code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|Standard)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression datePart("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    constexpr int longestCode = 255;
    return code.left(longestCode).toString().remove(literals).contains(datePart);
}

} // namespace

std::vector<bool> readDateStyles(Archive& archive, const QString& path)
{
    QHash<int, bool> customIsDate;
    std::vector<bool> isDate;
    for (XmlPart part(archive, path); part.nextWithin(0);) {
        if (part.starts(u"cellStyleXfs") || part.starts(u"dxfs")) {
            part.skip();
        } else if (part.starts(u"numFmt")) {
            customIsDate[part.attribute(u"numFmtId").toInt()] = isDateCode(part.attribute(u"formatCode"));
        } else if (part.starts(u"xf")) {
            const int id = part.attribute(u"numFmtId").toInt();
            isDate.push_back(customIsDate.value(id, isBuiltInDate(id)));
        }
    }
    return isDate;
}

} // namespace maximin
