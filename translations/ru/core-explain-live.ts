<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>Best estimates</source>
        <translation>Лучшие оценки</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующая партия</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>верхняя</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>нижняя</translation>
    </message>
    <message>
        <source>Ties are broken at random, so in a spreadsheet the choices are fixed numbers: changing a payoff recomputes only the sums and the estimates.</source>
        <translation>При равенстве сумм выбор случаен, поэтому в электронной таблице номера стратегий записаны числами: при изменении выигрыша пересчитываются только суммы и оценки.</translation>
    </message>
    <message>
        <source>In a spreadsheet the opening move and any moves made by hand are fixed numbers.</source>
        <translation>В электронной таблице первый ход и ходы, сделанные вручную, записаны числами и не пересчитываются.</translation>
    </message>
    <message>
        <source>These sums need more than the 15 digits of a spreadsheet, so its formulas may break ties differently.</source>
        <translation>Для этих сумм не хватает 15 значащих цифр электронной таблицы, поэтому при равенстве сумм её формулы могут выбрать другую стратегию.</translation>
    </message>
</context>
</TS>
