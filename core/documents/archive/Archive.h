#pragma once

#include "core/documents/archive/Zip.h"
#include "core/math/Watch.h"

#include <QXmlStreamReader>

namespace maximin {

/// The ZIP of an office file. It and its parts throw a `ReadError` at the first fault.
class Archive {
public:
    /// The bytes must outlive the archive.
    explicit Archive(QByteArrayView bytes, Watch watch = {});

    [[nodiscard]] bool has(const QString& path) const { return zip_.indexOf(path) >= 0; }

private:
    friend class XmlPart;

    Zip zip_;
    Watch watch_;
    std::int64_t unpacked_ = 0;
};

/// One XML file of an archive, unpacked piece by piece. Names are compared without their prefixes.
class XmlPart {
public:
    XmlPart(Archive& archive, const QString& path);

    /// How many elements are open.
    [[nodiscard]] int depth() const { return depth_; }
    /// Goes to the next token; false once the element that was opened at `depth` has ended.
    bool nextTokenWithin(int depth);
    /// The same, but stops only where an element starts, however deep.
    bool nextWithin(int depth);
    [[nodiscard]] bool starts(QStringView name) const { return started_ == name; }
    [[nodiscard]] QStringView started() const { return started_; }
    [[nodiscard]] QStringView characters() const { return xml_.isCharacters() ? xml_.text() : QStringView(); }
    /// Valid until the next move.
    [[nodiscard]] QStringView attribute(QStringView name) const;

    /// Both move to the end of the element that has just started.
    void appendTextTo(QString& text);
    void skip();

private:
    bool feed();

    Archive& archive_;
    ZipEntry entry_;
    QXmlStreamReader xml_;
    QStringView started_; ///< The name of the element, if the token starts one
    int depth_ = 0;
    bool isEmpty_ = true;
    bool ended_ = false;
};

/// A link from one part of an Office file to another.
struct Relation {
    QString id;
    QString type; ///< Its last word: worksheet, styles
    QString path;
};

/// The links of a part, or of the whole file if `path` is empty.
[[nodiscard]] std::vector<Relation> readRelations(Archive& archive, const QString& path);

} // namespace maximin
