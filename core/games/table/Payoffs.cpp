#include "core/documents/NumberReader.h"
#include "core/games/table/Layout.h"
#include "core/games/table/Wording.h"
#include "core/math/Limits.h"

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

/// How the payoffs use commas and points.
struct DecimalMarks {
    struct Use {
        bool surelyDecimal = false;
        bool endsInZero = false;
        std::optional<ReadError> firstDoubtful;
    };
    Use comma;
    Use point;
    bool anyWhole = false;

    void note(const GridRow& row, int index)
    {
        const QStringView cell = row.cells[index].text;
        const auto mark = std::ranges::find_if(cell, [](QChar each) { return each == u',' || each == u'.'; });
        if (mark == cell.end()) {
            anyWhole = true;
            return;
        }
        Use& use = *mark == u',' ? comma : point;
        if (!mayGroupThousands(cell, mark - cell.begin())) {
            use.surelyDecimal = true;
            return;
        }
        use.endsInZero = use.endsInZero || cell.back() == u'0';
        if (!use.firstDoubtful)
            use.firstDoubtful = row.errorAt(index, ReadCause::DoubtfulMark);
    }

    /// A number such as 1,500 whose mark may well group thousands.
    [[nodiscard]] std::optional<ReadError> doubt(Grid::Split split) const
    {
        // Whoever writes 2 and not 2,000 would write 1,5 and not 1,500.
        const bool commaGroups = point.surelyDecimal || point.firstDoubtful || split == Grid::Split::Commas ||
                                 (comma.endsInZero && anyWhole);
        if (!comma.surelyDecimal)
            return commaGroups ? comma.firstDoubtful : std::nullopt;
        return point.surelyDecimal ? std::nullopt : point.firstDoubtful;
    }
};

} // namespace

ImportedGame readPayoffs(const Layout& layout, const std::optional<ReadError>& sizeMismatch)
{
    if (layout.columns > limits::strategies)
        throw layout.rows.front().errorAt(limits::strategies, ReadCause::TooManyStrategies);
    if (!sizeMismatch && std::ssize(layout.rows) > limits::strategies)
        throw layout.rows[limits::strategies].errorAt(0, ReadCause::TooManyStrategies);
    const int first = layout.named ? 1 : 0;
    const int widest = layout.columns + layout.marginColumns;
    DecimalMarks marks;
    std::vector<std::vector<Payoff>> payoffs;
    for (const GridRow& row : layout.rows) {
        const int end = sizeMismatch ? row.size() : first + layout.columns;
        if (row.size() != end && layout.amongWords && row.numbers() == 0 && readsAsWords(row.text))
            throw row.errorAt(0, ReadCause::WordsBetweenRows);
        for (int k = first; k < std::min(end, row.size()); ++k) {
            auto payoff = readNumber(row.cells[k].text);
            if (!payoff)
                throw row.errorAt(k, payoff.error().cause);
            if (layout.split == Grid::Split::Spaces && k > first && isCutOffThousands(row.cells[k].text))
                throw row.errorAt(k, ReadCause::SplitNumber);
            marks.note(row, k);
            if (payoffs.empty() || std::ssize(payoffs.back()) == layout.columns)
                payoffs.emplace_back().reserve(layout.columns);
            payoffs.back().push_back(std::move(*payoff));
        }
        if (row.size() < end || row.size() > end + layout.marginColumns)
            throw row.errorAt(first + widest, ReadCause::RaggedRow, row.size() - first, widest);
    }
    if (sizeMismatch && sizeMismatch->found != sizeMismatch->expected)
        throw *sizeMismatch;
    if (const auto doubt = marks.doubt(layout.split))
        throw *doubt;
    ImportedGame game{.project = Project(Task{Problem(std::move(payoffs))}), .notices = layout.notices};
    game.project.task().problem.title = titleAmong(layout.titles);
    return game;
}

} // namespace maximin
