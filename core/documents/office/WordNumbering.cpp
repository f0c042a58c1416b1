#include "core/documents/office/WordNumbering.h"

#include <algorithm>

namespace maximin {

namespace {

QString spelled(int number, const QString& format)
{
    if (format == u"none")
        return {};
    const QString letters = format.startsWith(u"russian") ? "абвгдежзиклмнопрстуфхцчшщыэюя"
                            : format.endsWith(u"Letter")  ? "abcdefghijklmnopqrstuvwxyz"
                                                          : "";
    return number >= 1 && number <= letters.size() ? letters.mid(number - 1, 1) : QString::number(number);
}

} // namespace

WordNumbering::WordNumbering(Archive& archive, const QString& path, TextStyles& styles)
{
    for (const Relation& relation : readRelations(archive, path)) {
        if (relation.type == u"styles" && archive.has(relation.path))
            readStyles(archive, relation.path, styles);
        else if (relation.type == u"numbering" && archive.has(relation.path))
            readLists(archive, relation.path);
    }
}

void WordNumbering::note(const XmlPart& part, Item& item)
{
    if (part.starts(u"numId"))
        item.list = part.attribute(u"val").toInt();
    else if (part.starts(u"ilvl"))
        item.level = part.attribute(u"val").toInt();
}

void WordNumbering::readStyles(Archive& archive, const QString& path, TextStyles& styles)
{
    QString style;
    for (XmlPart part(archive, path); part.nextWithin(0);) {
        styles.note(part);
        if (part.starts(u"style"))
            style = part.attribute(u"styleId").toString();
        else if (!style.isEmpty() && (part.starts(u"numId") || part.starts(u"ilvl")))
            note(part, itemOfStyle_[style]);
    }
}

void WordNumbering::readLists(Archive& archive, const QString& path)
{
    constexpr int mostLists = 10'000;
    constexpr int longestPattern = 100;
    QHash<int, std::array<Level, levels>> designs;
    std::array<Level, levels>* open = nullptr;
    int level = 0;
    for (XmlPart part(archive, path); part.nextWithin(0) && designs.size() + lists_.size() < mostLists;) {
        const QStringView value = part.attribute(u"val");
        if (part.starts(u"abstractNum"))
            open = &designs[part.attribute(u"abstractNumId").toInt()];
        else if (part.starts(u"num"))
            open = &lists_[part.attribute(u"numId").toInt()];
        else if (!open)
            continue;
        else if (part.starts(u"abstractNumId"))
            *open = designs.value(value.toInt());
        else if (part.starts(u"lvl") || part.starts(u"lvlOverride"))
            level = std::clamp(part.attribute(u"ilvl").toInt(), 0, levels - 1);
        else if (part.starts(u"start") || part.starts(u"startOverride"))
            (*open)[level].start = value.toShort();
        else if (part.starts(u"numFmt"))
            (*open)[level].format = value.toString();
        else if (part.starts(u"lvlText"))
            (*open)[level].pattern = value.left(longestPattern).toString();
    }
}

QString WordNumbering::next(const QString& style, Item item)
{
    const Item usual = itemOfStyle_.value(style);
    const auto list = lists_.find(item.list < 0 ? usual.list : item.list);
    if (list == lists_.end())
        return {};
    const int level = std::clamp(item.level < 0 ? usual.level : item.level, 0, levels - 1);
    if ((*list)[level].format == u"bullet")
        return isDashBullet((*list)[level].pattern) ? "-" : QString();

    ++(*list)[level].count;
    QString number = (*list)[level].pattern;
    for (int k = 0; k < levels; ++k) {
        Level& each = (*list)[k];
        each.count = k > level ? 0 : std::max(each.count, 1);
        number.replace(u'%' + QString::number(k + 1), spelled(each.start + each.count - 1, each.format));
    }
    return number;
}

} // namespace maximin
