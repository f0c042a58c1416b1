#include "core/documents/NumberReader.h"
#include "core/documents/text/CsvWriter.h"
#include "core/games/Pair.h"
#include "core/games/table/Wording.h"
#include "core/games/write/GameFormats.h"
#include "core/games/write/Writers.h"

#include <algorithm>

namespace maximin {

namespace {

/// A spreadsheet takes 1/3 for a date and "0 1/3" for a number. Where semicolons split cells, 2.5 is a date too.
QString csvNumber(const Payoff& payoff)
{
    constexpr int pastAnyYear = 10000;
    QString text = writeNumber(payoff);
    const Rational size = payoff.value.abs();
    if (!text.contains(u'/') || size.numerator() >= pastAnyYear || size.denominator() >= pastAnyYear)
        return text.replace(u'.', u',');
    const Rational whole = size.floor();
    return QString::fromStdString((payoff.value.sign() < 0 ? "-" : "") + whole.toString() + ' ' +
                                  (size - whole).toString());
}

/// The separator tells the form: the course's file has spaces, named text has tabs, and CSV has semicolons.
QString payoffLine(const Problem& problem, int row, QChar separator)
{
    QStringList cells;
    for (int j = 0; j < problem.game().columns(); ++j) {
        if (separator != u';')
            cells << writeCell(problem, {row, j});
        else if (problem.kind() == GameKind::Bimatrix)
            cells << u'"' + writeCell(problem, {row, j}) + u'"';
        else
            cells << csvNumber(problem.payoff({row, j}));
    }
    return cells.join(separator);
}

void writeNamedTable(const Problem& problem, QChar separator, const auto& putLine, const Watch& watch)
{
    constexpr QStringView signsOfReader = u",|#";
    const auto field = separator == u';' ? csvField : quotedField;
    QStringList header{cornerLabel};
    for (const QString& name : tableNames(problem, Player::B))
        header << field(name, signsOfReader);
    putLine(header.join(separator));
    const QStringList names = tableNames(problem, Player::A);
    for (int i = 0; i < names.size(); ++i) {
        watch.report(static_cast<double>(i) / problem.game().rows());
        putLine(field(names[i], signsOfReader) + separator + payoffLine(problem, i, separator));
    }
}

} // namespace

QStringList tableNames(const Problem& problem, Player player)
{
    QStringList names;
    for (int k = 0; k < problem.game().strategies(player); ++k) {
        const QString name = QString::fromStdString(problem.strategyName(player, k)).simplified();
        names << (name.isEmpty() ? QString("%1%2").arg(player == Player::A ? "A" : "B").arg(k + 1) : name);
    }
    const auto isOrdinary = [](const QString& name) { return !isMarginLabel(name); };
    if (isOrdinary(names.front()) && !isOrdinary(names.back()) && std::ranges::is_partitioned(names, isOrdinary))
        names.back().prepend(u'\'');
    return names;
}

void writeCourseText(const Project& project, QIODevice& device, const Watch& watch)
{
    const Game& game = project.task().problem.game();
    device.write(QString("%1 %2\n").arg(game.rows()).arg(game.columns()).toUtf8());
    for (int i = 0; i < game.rows(); ++i) {
        watch.report(static_cast<double>(i) / game.rows());
        device.write(payoffLine(project.task().problem, i, u' ').toUtf8() + '\n');
    }
}

void writeGameCsv(const Project& project, QIODevice& device, const Watch& watch)
{
    writeNamedTable(project.task().problem, u';', CsvWriter(device), watch);
}

void writeNamedText(const Problem& problem, QIODevice& device)
{
    if (const QString title = QString::fromStdString(problem.title).simplified(); !title.isEmpty())
        device.write("# " + title.toUtf8() + '\n');
    const auto putLine = [&device](const QString& line) { device.write(line.toUtf8() + '\n'); };
    writeNamedTable(problem, u'\t', putLine, {});
}

} // namespace maximin
