<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::MixtureField</name>
    <message>
        <source>Normalise</source>
        <translation>Нормировать</translation>
    </message>
    <message>
        <source>Make negative numbers 0, and divide all by their sum</source>
        <translation>Заменить отрицательные числа нулём и разделить все числа на их сумму</translation>
    </message>
</context>
<context>
    <name>maximin::ReportView</name>
    <message>
        <source>Copy this table</source>
        <translation>Копировать эту таблицу</translation>
    </message>
    <message>
        <source>Export this table…</source>
        <translation>Экспорт этой таблицы…</translation>
    </message>
    <message>
        <source>Copy this figure</source>
        <translation>Копировать этот рисунок</translation>
    </message>
    <message>
        <source>Export this figure…</source>
        <translation>Экспорт этого рисунка…</translation>
    </message>
</context>
<context>
    <name>maximin::StepBar</name>
    <message>
        <source>Start over</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>На шаг назад</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>На шаг вперёд</translation>
    </message>
    <message>
        <source>Ten steps forward</source>
        <translation>На десять шагов вперёд</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>Show all the steps</source>
        <translation>Показать все шаги</translation>
    </message>
</context>
</TS>
