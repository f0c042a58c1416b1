<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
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
    <message>
        <source>APPENDIX %1</source>
        <translation>ПРИЛОЖЕНИЕ %1</translation>
    </message>
    <message>
        <source>CONTENTS</source>
        <translation>СОДЕРЖАНИЕ</translation>
    </message>
    <message>
        <source>The data are given in Table %1.</source>
        <translation>Данные приведены в таблице %1.</translation>
    </message>
    <message>
        <source>The graph is shown in Figure %1.</source>
        <translation>График показан на рисунке %1.</translation>
    </message>
    <message>
        <source>%1 (Appendix %2)</source>
        <translation>%1 (приложение %2)</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Рисунок %1</translation>
    </message>
    <message>
        <source>An illustration is given in Figure %1.</source>
        <translation>Иллюстрация приведена на рисунке %1.</translation>
    </message>
</context>
</TS>
