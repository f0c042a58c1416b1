#include "core/grading/check/ClaimText.h"

#include "core/documents/markup/Tex.h"
#include "core/grading/check/Cells.h"
#include <map>

namespace maximin {

namespace {

/// Without TeX, and without the bullets and dashes that would pass for a minus. A tab parts the cells.
QString plainLine(const ContentLine& line)
{
    static const QRegularExpression bullet = claimPattern(R"(^ *[-–*] +(?=\p{L})|(?<=\p{L}{3}) [-–](?= \p{L}))");
    static const QRegularExpression gap = claimPattern(R"( *+\| *| {2,})");
    static const QRegularExpression spaces = claimPattern(R"([^\S\t]{2,}|[^\S\t ])");
    static const QRegularExpression aside = claimPattern(R"(\( ?(≈ ?[-−]?[\d.,]+) ?\))");
    QString text = line.text;
    if (text.contains(u'\\') || text.contains(u'$'))
        text = shownTex(text).replace(spaces, " ");
    if (!text.contains(u'\t') && (text.startsWith(u'|') || !text.contains(u'=')))
        text = text.trimmed().replace(gap, "\t");
    return text.replace(spaces, " ").replace(bullet, " —").replace(aside, "\\1");
}

bool isClaimedFigure(const QString& cell)
{
    return !cell.contains(u'=') && !cell.contains(u'≈') && isFigure(QString(cell).remove(u'%'));
}

class CellsBelow {
public:
    CellsBelow(ContentLines lines, const Game& game) : lines_(lines), game_(game) {}

    const QStringList& cellsAt(std::size_t line)
    {
        const auto [entry, isNew] = rows_.try_emplace(line);
        for (const QString& cell : isNew&& line < lines_.size() ? plainLine(lines_[line]).split(u'\t') : QStringList())
            entry->second << cell.trimmed();
        return entry->second;
    }

    void forgetBefore(std::size_t line) { rows_.erase(rows_.begin(), rows_.lower_bound(line)); }

    /// The row, the column, or the shares under the names of strategies that an equation holds. `end` moves past it.
    QStringList equationAt(std::size_t& end)
    {
        QStringList cells;
        for (const int table = lines_[end].table; isOf(table, end) && cells.size() <= 2 * most(); ++end)
            cells << cellsAt(end);
        cells.removeAll(QString());
        const qsizetype named = std::ranges::find_if(cells, isClaimedFigure) - cells.begin();
        if (named == 0 || cells.size() != 2 * named)
            return cells;
        QStringList shares(QStringView(u"BВyq").contains(cells[0][0]) ? game_.columns() : game_.rows(), "0");
        for (qsizetype k = 0; k < named; ++k) {
            const StepCount place = ordinalOf(cells[k]);
            if (place < 1 || place > shares.size())
                return cells;
            shares[place - 1] = cells[named + k];
        }
        return shares;
    }

    /// A figure, a strategy, a column, or a row that no other label shares.
    QStringList under(const QStringList& labels, qsizetype k, std::size_t& end)
    {
        static const QRegularExpression strategy = claimPattern(R"(^[AА][\d₀-₉]+(?:$|[,;] ?[AА]))");
        static const QRegularExpression rule = claimPattern(R"(^(?:[-=+|:─═ ]{3,}|─+)$)");
        end += lines_[end].text.contains(rule) && end + 1 < lines_.size() ? 1 : 0;
        const int table = lines_[end].table;
        const QStringList& row = cellsAt(end++);
        if (row.value(k).contains(strategy))
            return {row[k]};
        QStringList cells;
        for (qsizetype j = k; isClaimedFigure(row.value(j)) && (j == k || labels.value(j).isEmpty()); ++j)
            cells << row[j];
        if (cells.size() != 1)
            return cells;
        // Where spaces part the cells, an empty one leaves no trace.
        const auto isAligned = [&] { return lines_[end].text.contains(u'\t') || cellsAt(end).size() == row.size(); };
        for (; isOf(table, end) && cells.size() <= most() && isAligned() && isClaimedFigure(cellsAt(end).value(k));
             ++end)
            cells << cellsAt(end)[k];
        return cells;
    }

private:
    [[nodiscard]] int most() const { return std::max(game_.rows(), game_.columns()); }
    [[nodiscard]] bool isOf(int table, std::size_t line) const
    {
        return line < lines_.size() && lines_[line].table == table;
    }

    ContentLines lines_;
    const Game& game_;
    std::map<std::size_t, QStringList> rows_;
};

} // namespace

ClaimText::ClaimText(ContentLines lines, const QRegularExpression& label, const Game& game, const Watch& watch)
{
    static const QRegularExpression beside = claimPattern(R"(^[-−–=≈(\[\d]|^[AА][\d₀-₉])");
    const auto isLetter = [](QChar sign) { return sign.isLetter(); };
    // No claim runs further from its name than a fraction for each strategy, so the body of a long table holds none.
    const int reach = 3 * (game.rows() + game.columns()) + 20;
    int sinceLetter = 0;
    CellsBelow below(lines, game);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        watch.check();
        starts_.push_back(text.size());
        ends_.push_back(line + 1);
        sinceLetter = std::ranges::any_of(lines[line].text, isLetter) ? 0 : sinceLetter + 1;
        if (sinceLetter > reach) {
            text += u'\n';
            continue;
        }
        below.forgetBefore(line);
        QStringList cells = below.cellsAt(line);
        // The columns of an iteration table are no answers.
        const bool mayBeLabels = line + 1 < lines.size() && !cells.contains("i") && !cells.contains("j") &&
                                 !cells.contains("k") && !isClaimedFigure(cells.front());
        for (qsizetype k = 0; mayBeLabels && k < cells.size(); ++k) {
            const QString& cell = cells[k];
            const ContentLine& next = lines[line + 1];
            const bool opensEquation = k + 1 == cells.size() && (cell.endsWith(u'=') || cell.endsWith(u'≈')) &&
                                       next.table != 0 && next.table != lines[line].table;
            const bool mayHead = lines[line].isRow() || cell.endsWith(u':') || cells.size() > 1 || cell.size() <= 2;
            if (!opensEquation && (!mayHead || cells.value(k + 1).contains(beside) || !cell.contains(label)))
                continue;
            std::size_t end = line + 1;
            const QStringList found = opensEquation ? below.equationAt(end) : below.under(cells, k, end);
            if (found.isEmpty())
                continue;
            cells[k] += u'\t' + (found.size() == 1 ? found.front() : u'(' + found.join("; ") + u')') + " |";
            ends_.back() = std::max(ends_.back(), end);
        }
        text += cells.join(u'\t') + u'\n';
    }
}

std::size_t ClaimText::lineAt(qsizetype offset) const
{
    return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
}

} // namespace maximin
