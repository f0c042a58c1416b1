#pragma once

#include <QString>

namespace maximin {

enum class FileFormat {
    Zip, ///< Its parts tell DOCX, XLSX, ODT and ODS apart
    Pdf,
    OldOffice,
    Binary,
    Rtf,
    Json,
    Notebook,
    Html,
    Latex,       ///< A document; a matrix alone is Text
    Markdown,    ///< A document; a table alone is Text
    OtherMarkup, ///< Its numbers would pass for a table under a title
    Text
};

struct IdentifiedFile {
    QByteArrayView bytes;
    FileFormat format;
    QString text; ///< Of a format that is text
    bool isWindows1251 = false;
};

/// Tells the format by the content. The bytes must outlive the result.
[[nodiscard]] IdentifiedFile identify(QByteArrayView bytes);
/// An office file is a ZIP too, so a ZIP that stands for a folder is told by its name.
[[nodiscard]] bool isZipOfFiles(const QString& name);

} // namespace maximin
