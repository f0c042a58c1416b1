#include "core/documents/archive/Archive.h"

#include "core/math/Limits.h"

#include <QDir>

namespace maximin {

namespace {

constexpr int deepestNesting = 100;
constexpr std::int64_t mostBytesOfAllParts = 3 * limits::fileBytes;

} // namespace

Archive::Archive(QByteArrayView bytes, Watch watch) : zip_(bytes), watch_(std::move(watch))
{
    if (!zip_.isOpen())
        throw ReadError{ReadCause::BrokenWorkbook};
}

XmlPart::XmlPart(Archive& archive, const QString& path)
    : archive_(archive), entry_(archive.zip_, archive.zip_.indexOf(path), limits::fileBytes)
{
    xml_.setNamespaceProcessing(false);
}

bool XmlPart::feed()
{
    archive_.watch_.check();
    const QByteArray piece = entry_.nextPiece();
    archive_.unpacked_ += piece.size();
    if (entry_.fault() == ReadCause::TooLarge || archive_.unpacked_ > mostBytesOfAllParts)
        throw ReadError{ReadCause::SheetTooLarge};
    if (piece.isEmpty() && (entry_.fault() || depth_ > 0 || isEmpty_))
        throw ReadError{ReadCause::BrokenWorkbook};
    isEmpty_ = false;
    xml_.addData(piece);
    return !piece.isEmpty();
}

bool XmlPart::nextTokenWithin(int depth)
{
    while (!ended_) {
        const auto token = xml_.readNext();
        started_ = token == QXmlStreamReader::StartElement ? xml_.name() : QStringView();
        if (token == QXmlStreamReader::EndDocument || xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            ended_ = !feed() || token == QXmlStreamReader::EndDocument;
            continue;
        }
        depth_ += int{token == QXmlStreamReader::StartElement} - int{token == QXmlStreamReader::EndElement};
        if (token != QXmlStreamReader::Invalid && token != QXmlStreamReader::DTD && depth_ <= deepestNesting)
            return depth_ >= depth;
        throw ReadError{depth_ > deepestNesting ? ReadCause::TooDeep : ReadCause::BrokenWorkbook};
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
