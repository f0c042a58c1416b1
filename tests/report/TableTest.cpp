#include "core/report/Table.h"

#include "tests/support/Registry.h"

using namespace maximin;

namespace {

Table numbered(int count)
{
    std::vector<TableRow> rows;
    for (int k = 1; k <= count; ++k)
        rows.push_back({{QString::number(k)}});
    return Table::of({}, {{}}, rows);
}

QString listed(const Table& table)
{
    QStringList rows;
    table.forEachRow([&](const TableRow& row) { rows << row.front().text.plain(); });
    return rows.join(' ');
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void marksEveryGapAndNoOther()
    {
        QCOMPARE(listed(numbered(9).ends(2, 3)), "1 2 … 7 8 9");
        QCOMPARE(listed(numbered(5).ends(2, 2)), "1 2 3 4 5");
        QCOMPARE(listed(numbered(9).everyNth(3)), "1 … 3 … 6 … 9");
        QCOMPARE(listed(numbered(7).everyNth(3)), "1 … 3 … 6 …");
        QCOMPARE(listed(numbered(4).everyNth(2)), "1 2 … 4");
        QCOMPARE(listed(numbered(2).everyNth(5)), "1 …");
    }
};

MAXIMIN_TEST(TableTest)
#include "TableTest.moc"
