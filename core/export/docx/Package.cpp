#include "core/export/docx/Package.h"

#include "core/documents/archive/Zip.h"
#include "core/export/docx/Xml.h"

namespace maximin::docx {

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
    ZipFiles files{{"[Content_Types].xml", contentTypes()},
                   {"_rels/.rels", relationships({text})},
                   {text.name, text.content},
                   {"word/_rels/document.xml.rels", relationships(parts_)}};
    for (const Part& part : parts_)
        files.emplace_back("word/" + part.name, part.content);
    return zipOf(files);
}

} // namespace maximin::docx
