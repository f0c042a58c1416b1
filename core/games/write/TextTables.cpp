#include "core/documents/NumberReader.h"
#include "core/games/table/Wording.h"
#include "core/games/write/GameFormats.h"
#include "core/games/write/Writers.h"

#include <QIODevice>

#include "core/games/Pair.h"
#include <algorithm>

namespace maximin {

namespace {

using Speller = QString (*)(const Payoff& payoff);

QString payoffLine(const Problem& problem, int row, QChar separator, Speller spell)
{
    QStringList cells;
    const QString quote = separator == u';' ? "\"" : "";
    for (int j = 0; j < problem.game().columns(); ++j)
        cells << (problem.kind() == GameKind::Bimatrix ? quote + writeCell(problem, {row, j}) + quote
                                                       : spell(problem.payoff({row, j})));
    return cells.join(separator) + u'\n';
}

QString quotedIfNeeded(QString name)
{
    const bool plain = std::ranges::none_of(name, [](QChar each) { return QStringView(u"\";,|#").contains(each); });
    return plain ? name : u'"' + name.replace("\"", "\"\"") + u'"';
}

QString csvName(QString name)
{
    const bool formula = QStringView(u"=+-@").contains(name.front());
    return quotedIfNeeded(formula ? u'\'' + name : name);
}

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

struct Dialect {
    QChar separator;
    QString (*name)(QString name);
    Speller number;
};

void writeNamedTable(const Problem& problem, const Dialect& dialect, QIODevice& device, const Watch& watch)
{
    QStringList header{cornerLabel};
    for (const QString& name : tableNames(problem, Player::B))
        header << dialect.name(name);
    device.write(header.join(dialect.separator).toUtf8() + '\n');
    const QStringList names = tableNames(problem, Player::A);
    for (int i = 0; i < names.size(); ++i) {
        watch.report(static_cast<double>(i) / problem.game().rows());
        device.write((dialect.name(names[i]) + dialect.separator).toUtf8());
        device.write(payoffLine(problem, i, dialect.separator, dialect.number).toUtf8());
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
        device.write(payoffLine(project.task().problem, i, u' ', writeNumber).toUtf8());
    }
}

void writeGameCsv(const Project& project, QIODevice& device, const Watch& watch)
{
    device.write("\xEF\xBB\xBF"); // Without it Excel does not take the text for UTF-8
    writeNamedTable(project.task().problem, {u';', csvName, csvNumber}, device, watch);
}

void writeNamedText(const Problem& problem, QIODevice& device)
{
    if (const QString title = QString::fromStdString(problem.title).simplified(); !title.isEmpty())
        device.write("# " + title.toUtf8() + '\n');
    writeNamedTable(problem, {u'\t', quotedIfNeeded, writeNumber}, device, {});
}

} // namespace maximin
