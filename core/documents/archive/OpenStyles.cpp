#include "core/documents/archive/OpenStyles.h"

namespace maximin {

void OpenStyles::note(const XmlPart& part)
{
    if (part.starts(u"style") || part.starts(u"default-style") || part.starts(u"list-style")) {
        open_ = part.attribute(u"name").toString();
    } else if (open_.isEmpty()) {
        return;
    } else if (part.starts(u"table-properties")) {
        styles_[open_].hidden = part.attribute(u"display") == u"false";
    } else if (part.starts(u"text-properties")) {
        const QStringView line = part.attribute(u"text-line-through-style");
        styles_[open_] = {scriptNamed(part.attribute(u"text-position")), part.attribute(u"display") == u"none",
                          !line.isEmpty() && line != u"none"};
    }
}

OpenStyles::Style OpenStyles::of(const XmlPart& part) const
{
    return styles_.value(part.attribute(u"style-name").toString());
}

} // namespace maximin
