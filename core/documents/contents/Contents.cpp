#include "core/documents/contents/Contents.h"

#include "core/documents/html/Html.h"
#include "core/documents/markup/Markup.h"
#include "core/documents/office/Docx.h"
#include "core/documents/office/Odt.h"
#include "core/documents/pdf/Pdf.h"
#include "core/documents/sheet/Ods.h"
#include "core/documents/sheet/Xlsx.h"
#include "core/documents/text/Lines.h"
#include "core/math/Limits.h"

namespace maximin {

namespace {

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

Contents readMarkup(const IdentifiedFile& file, const Watch& watch)
{
    ContentsBuilder builder(ContentsBuilder::Spans::Meant);
    if (file.format == FileFormat::Html)
        addHtml(file.text, builder, watch);
    else if (file.format == FileFormat::Notebook)
        addNotebook(file.text, builder, watch);
    else
        (file.format == FileFormat::Latex ? addLatex : addMarkdown)(tidiedSource(file.text), 1, builder, watch);
    return std::move(builder).finish();
}

Expected<Contents, ReadError> readFormat(const IdentifiedFile& file, const Watch& watch)
try {
    if (file.bytes.size() > limits::fileBytes)
        return failure(ReadError{ReadCause::TooLarge});
    switch (file.format) {
    case FileFormat::Zip:
        return readArchive(file.bytes, watch);
    case FileFormat::Pdf:
        return readPdf(file.bytes, watch);
    case FileFormat::OldOffice:
        // The names of its parts are in UTF-16.
        return failure(ReadError{file.bytes.contains(QByteArrayView("W\0o\0r\0d\0D\0o\0c", 13))
                                     ? ReadCause::OldDocument
                                     : ReadCause::OldWorkbook});
    case FileFormat::Binary:
        return failure(ReadError{ReadCause::NotText});
    case FileFormat::Rtf:
        return failure(ReadError{ReadCause::OldDocument});
    case FileFormat::Html:
    case FileFormat::Latex:
    case FileFormat::Markdown:
    case FileFormat::Notebook:
        return readMarkup(file, watch);
    default:
        return linesOf(file.text, watch);
    }
} catch (const ReadError& error) {
    return failure(error);
}

} // namespace

Expected<Contents, ReadError> readContents(const IdentifiedFile& file, const Watch& watch)
{
    auto contents = readFormat(file, watch);
    if (contents)
        std::ranges::for_each(*contents, &ContentLine::indexCells);
    return contents;
}

} // namespace maximin
