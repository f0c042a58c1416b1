#include "core/documents/contents/Contents.h"

#include "core/documents/html/Html.h"
#include "core/documents/office/Docx.h"
#include "core/documents/office/Odt.h"
#include "core/documents/pdf/Pdf.h"
#include "core/documents/sheet/Ods.h"
#include "core/documents/sheet/Xlsx.h"
#include "core/documents/text/Decoding.h"
#include "core/documents/text/Lines.h"
#include "core/math/Limits.h"

namespace maximin {

namespace {

bool isZip(QByteArrayView bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

bool isPdf(QByteArrayView bytes)
{
    return bytes.first(std::min<qsizetype>(bytes.size(), 64)).trimmed().startsWith("%PDF-");
}

bool isOldOfficeFile(QByteArrayView bytes)
{
    return bytes.startsWith("\xd0\xcf\x11\xe0");
}

bool hasPassword(Archive& archive)
{
    const QString manifest = "META-INF/manifest.xml";
    if (!archive.has(manifest))
        return false;
    for (XmlPart part(archive, manifest); part.nextWithin(0);) {
        if (part.starts(u"encryption-data"))
            return true;
    }
    return false;
}

/// Whether the body of an OpenDocument file is a text.
bool holdsText(Archive& archive)
{
    for (XmlPart part(archive, "content.xml"); part.nextWithin(0);) {
        if (part.starts(u"body"))
            return part.nextWithin(0) && part.starts(u"text");
        if (part.starts(u"table"))
            break;
    }
    return false;
}

/// An Office file names its main part in a list of relations.
QString mainPartOf(Archive& archive)
{
    for (const Relation& relation : readRelations(archive, {})) {
        if (relation.type == u"officeDocument" && archive.has(relation.path))
            return relation.path;
    }
    for (const char* usual : {"xl/workbook.xml", "word/document.xml"}) {
        if (archive.has(usual))
            return usual;
    }
    return {};
}

/// Leaves any fault in the archive.
Contents unpack(Archive& archive)
{
    if (const QString main = mainPartOf(archive); !main.isEmpty()) {
        XmlPart root(archive, main);
        root.nextWithin(0);
        if (root.starts(u"document"))
            return readDocx(archive, main);
        if (root.starts(u"workbook"))
            return readXlsx(archive, main);
    } else if (hasPassword(archive)) {
        archive.refuse({ReadCause::Password});
    } else if (archive.has("content.xml")) {
        return holdsText(archive) ? readOdt(archive) : readOds(archive);
    }
    archive.refuse({ReadCause::UnknownForm});
    return {};
}

Expected<Contents, ReadError> readArchive(QByteArrayView bytes, const Watch& watch)
{
    Archive archive(bytes, watch);
    Contents contents = unpack(archive);
    if (!archive.error())
        return contents;

    // Even an archive that does not open shows the names of its parts.
    ReadError error = *archive.error();
    if (!bytes.contains("word/") && !bytes.contains("opendocument.text"))
        return failure(error);
    if (error.cause == ReadCause::SheetTooLarge)
        error.cause = ReadCause::TooLong;
    if (error.cause == ReadCause::BrokenWorkbook)
        error = {ReadCause::BrokenDocument, contents.empty() ? Place() : contents.back().place};
    return failure(error);
}

Contents linesOf(QStringView text, const Watch& watch)
{
    Contents contents;
    contents.reserve(std::min<qsizetype>(text.count(u'\n') + 1, mostContentLines));
    for (int number = 1; !text.isEmpty(); ++number) {
        watch.check();
        if (number > mostContentLines)
            throw ReadError{ReadCause::TooLong, {number, 1}};
        const auto end = std::find_if(text.utf16(), text.utf16() + text.size(), endsLine) - text.utf16();
        contents.push_back({text.left(end).toString(), {number, 1}});
        text = text.mid(end + (text.mid(end).startsWith(u"\r\n") ? 2 : 1));
    }
    return contents;
}

} // namespace

bool isPacked(QByteArrayView bytes)
{
    return isZip(bytes) || isPdf(bytes) || isOldOfficeFile(bytes);
}

Expected<Contents, ReadError> contentsOfText(const QString& text, const Watch& watch)
try {
    if (text.startsWith(u"{\\rtf"))
        return failure(ReadError{ReadCause::UnknownForm});
    return isHtml(text) ? readHtml(text, watch) : linesOf(text, watch);
} catch (const ReadError& error) {
    return failure(error);
}

Expected<Contents, ReadError> readContents(QByteArrayView bytes, const Watch& watch)
try {
    if (bytes.size() > limits::fileBytes)
        return failure(ReadError{ReadCause::TooLarge});
    if (isZip(bytes))
        return readArchive(bytes, watch);
    if (isPdf(bytes))
        return readPdf(bytes, watch);
    if (isOldOfficeFile(bytes))
        return failure(ReadError{ReadCause::OldWorkbook});
    const auto text = decodeText(bytes);
    return text ? contentsOfText(*text, watch) : failure(ReadError{ReadCause::NotText});
} catch (const ReadError& error) {
    return failure(error);
}

Contents readSoundSheets(QByteArrayView bytes)
{
    // An ODS has one checksum for all its sheets, so none of them is sure to be sound.
    Archive archive(bytes);
    const QString main = mainPartOf(archive);
    return main.isEmpty() ? Contents() : readXlsx(archive, main);
}

} // namespace maximin
