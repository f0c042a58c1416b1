#include "core/documents/sheet/WorkbookWriter.h"

#include "core/documents/archive/Zip.h"

#include <QFile>

#include <cstdio>
#include <ios>
#include <limits>
#include <utility>

namespace maximin::xlsx {

namespace {

void requireScratch(bool works)
{
    require(works ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
}

/// Whether each tag is complete and each element is closed. It is far quicker than a parser.
bool isBalanced(ZipEntry part)
{
    std::int64_t depth = 0;
    bool inTag = false;
    bool hasElement = false;
    char before = 0;
    for (QByteArray piece; !(piece = part.nextPiece()).isEmpty();) {
        for (const char letter : QByteArrayView(piece)) {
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
    return !part.fault() && hasElement && depth == 0 && !inTag;
}

/// libxlsxwriter ignores failed writes to its scratch files, and packs what is left of them.
bool isWholeWorkbook(const Zip& book)
{
    for (std::int64_t index = 0; index < book.count(); ++index) {
        const bool isXml = book.name(index).endsWith(".xml") || book.name(index).endsWith(".rels");
        if (isXml && !isBalanced({book, index, std::numeric_limits<std::int64_t>::max()}))
            return false;
    }
    return book.isOpen();
}

} // namespace

void require(lxw_error outcome)
{
    if (outcome != LXW_NO_ERROR)
        throw std::ios_base::failure(lxw_strerror(outcome));
}

QByteArray cellText(const QString& words)
{
    constexpr int longestCell = 32767;
    return words.left(longestCell).toUtf8();
}

WorkbookWriter::WorkbookWriter()
{
    requireScratch(folder_.isValid());
    QByteArray folder = QFile::encodeName(folder_.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    book_ = workbook_new_opt(QFile::encodeName(scratchPath()).constData(), &options);
    requireScratch(book_ != nullptr);
}

WorkbookWriter::~WorkbookWriter()
{
    if (book_ == nullptr)
        return;
    // The library closes these files only when it saves.
    for (lxw_worksheet* sheet : sheets_)
        std::fclose(std::exchange(sheet->optimize_tmpfile, nullptr));
    lxw_workbook_free(book_);
}

lxw_worksheet* WorkbookWriter::addSheet(const QString& name)
{
    lxw_worksheet* sheet = workbook_add_worksheet(book_, qUtf8Printable(name));
    requireScratch(sheet != nullptr);
    return sheets_.emplace_back(sheet);
}

lxw_format* WorkbookWriter::addFormat(const QString& numberFormat)
{
    lxw_format* format = workbook_add_format(book_);
    requireScratch(format != nullptr);
    if (!numberFormat.isEmpty())
        format_set_num_format(format, qUtf8Printable(numberFormat));
    return format;
}

void WorkbookWriter::saveTo(QIODevice& device, const Watch& watch)
{
    constexpr qint64 chunk = 1 << 20;
    watch.check();
    for (const lxw_worksheet* sheet : sheets_)
        requireScratch(std::fflush(sheet->optimize_tmpfile) == 0 && std::ferror(sheet->optimize_tmpfile) == 0);
    require(workbook_close(std::exchange(book_, nullptr)));
    requireScratch(isWholeWorkbook(Zip(scratchPath())));
    QFile scratch(scratchPath());
    requireScratch(scratch.open(QIODevice::ReadOnly));
    while (!scratch.atEnd()) {
        watch.check();
        const QByteArray bytes = scratch.read(chunk);
        requireScratch(!bytes.isEmpty());
        device.write(bytes);
    }
}

} // namespace maximin::xlsx
