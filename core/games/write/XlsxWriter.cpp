#include "core/documents/NumberReader.h"
#include "core/documents/sheet/WorkbookWriter.h"
#include "core/games/Pair.h"
#include "core/games/write/Writers.h"

namespace maximin {

namespace {

/// A spreadsheet keeps 15 digits. Any simpler fraction differs from p/q by a share of at least 1/pq.
bool survivesAsDouble(const Rational& number)
{
    static const Integer wholeReach = powerOfTen(15);
    static const Integer fractionReach = powerOfTen(12);
    const Integer product = abs(number.numerator()) * number.denominator();
    return product < (number.isInteger() ? wholeReach : fractionReach);
}

} // namespace

void writeGameXlsx(const Project& project, QIODevice& device, const Watch& watch)
{
    constexpr int pastFractionFormat = 1000;
    xlsx::WorkbookWriter book;
    lxw_worksheet* sheet = book.addSheet("Sheet1");
    lxw_format* asName = book.addFormat("@");
    lxw_format* asText = book.addFormat("@");
    lxw_format* asFraction = book.addFormat("?/???");
    format_set_bold(asName);
    format_set_align(asText, LXW_ALIGN_RIGHT);
    worksheet_set_column(sheet, 0, 0, 18, nullptr);
    worksheet_freeze_panes(sheet, 1, 1);
    const auto putText = [sheet](int row, int column, const QString& text, lxw_format* format) {
        xlsx::require(worksheet_write_string(sheet, row, column, xlsx::cellText(text).constData(), format));
    };

    const Problem& problem = project.task().problem;
    const PerPlayer<QStringList> names{tableNames(problem, Player::A), tableNames(problem, Player::B)};
    putText(0, 0, cornerLabel, asName);
    for (int j = 0; j < names.b.size(); ++j)
        putText(0, j + 1, names.b[j], asName);
    for (int i = 0; i < names.a.size(); ++i) {
        watch.report(static_cast<double>(i) / problem.game().rows());
        putText(i + 1, 0, names.a[i], asName);
        for (int j = 0; j < names.b.size(); ++j) {
            const Rational& value = problem.game().at(i, j);
            const QString text = writeCell(problem, {i, j});
            const bool isFraction = text.contains(u'/');
            if (problem.kind() == GameKind::Bimatrix || !survivesAsDouble(value) ||
                (isFraction && value.denominator() >= pastFractionFormat)) {
                putText(i + 1, j + 1, text, asText);
                continue;
            }
            const double nearest = value.numerator().get_d() / value.denominator().get_d();
            xlsx::require(worksheet_write_number(sheet, i + 1, j + 1, nearest, isFraction ? asFraction : nullptr));
        }
    }
    book.saveTo(device, watch);
}

} // namespace maximin
