#include "core/documents/NumberReader.h"
#include "core/documents/sheet/WholeWorkbook.h"
#include "core/games/write/Writers.h"

#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include "core/games/Pair.h"
#include <ios>
#include <memory>

namespace maximin {

namespace {

void require(bool written)
{
    if (!written)
        throw std::ios_base::failure("The scratch workbook cannot be written");
}

/// A spreadsheet keeps 15 digits. Any simpler fraction differs from p/q by a share of at least 1/pq.
bool survivesAsDouble(const Rational& number)
{
    static const Integer wholeReach = powerOfTen(15);
    static const Integer fractionReach = powerOfTen(12);
    const Integer product = abs(number.numerator()) * number.denominator();
    return product < (number.isInteger() ? wholeReach : fractionReach);
}

class GameSheet {
public:
    explicit GameSheet(lxw_workbook* book)
        : sheet_(workbook_add_worksheet(book, nullptr)), name_(workbook_add_format(book)),
          fraction_(workbook_add_format(book)), text_(workbook_add_format(book))
    {
        require(sheet_ != nullptr);
        format_set_bold(name_);
        format_set_num_format(name_, "@");
        format_set_num_format(fraction_, "?/???");
        format_set_num_format(text_, "@");
        format_set_align(text_, LXW_ALIGN_RIGHT);
        worksheet_set_column(sheet_, 0, 0, 18, nullptr);
        worksheet_freeze_panes(sheet_, 1, 1);
    }

    void putName(int row, int column, const QString& name) { putText(row, column, name, name_); }

    void putPayoff(int row, int column, const Problem& problem, Cell cell)
    {
        constexpr int pastFractionFormat = 1000;
        const Rational& value = problem.game().at(cell.row, cell.column);
        const QString text = writeCell(problem, cell);
        const bool fraction = text.contains(u'/');
        if (problem.kind() == GameKind::Bimatrix || !survivesAsDouble(value) ||
            (fraction && value.denominator() >= pastFractionFormat))
            return putText(row, column, text, text_);
        const double nearest = value.numerator().get_d() / value.denominator().get_d();
        require(worksheet_write_number(sheet_, row, column, nearest, fraction ? fraction_ : nullptr) == LXW_NO_ERROR);
    }

private:
    void putText(int row, int column, const QString& text, lxw_format* format)
    {
        constexpr int longestCell = 32767;
        const QByteArray bytes = text.left(longestCell).toUtf8();
        require(worksheet_write_string(sheet_, row, column, bytes.constData(), format) == LXW_NO_ERROR);
    }

    lxw_worksheet* sheet_;
    lxw_format* name_;
    lxw_format* fraction_;
    lxw_format* text_;
};

void fill(GameSheet sheet, const Problem& problem, const Watch& watch)
{
    const PerPlayer<QStringList> names{tableNames(problem, Player::A), tableNames(problem, Player::B)};
    sheet.putName(0, 0, cornerLabel);
    for (int j = 0; j < names.b.size(); ++j)
        sheet.putName(0, j + 1, names.b[j]);
    for (int i = 0; i < names.a.size(); ++i) {
        watch.report(static_cast<double>(i) / problem.game().rows());
        sheet.putName(i + 1, 0, names.a[i]);
        for (int j = 0; j < names.b.size(); ++j)
            sheet.putPayoff(i + 1, j + 1, problem, {i, j});
    }
}

} // namespace

void writeGameXlsx(const Project& project, QIODevice& device, const Watch& watch)
{
    // The library writes only to a named file.
    const QTemporaryDir folder;
    require(folder.isValid());
    QFile scratch(folder.filePath("game.xlsx"));
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book(
        workbook_new(QFile::encodeName(scratch.fileName()).constData()), lxw_workbook_free);
    require(book != nullptr);
    fill(GameSheet(book.get()), project.task().problem, watch);
    require(workbook_close(book.release()) == LXW_NO_ERROR && isWholeWorkbook(scratch.fileName()));
    require(scratch.open(QIODevice::ReadOnly));
    device.write(scratch.readAll());
}

} // namespace maximin
