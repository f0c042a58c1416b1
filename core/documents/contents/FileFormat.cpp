#include "core/documents/contents/FileFormat.h"

#include "core/documents/text/Decoding.h"

#include <QRegularExpression>

namespace maximin {

namespace {

FileFormat formatOfText(const QString& text)
{
    static const QRegularExpression rtf(R"(^\s*\{\\rtf)");
    static const QRegularExpression json(R"(^\s*\{\s*(?:["}]|$))");
    static const QRegularExpression html(R"(^\s*(?:<[a-zA-Z!?]|Version:[\d.]+\s+StartHTML))");
    static const QRegularExpression tag(R"((?i)<(?:t[dh]|p|div|pre|br|math|body)[\s>/])");
    static const QRegularExpression other(R"(^\s*(?:(?!NFG\s+1\s+[RD]\b)[NE]FG \d|<[?!]|<html|<table|%PDF))");
    const QString head = text.left(1000);
    if (head.contains(rtf))
        return FileFormat::Rtf;
    if (head.contains(json))
        return FileFormat::Json;
    if (head.contains(html) && text.contains(tag))
        return FileFormat::Html;
    return head.contains(other) ? FileFormat::OtherMarkup : FileFormat::Text;
}

} // namespace

IdentifiedFile identify(QByteArrayView bytes)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
        return {bytes, FileFormat::Zip};
    if (bytes.first(std::min<qsizetype>(bytes.size(), 64)).trimmed().startsWith("%PDF-"))
        return {bytes, FileFormat::Pdf};
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return {bytes, FileFormat::OldOffice};
    const auto decoded = decodeText(bytes);
    if (!decoded)
        return {bytes, FileFormat::Binary};
    return {bytes, formatOfText(decoded->text), decoded->text, decoded->isWindows1251};
}

bool isZipOfFiles(const QString& name)
{
    return name.endsWith(".zip", Qt::CaseInsensitive);
}

} // namespace maximin
