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

std::optional<DecodedText> decodeText(QByteArrayView bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && marked)
        return std::nullopt;
    if (decoder.hasError())
        text = fromCodePage(bytes, 1251);
    constexpr char16_t dosEndOfFile = 0x1a;
    while (!text.isEmpty() && (text.back() == dosEndOfFile || text.back().isNull() || text.back().isSpace()))
        text.chop(1);
    static constexpr char16_t emojiJoiner = 0x200d;
    // Web pages and joined files leave invisible marks, which would turn a number into a word.
    text.removeIf([](QChar each) {
        return each.unicode() > 0x2000 && each != emojiJoiner && each.category() == QChar::Other_Format;
    });
    const auto isControl = [](QChar each) { return each.unicode() < u' ' && !each.isSpace(); };
    if (std::any_of(text.cbegin(), text.cend(), isControl))
        return std::nullopt;
    return DecodedText{std::move(text), decoder.hasError()};
}

} // namespace maximin
