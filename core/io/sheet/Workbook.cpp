#include "core/io/sheet/Workbook.h"

#include "core/io/sheet/Ods.h"
#include "core/io/sheet/Xlsx.h"

namespace maximin {

namespace {

using Cause = ReadError::Cause;

void readSheets(Archive& archive, const SheetTaker& take)
{
    if (archive.has("xl/workbook.xml"))
        readXlsxSheets(archive, take);
    else if (archive.has("content.xml"))
        readOdsSheets(archive, take);
    else
        archive.refuse({Cause::UnknownForm});
}

} // namespace

Expected<ImportedGame, ReadError> readWorkbook(QByteArrayView bytes, const ReadOptions& options)
{
    Archive archive(bytes);
    // A cover sheet may list a year and a group, so a lone column counts only if no sheet holds a block.
    Sheet best(archive);
    const auto take = [&](Sheet sheet) {
        if (sheet.holdsBlock() || sheet.numbers() > best.numbers())
            best = std::move(sheet);
        return !best.holdsBlock();
    };
    readSheets(archive, take);

    if (const auto& error = archive.error())
        return failure(*error);
    if (best.numbers() == 0)
        return failure(ReadError{Cause::NoNumbers});
    return best.read(options);
}

Expected<std::vector<CellLine>, ReadError> readWorkbookCells(QByteArrayView bytes)
{
    Archive archive(bytes);
    Sheet fullest(archive);
    readSheets(archive, [&](Sheet sheet) {
        if (sheet.numbers() > fullest.numbers())
            fullest = std::move(sheet);
        return true;
    });
    if (const auto& error = archive.error())
        return failure(*error);
    return fullest.lines();
}

} // namespace maximin
