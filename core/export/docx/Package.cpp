#include "core/export/docx/Package.h"

#include "core/export/docx/Xml.h"

#include <zip.h>

#include <memory>
#include <new>

namespace maximin::docx {

namespace {

using Files = std::vector<std::pair<QString, QByteArray>>;

/// An archive in memory can fail only for want of memory.
void require(bool worked)
{
    if (!worked)
        throw std::bad_alloc();
}

QByteArray archiveOf(const Files& files)
{
    constexpr int quickCompression = 3;
    using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
    const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(memory != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    require(archive != nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, content] : files) {
        const Source source(zip_source_buffer(archive.get(), content.constData(), content.size(), 0), zip_source_free);
        const zip_int64_t place = zip_file_add(archive.get(), qPrintable(name), source.get(), 0);
        require(place >= 0);
        zip_source_keep(source.get());
        zip_set_file_compression(archive.get(), place, ZIP_CM_DEFLATE, quickCompression);
    }
    zip_t* const closing = archive.release();
    if (zip_close(closing) != 0)
        archive.reset(closing);
    zip_stat_t status;
    require(!archive && zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    require(zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace

QString Package::add(const QString& role, QByteArray content)
{
    const QString number = QString::number(parts_.size() + 1);
    const QString name = role == "image" ? QString("media/image%1.png").arg(number) : QString(role + ".xml");
    parts_.push_back({"rId" + number, role, name, std::move(content)});
    return parts_.back().id;
}

QByteArray Package::contentTypes() const
{
    Xml xml("Types", {{"xmlns", "http://schemas.openxmlformats.org/package/2006/content-types"}});
    xml.leaf("Default",
             {{"Extension", "rels"}, {"ContentType", "application/vnd.openxmlformats-package.relationships+xml"}});
    xml.leaf("Default", {{"Extension", "png"}, {"ContentType", "image/png"}});
    const QString type = "application/vnd.openxmlformats-officedocument.wordprocessingml.%1+xml";
    xml.leaf("Override", {{"PartName", "/word/document.xml"}, {"ContentType", type.arg("document.main")}});
    for (const Part& part : parts_) {
        if (part.role != "image")
            xml.leaf("Override", {{"PartName", "/word/" + part.name}, {"ContentType", type.arg(part.role)}});
    }
    return xml.finish();
}

QByteArray Package::relationships(const std::vector<Part>& parts)
{
    Xml xml("Relationships", {{"xmlns", "http://schemas.openxmlformats.org/package/2006/relationships"}});
    for (const Part& part : parts) {
        xml.leaf("Relationship",
                 {{"Id", part.id},
                  {"Type", "http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + part.role},
                  {"Target", part.name}});
    }
    return xml.finish();
}

QByteArray Package::zipped(const QByteArray& document) const
{
    const Part text{"rId1", "officeDocument", "word/document.xml", document};
    Files files{{"[Content_Types].xml", contentTypes()},
                {"_rels/.rels", relationships({text})},
                {text.name, text.content},
                {"word/_rels/document.xml.rels", relationships(parts_)}};
    for (const Part& part : parts_)
        files.emplace_back("word/" + part.name, part.content);
    return archiveOf(files);
}

} // namespace maximin::docx
