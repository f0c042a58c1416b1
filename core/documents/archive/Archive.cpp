#include "core/documents/archive/Archive.h"

#include "core/math/Limits.h"

#include <QDir>

#include <zip.h>

namespace maximin {

namespace {

constexpr int deepestNesting = 100;
constexpr std::int64_t mostBytesOfAllParts = 3 * limits::fileBytes;

zip_t* openZip(QByteArrayView bytes)
{
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened)
        zip_source_free(source);
    return opened;
}

} // namespace

Archive::Archive(QByteArrayView bytes, Watch watch) : zip_(openZip(bytes), zip_discard), watch_(std::move(watch))
{
    if (!zip_)
        refuse({ReadCause::BrokenWorkbook});
}

bool Archive::has(const QString& path) const
{
    return zip_ && zip_name_locate(zip_.get(), path.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

void Archive::refuse(ReadError error)
{
    if (!error_)
        error_ = std::move(error);
}

XmlPart::XmlPart(Archive& archive, const QString& path) : archive_(archive), file_(nullptr, zip_fclose)
{
    xml_.setNamespaceProcessing(false);
    const QByteArray name = path.toUtf8();
    zip_stat_t stated{};
    if (!archive.error() && zip_stat(archive.zip_.get(), name.constData(), ZIP_FL_NOCASE, &stated) == 0)
        file_.reset(zip_fopen_index(archive.zip_.get(), stated.index, 0));
    if (!file_)
        archive.refuse({ReadCause::BrokenWorkbook});
    else if (stated.size > zip_uint64_t{limits::fileBytes})
        archive.refuse({ReadCause::SheetTooLarge});
}

bool XmlPart::feed()
{
    archive_.watch_.check();
    QByteArray piece(1 << 16, Qt::Uninitialized);
    const zip_int64_t count = zip_fread(file_.get(), piece.data(), piece.size());
    if (count <= 0) {
        // The checksum is tested only when the end is reached.
        if (count < 0 || depth_ > 0 || unpacked_ == 0)
            archive_.refuse({ReadCause::BrokenWorkbook});
        return false;
    }
    // The size that the archive states may be false.
    unpacked_ += count;
    archive_.unpacked_ += count;
    if (unpacked_ > limits::fileBytes || archive_.unpacked_ > mostBytesOfAllParts)
        archive_.refuse({ReadCause::SheetTooLarge});
    piece.truncate(count);
    xml_.addData(piece);
    return true;
}

bool XmlPart::nextTokenWithin(int depth)
{
    while (!ended_ && !archive_.error()) {
        const auto token = xml_.readNext();
        started_ = token == QXmlStreamReader::StartElement ? xml_.name() : QStringView();
        if (token == QXmlStreamReader::EndDocument || xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            ended_ = !feed() || token == QXmlStreamReader::EndDocument;
            continue;
        }
        depth_ += int{token == QXmlStreamReader::StartElement} - int{token == QXmlStreamReader::EndElement};
        if (token != QXmlStreamReader::Invalid && token != QXmlStreamReader::DTD && depth_ <= deepestNesting)
            return depth_ >= depth;
        archive_.refuse({depth_ > deepestNesting ? ReadCause::TooDeep : ReadCause::BrokenWorkbook});
    }
    return false;
}

bool XmlPart::nextWithin(int depth)
{
    while (nextTokenWithin(depth)) {
        if (!started_.isEmpty())
            return true;
    }
    return false;
}

QStringView XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = xml_.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name)
            return each.value();
    }
    return {};
}

void XmlPart::appendTextTo(QString& text)
{
    for (const int element = depth_; nextTokenWithin(element);)
        text += characters();
}

void XmlPart::skip()
{
    for (const int element = depth_; nextWithin(element);) {
    }
}

std::vector<Relation> readRelations(Archive& archive, const QString& path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + path.mid(folder.size()) + ".rels";
    std::vector<Relation> relations;
    if (!archive.has(list))
        return relations;
    for (XmlPart part(archive, list); part.nextWithin(0);) {
        const QString target = part.attribute(u"Target").toString();
        if (!target.isEmpty())
            relations.push_back({part.attribute(u"Id").toString(), part.attribute(u"Type").toString().section(u'/', -1),
                                 QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    }
    return relations;
}

} // namespace maximin
