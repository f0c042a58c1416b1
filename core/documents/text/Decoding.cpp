#include "core/documents/text/Decoding.h"

#include <QScopeGuard>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

#include <algorithm>

namespace maximin {

namespace {

constexpr unsigned windows1251 = 1251;
constexpr unsigned dos866 = 866;

// Qt 6.4 has no converters for these code pages, and Windows has no iconv.
#ifdef Q_OS_WIN
QString fromCodePage(QByteArrayView bytes, unsigned page)
{
    QString text(bytes.size(), Qt::Uninitialized);
    const auto size = static_cast<int>(bytes.size());
    text.truncate(MultiByteToWideChar(page, 0, bytes.data(), size, reinterpret_cast<wchar_t*>(text.data()), size));
    return text;
}
#else
QString fromCodePage(QByteArrayView bytes, unsigned page)
{
    const iconv_t converter = iconv_open("UTF-8", ("CP" + std::to_string(page)).c_str());
    if (converter == reinterpret_cast<iconv_t>(-1))
        return QString::fromUtf8(bytes);
    const auto closer = qScopeGuard([&] { iconv_close(converter); });
    const std::string_view replacement = "\ufffd";
    QByteArray utf8(3 * bytes.size(), Qt::Uninitialized);
    char* from = const_cast<char*>(bytes.data());
    char* to = utf8.data();
    std::size_t left = bytes.size();
    std::size_t room = utf8.size();
    // iconv stops at the one byte that Windows-1251 leaves unused.
    while (iconv(converter, &from, &left, &to, &room) == static_cast<std::size_t>(-1)) {
        ++from;
        --left;
        to += replacement.copy(to, room);
        room -= replacement.size();
    }
    return QString::fromUtf8(utf8.constData(), to - utf8.constData());
}
#endif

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
