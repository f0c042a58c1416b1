<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>_x_ is underlined</source>
        <translation>_x_ — подчёркнуто</translation>
    </message>
    <message>
        <source>‾x‾ is overlined</source>
        <translation>‾x‾ — с чертой сверху</translation>
    </message>
    <message>
        <source>~x~ is struck out</source>
        <translation>~x~ — вычеркнуто</translation>
    </message>
    <message>
        <source>[x] is boxed</source>
        <translation>[x] — в рамке</translation>
    </message>
    <message>
        <source>x* is bold</source>
        <translation>x* — выделено полужирным</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Обозначения: %1.</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>Таблица %1 — %2</translation>
    </message>
    <message>
        <source>Table %1, continued</source>
        <translation>Продолжение таблицы %1</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Рисунок %1 — %2</translation>
    </message>
    <message>
        <source>A table of %1 rows would fill thousands of pages. Take fewer rows, or save it as CSV.</source>
        <translation>Таблица с таким числом строк (%1) заняла бы тысячи страниц. Возьмите меньше строк или сохраните её в формате CSV.</translation>
    </message>
</context>
</TS>
