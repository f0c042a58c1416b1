#include "core/documents/contents/Contents.h"

#include "core/documents/office/Readers.h"
#include "core/documents/pdf/Pdf.h"
#include "core/documents/sheet/Sheet.h"
#include "core/documents/text/Lines.h"
#include "core/math/Limits.h"

namespace maximin {

namespace {

/// Goes to the next element of one of these names, however deep. False if there is none.
bool reaches(XmlPart& part, std::initializer_list<QStringView> names)
{
    while (part.nextWithin(0)) {
        if (std::ranges::count(names, part.started()) > 0)
            return true;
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

Contents readArchive(QByteArrayView bytes, ContentsBuilder& builder, const Watch& watch)
try {
    const QString manifest = "META-INF/manifest.xml";
    Archive archive(bytes, watch);
    if (const QString main = mainPartOf(archive); !main.isEmpty()) {
        XmlPart root(archive, main);
        if (root.nextWithin(0) && root.starts(u"workbook"))
            return readXlsx(archive, main);
        if (!root.starts(u"document"))
            throw ReadError{ReadCause::UnknownForm};
        addDocx(archive, main, builder);
    } else {
        if (XmlPart list(archive, manifest); archive.has(manifest) && reaches(list, {u"encryption-data"}))
            throw ReadError{ReadCause::Password};
        if (!archive.has("content.xml"))
            throw ReadError{ReadCause::UnknownForm};
        XmlPart part(archive, "content.xml");
        if (!reaches(part, {u"body", u"table"}) || !part.starts(u"body") || !part.nextWithin(0) ||
            !part.starts(u"text"))
            return readOds(archive);
        addOdt(archive, builder);
    }
    return std::move(builder).finish();
} catch (ReadError& error) {
    // Even an archive that does not open shows the names of its parts.
    const bool isText = bytes.contains("word/") || bytes.contains("opendocument.text");
    if (isText && error.cause == ReadCause::SheetTooLarge)
        error.cause = ReadCause::TooLong;
    if (isText && error.cause == ReadCause::BrokenWorkbook) {
        const Contents read = std::move(builder).finish();
        error = {ReadCause::BrokenDocument, read.empty() ? Place() : read.back().place};
    }
    throw;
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

Expected<Contents, ReadError> readContents(const IdentifiedFile& file, const Watch& watch)
try {
    if (file.bytes.size() > limits::fileBytes)
        return failure(ReadError{ReadCause::TooLarge});
    using Spans = ContentsBuilder::Spans;
    ContentsBuilder builder(file.format == FileFormat::Zip ? Spans::MayBeUneven : Spans::Meant);
    switch (file.format) {
    case FileFormat::Zip:
        return readArchive(file.bytes, builder, watch);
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
        addHtml(file.text, builder, watch);
        break;
    case FileFormat::Notebook:
        addNotebook(file.text, builder, watch);
        break;
    case FileFormat::Latex:
    case FileFormat::Markdown:
        (file.format == FileFormat::Latex ? addLatex : addMarkdown)(tidiedSource(file.text), 1, builder, watch);
        break;
    default:
        return linesOf(file.text, watch);
    }
    return std::move(builder).finish();
} catch (const ReadError& error) {
    return failure(error);
}

} // namespace maximin
