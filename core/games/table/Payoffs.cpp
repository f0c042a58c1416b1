#include "core/games/table/Payoffs.h"

#include "core/documents/NumberReader.h"

#include <algorithm>

namespace maximin {

namespace {

bool isDigits(QStringView text)
{
    return std::all_of(text.begin(), text.end(), [](QChar each) { return each.isDigit(); });
}

/// The 000 of "1 000" and the 050,5 of "2 050,5".
bool isCutOffThousands(QStringView cell)
{
    return cell.size() >= 3 && cell[0] == u'0' && isDigits(cell.left(3)) && (cell.size() == 3 || !cell[3].isDigit());
}

bool mayGroupThousands(QStringView cell, qsizetype mark)
{
    const QStringView head = cell.left(mark).mid(cell[0].isDigit() ? 0 : 1).trimmed();
    const QStringView tail = cell.mid(mark + 1);
    return tail.size() == 3 && isDigits(tail) && !head.isEmpty() && head.size() <= 3 && head[0] != u'0';
}

} // namespace

Expected<std::vector<Payoff>, ReadError> PayoffReader::read(const GridRow& row, int first, int end)
{
    std::vector<Payoff> payoffs;
    payoffs.reserve(std::max(0, end - first));
    for (int k = first; k < end; ++k) {
        auto payoff = readNumber(row.cells[k].text);
        if (!payoff)
            return failure(row.errorAt(k, payoff.error().cause));
        if (split_ == Grid::Split::Spaces && k > first && isCutOffThousands(row.cells[k].text))
            return failure(row.errorAt(k, ReadCause::SplitNumber));
        noteMarks(row, k);
        payoffs.push_back(std::move(*payoff));
    }
    return payoffs;
}

void PayoffReader::noteMarks(const GridRow& row, int index)
{
    const QStringView cell = row.cells[index].text;
    if (std::none_of(cell.begin(), cell.end(), [](QChar each) { return each == u',' || each == u'.'; })) {
        anyWhole_ = true;
        return;
    }
    const qsizetype mark = std::max(cell.indexOf(u','), cell.indexOf(u'.'));
    MarkUse& use = cell[mark] == u',' ? comma_ : point_;
    if (!mayGroupThousands(cell, mark)) {
        use.surelyDecimal = true;
        return;
    }
    use.endsInZero = use.endsInZero || cell.back() == u'0';
    if (!use.firstDoubtful)
        use.firstDoubtful = row.errorAt(index, ReadCause::DoubtfulMark);
}

std::optional<ReadError> PayoffReader::doubt() const
{
    // Whoever writes 2 and not 2,000 would write 1,5 and not 1,500.
    const bool commaGroups = point_.surelyDecimal || point_.firstDoubtful || split_ == Grid::Split::Commas ||
                             (comma_.endsInZero && anyWhole_);
    if (!comma_.surelyDecimal)
        return commaGroups ? comma_.firstDoubtful : std::nullopt;
    return point_.surelyDecimal ? std::nullopt : point_.firstDoubtful;
}

} // namespace maximin
