#include "core/documents/archive/TextStyles.h"

namespace maximin {

void TextStyle::note(const XmlPart& part)
{
    // Most elements mean nothing here, and their attributes need not be searched.
    const auto value = [&] { return part.attribute(u"val"); };
    const auto isOn = [&] { return value() != u"0" && value() != u"false" && value() != u"off"; };
    if (part.starts(u"vertAlign")) {
        script = scriptNamed(value());
    } else if (part.starts(u"strike") || part.starts(u"dstrike")) {
        struck = isOn() || struck.value_or(false);
    } else if (part.starts(u"vanish")) {
        hidden = isOn();
    } else if (part.starts(u"rFonts") && !part.attribute(u"ascii").isEmpty()) {
        inSymbolFont = part.attribute(u"ascii") == u"Symbol";
    } else if (part.starts(u"outlineLvl")) {
        kind = value() == u"9" ? ContentKind::Paragraph : ContentKind::Heading;
    } else if (part.starts(u"numId") || part.starts(u"ilvl")) {
        (part.starts(u"numId") ? list : level) = value().toInt();
    } else if (part.starts(u"table-properties")) {
        hidden = part.attribute(u"display") == u"false";
    } else if (part.starts(u"list-level-style-bullet") && part.attribute(u"level") == u"1") {
        dashed = isDashBullet(part.attribute(u"bullet-char"));
    } else if (part.starts(u"text-properties")) {
        if (const QStringView position = part.attribute(u"text-position"); !position.isEmpty())
            script = scriptNamed(position);
        if (const QStringView display = part.attribute(u"display"); !display.isEmpty())
            hidden = display == u"none";
        if (const QStringView line = part.attribute(u"text-line-through-style"); !line.isEmpty())
            struck = line != u"none";
        if (const QStringView font = part.attribute(u"font-name"); !font.isEmpty())
            inSymbolFont = font.startsWith(u"Symbol");
    }
}

TextStyle TextStyle::over(const TextStyle& outer) const
{
    const auto either = [&](auto member) { return this->*member ? this->*member : outer.*member; };
    return {either(&TextStyle::script),       either(&TextStyle::hidden), either(&TextStyle::struck),
            either(&TextStyle::inSymbolFont), either(&TextStyle::dashed), either(&TextStyle::kind),
            either(&TextStyle::list),         either(&TextStyle::level)};
}

void TextStyles::note(const XmlPart& part)
{
    if (part.starts(u"style") || part.starts(u"default-style") || part.starts(u"list-style")) {
        open_ = part.attribute(part.attribute(u"styleId").isEmpty() ? u"name" : u"styleId").toString();
        parents_[open_] = part.attribute(u"parent-style-name").toString();
        if (open_ == u"SourceCode" || open_.contains(u"Preformatted"))
            styles_[open_].kind = ContentKind::Listing;
    } else if (part.starts(u"basedOn")) {
        parents_[open_] = part.attribute(u"val").toString();
    } else if (!open_.isEmpty()) {
        styles_[open_].note(part);
    }
}

TextStyle TextStyles::named(QString name) const
{
    constexpr int longestLineage = 20; // Styles may be based on each other in a ring
    TextStyle style;
    for (int k = 0; k < longestLineage && !name.isEmpty(); ++k, name = parents_.value(name))
        style = style.over(styles_.value(name));
    return style;
}

bool isDashBullet(QStringView bullet)
{
    return bullet.size() == 1 && QStringView(u"-‐‑‒–—−\uf02d").contains(bullet);
}

} // namespace maximin
