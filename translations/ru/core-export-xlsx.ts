<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Table %1</source>
        <translation>Таблица %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>See the sheet “%1”.</source>
        <translation>См. лист «%1».</translation>
    </message>
    <message>
        <source>An XLSX sheet has %1 rows, and the table needs %2. Export a range of rows, or save it as CSV.</source>
        <translation>Число строк на листе XLSX — не более %1, а таблице нужно %2. Экспортируйте диапазон строк или сохраните таблицу в CSV.</translation>
    </message>
    <message>
        <source>An XLSX sheet has %1 columns, and the table needs %2. Save it as CSV.</source>
        <translation>Число столбцов на листе XLSX — не более %1, а таблице нужно %2. Сохраните её в CSV.</translation>
    </message>
</context>
</TS>
