#include "core/io/notation/HtmlText.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

qsizetype after(QStringView html, qsizetype from, QStringView ending)
{
    const qsizetype found = html.indexOf(ending, from, Qt::CaseInsensitive);
    return found < 0 ? html.size() : found + ending.size();
}

qsizetype endOfTag(QStringView html, qsizetype at)
{
    while (at < html.size() && html[at] != u'>') {
        const bool quoted = html[at - 1] == u'=' && (html[at] == u'"' || html[at] == u'\'');
        at = quoted ? after(html, at + 1, html.mid(at, 1)) : at + 1;
    }
    return at;
}

/// 0 for an unknown one.
char32_t characterOf(QStringView entity)
{
    static const QHash<QStringView, char16_t> named{
        {u"amp", u'&'},    {u"lt", u'<'},     {u"gt", u'>'},     {u"quot", u'"'},  {u"apos", u'\''}, {u"nbsp", u' '},
        {u"thinsp", u' '}, {u"ensp", u' '},   {u"emsp", u' '},   {u"minus", u'−'}, {u"ndash", u'–'}, {u"mdash", u'—'},
        {u"frac12", u'½'}, {u"frac14", u'¼'}, {u"frac34", u'¾'}, {u"frasl", u'/'}, {u"alpha", u'α'}, {u"beta", u'β'},
        {u"laquo", u'«'},  {u"raquo", u'»'},  {u"ldquo", u'“'},  {u"rdquo", u'”'}, {u"lsquo", u'‘'}, {u"rsquo", u'’'},
        {u"hellip", u'…'}, {u"times", u'×'},  {u"plus", u'+'},   {u"numero", u'№'}};
    if (!entity.startsWith(u'#'))
        return named.value(entity);
    const bool hex = entity.startsWith(u"#x", Qt::CaseInsensitive);
    const char32_t code = entity.mid(hex ? 2 : 1).toUInt(nullptr, hex ? 16 : 10);
    // Old pages give the dashes by their codes in Windows.
    if (code == 0x96 || code == 0x97)
        return u'–';
    const bool valid = code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    return valid && (code >= u' ' || QChar::isSpace(code)) ? code : 0;
}

} // namespace

int HtmlTag::span(QStringView attribute) const
{
    const qsizetype found = attributes.indexOf(attribute, 0, Qt::CaseInsensitive);
    if (found < 0)
        return 1;
    QStringView value = attributes.mid(found + attribute.size());
    while (!value.isEmpty() && QStringView(u"=\"' ").contains(value.front()))
        value = value.mid(1);
    const auto digits = std::find_if_not(value.begin(), value.end(), [](QChar each) { return each.isDigit(); });
    return std::max<int>(1, QStringView(value.begin(), digits).toUShort());
}

HtmlTag nextTag(QStringView html, qsizetype from)
{
    const auto startsTag = [](QChar each) { return each.isLetter() || QStringView(u"/!?").contains(each); };
    qsizetype start = html.indexOf(u'<', from);
    while (start >= 0 && !(start + 1 < html.size() && startsTag(html[start + 1])))
        start = html.indexOf(u'<', start + 1);
    if (start < 0)
        return {{}, {}, html.size(), html.size()};
    if (html.mid(start).startsWith(u"<!--"))
        return {{}, {}, start, after(html, start + 2, u"-->")};
    const qsizetype end = endOfTag(html, start + 1);
    qsizetype at = start + 2;
    while (at < end && !html[at].isSpace() && html[at] != u'/')
        ++at;
    const QString name = html.mid(start + 1, at - start - 1).toString().toLower();
    if (name == u"script" || name == u"style")
        return {{}, {}, start, after(html, after(html, end, QString("</" + name)), u">")};
    return {name, html.mid(at, end - at), start, std::min(end + 1, html.size())};
}

void HtmlText::add(QChar character)
{
    constexpr char16_t emojiJoiner = 0x200d;
    if (character.category() == QChar::Other_Format && character != emojiJoiner)
        return;
    if (!character.isSpace()) {
        if (broken_)
            text_ += endsInDigit_ && character.isDigit() ? u" ¶ " : u" ";
        broken_ = false;
        endsInDigit_ = character.isDigit();
    }
    text_ += character;
}

void HtmlText::addText(QStringView html)
{
    constexpr qsizetype longestEntity = 10;
    for (qsizetype at = 0; at < html.size(); ++at) {
        const qsizetype size = html[at] == u'&' ? html.mid(at + 1).left(longestEntity).indexOf(u';') : 0;
        const char32_t code = size > 0 ? characterOf(html.mid(at + 1, size)) : 0;
        if (code == 0) {
            add(html[at]);
            continue;
        }
        for (const char16_t unit : QChar::fromUcs4(code))
            add(unit);
        at += size + 1;
    }
}

void HtmlText::addTag(const HtmlTag& tag)
{
    static const QSet<QStringView> withinLine{u"",    u"a",      u"b",  u"i",     u"u",   u"span", u"font",
                                              u"sub", u"strong", u"em", u"small", u"big", u"code", u"sup"};
    static const QSet<QStringView> unreadable{u"img", u"svg", u"msqrt",  u"mroot", u"mfrac",
                                              u"s",   u"del", u"strike", u"table"};
    const QStringView name = tag.name;
    if (name == u"sup")
        add(u'^');
    else if (name == u"sub" && endsInDigit_)
        add(u'_');
    else if (unreadable.contains(name))
        add(u'□');
    else if (!withinLine.contains(name.mid(name.startsWith(u'/') ? 1 : 0)))
        broken_ = true;
}

} // namespace maximin
