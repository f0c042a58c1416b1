#include "core/documents/contents/FileFormat.h"

#include "core/documents/text/Decoding.h"

#include <QRegularExpression>

namespace maximin {

namespace {

/// Whether there is more to the text than one table or matrix under a title.
bool isMarkdownDocument(const QString& text)
{
    static const QRegularExpression part(
        R"((?m)^\h*+```[^`]*+```|^(?=.*\|)(?=.*--)[-|:\h]++\r?$|\\begin\{(?:\w*matrix|array|tabular)|((?i:<table)\b|!\[[^\]\n]{0,300}+\]\())");
    static const QRegularExpression heading(R"((?m)^#{1,6} )");
    static const QRegularExpression prose(R"((?m)^[^#|\n][^|\n]{0,200}?(?<![\\\p{L}])\p{L}{2,}+,? \p{L})");
    if (!text.contains(u"--") && !text.contains(u'`') && !text.contains(u"\\begin{") && !text.contains(u'<') &&
        !text.contains(u'!'))
        return false;
    auto parts = part.globalMatch(text);
    if (!parts.hasNext())
        return false;
    if (parts.next().hasCaptured(1))
        return true;
    return parts.hasNext() ? text.contains(heading) || text.contains(prose)
                           : text.contains(heading) && text.contains(prose);
}

FileFormat formatOfText(const QString& text)
{
    static const QRegularExpression rtf(R"(^\s*\{\\rtf)");
    static const QRegularExpression json(R"(^\s*\{\s*(?:["}]|$))");
    static const QRegularExpression html(R"(^\s*(?:<[a-zA-Z!?]|Version:[\d.]+\s+StartHTML))");
    static const QRegularExpression tag(R"((?i)<(?:t[dh]|p|div|pre|br|math|body)[\s>/])");
    static const QRegularExpression other(R"(^\s*(?:(?!NFG\s+1\s+[RD]\b)[NE]FG \d|<[?!]|<html|<table|%PDF))");
    static const QRegularExpression notebook(R"re("nbformat"\s*:\s*\d|^\s*\{\s*"cells")re");
    static const QRegularExpression page(R"((?i)<(?:html|body|pre)\b)");
    static const QRegularExpression markdown(R"((?m)^(?:#{1,6} |```|\|[ :]*--))");
    static const QRegularExpression latex(R"((?m)^\h*+\\(?:begin\{document\}|(?:sub)*section\*?\{|item\b))");
    const QString head = text.left(1000);
    if (head.contains(rtf))
        return FileFormat::Rtf;
    if (head.contains(json))
        return text.contains(notebook) ? FileFormat::Notebook : FileFormat::Json;
    // A README may start with a tag.
    if (head.contains(html) && text.contains(tag))
        return !text.contains(page) && text.contains(markdown) ? FileFormat::Markdown : FileFormat::Html;
    if (head.contains(other))
        return FileFormat::OtherMarkup;
    if (text.contains(u'\\') && text.contains(latex) && !text.contains(u"\n```"))
        return FileFormat::Latex;
    return isMarkdownDocument(text) ? FileFormat::Markdown : FileFormat::Text;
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
