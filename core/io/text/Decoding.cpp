#include "core/io/text/Decoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace maximin {

namespace {

// The upper halves of the code pages. Qt 6.4 has no converters for them.
constexpr QStringView windows1251 = u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\ufffd™љ›њќћџ\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї"
                                    u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";
constexpr QStringView dos866 = u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                               u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00a0";

QString fromCodePage(QByteArrayView bytes, QStringView upperHalf)
{
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80)
            character = upperHalf[character.unicode() - 0x80];
    }
    return text;
}

bool isRussian(QChar character)
{
    return (character >= u'А' && character <= u'я') || character == u'ё' || character == u'Ё';
}

/// How much the text looks like Russian words and typeset numbers.
qsizetype plausibility(QStringView text)
{
    qsizetype score = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar before = at > 0 ? text[at - 1] : u' ';
        const QChar after = at + 1 < text.size() ? text[at + 1] : u' ';
        if (isRussian(text[at]))
            score += isRussian(before) && text[at].isLower() ? 2 : 1;
        else if (QStringView(u"–—\u00a0").contains(text[at]) && !before.isLetter() && !after.isLetter())
            score += 2;
    }
    return score;
}

/// Without a byte order mark, UTF-16 shows in the zero upper bytes of its digits.
std::optional<QStringConverter::Encoding> declaredEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    qsizetype zeros[2] = {};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype at = 0; at < sample; ++at)
        zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 16 <= sample)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

std::optional<QString> decodeAnyCharacters(QByteArrayView bytes)
{
    const auto declared = declaredEncoding(bytes);
    QStringDecoder decoder(declared.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    if (QString text = decoder(bytes); !decoder.hasError())
        return text;
    if (declared)
        return std::nullopt;
    const QString windows = fromCodePage(bytes, windows1251);
    // A web page or a Word document names its own encoding.
    const QByteArray head =
        bytes.first(std::min<qsizetype>(bytes.size(), 4096)).toByteArray().toLower().replace('"', "");
    if (head.contains("charset=windows-1251"))
        return windows;
    if (head.contains("charset=windows-1252") || head.contains("charset=iso-8859-1"))
        return QString::fromLatin1(bytes).replace(QChar(0x96), u'–').replace(QChar(0x97), u'—');
    const QString dos = fromCodePage(bytes, dos866);
    return plausibility(dos) > plausibility(windows) ? dos : windows;
}

} // namespace

std::optional<QString> decodeText(QByteArrayView bytes)
{
    auto text = decodeAnyCharacters(bytes);
    if (!text)
        return std::nullopt;
    constexpr char16_t dosEndOfFile = 0x1a;
    while (!text->isEmpty() && (text->back() == dosEndOfFile || text->back().isNull() || text->back().isSpace()))
        text->chop(1);
    static constexpr char16_t emojiJoiner = 0x200d;
    // Web pages and joined files leave invisible marks, which would turn a number into a word.
    text->removeIf([](QChar each) {
        return each.unicode() > 0x2000 && each != emojiJoiner && each.category() == QChar::Other_Format;
    });
    const auto isControl = [](QChar each) { return each.unicode() < u' ' && !each.isSpace(); };
    return std::any_of(text->cbegin(), text->cend(), isControl) ? std::nullopt : text;
}

} // namespace maximin
