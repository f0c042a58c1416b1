#include "core/documents/sheet/WholeWorkbook.h"

#include <QFile>

#include <zip.h>

#include <memory>

namespace maximin {

namespace {

/// Whether each tag is complete and each element is closed. It is far quicker than a parser.
bool isBalanced(zip_file_t* part)
{
    std::int64_t depth = 0;
    bool inTag = false;
    bool hasElement = false;
    char before = 0;
    QByteArray buffer(1 << 16, Qt::Uninitialized);
    zip_int64_t size = 0;
    while ((size = zip_fread(part, buffer.data(), buffer.size())) > 0) {
        for (const char letter : QByteArrayView(buffer).first(size)) {
            if (letter == '<' || letter == '>') {
                if (inTag == (letter == '<'))
                    return false;
                inTag = !inTag;
                depth -= letter == '>' && before == '/';
            } else if (before == '<' && letter != '?') {
                depth += letter == '/' ? -1 : 1;
                hasElement = true;
            }
            before = letter;
        }
    }
    return size == 0 && hasElement && depth == 0 && !inTag;
}

} // namespace

bool isWholeWorkbook(const QString& path)
{
    QFile file(path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    zip_source_t* source = bytes ? zip_source_buffer_create(bytes, file.size(), 0, nullptr) : nullptr;
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!archive) {
        zip_source_free(source);
        return false;
    }
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const QByteArray name = zip_get_name(archive.get(), index, 0);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(zip_fopen_index(archive.get(), index, 0),
                                                                      zip_fclose);
        if (!part || ((name.endsWith(".xml") || name.endsWith(".rels")) && !isBalanced(part.get())))
            return false;
    }
    return true;
}

} // namespace maximin
