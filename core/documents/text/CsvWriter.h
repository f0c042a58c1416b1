#pragma once

#include <QIODevice>

namespace maximin {

/// In quotes if the words hold one of `separators`, or anything else at which a spreadsheet may split.
[[nodiscard]] QString quotedField(const QString& words, QStringView separators);
/// The same, after an apostrophe if a spreadsheet would take the words for a formula.
[[nodiscard]] QString csvField(const QString& words, QStringView separators);

class CsvWriter {
public:
    /// Without the byte order mark Excel reads the file in the system's code page.
    explicit CsvWriter(QIODevice& device) : device_(&device) { device.write("\xEF\xBB\xBF"); }

    /// Writes a line of fields.
    void operator()(const QString& line) const { device_->write(line.toUtf8() + "\r\n"); }

private:
    QIODevice* device_;
};

} // namespace maximin
