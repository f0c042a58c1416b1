<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::GameModel</name>
    <message>
        <source>%1. Double-click to rename.</source>
        <translation>%1. Чтобы дать название, щёлкните дважды.</translation>
    </message>
    <message>
        <source>change a payoff</source>
        <translation>изменение выигрыша</translation>
    </message>
</context>
<context>
    <name>maximin::ProgramModel</name>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Чтение буфера обмена…</translation>
    </message>
    <message>
        <source>change the linear program</source>
        <translation>изменение задачи ЛП</translation>
    </message>
    <message>
        <source>A program may have at most %1 variables and %1 constraints.</source>
        <translation>В задаче может быть не более %1 переменных и %1 ограничений.</translation>
    </message>
    <message>
        <source>The last row is the objective, so it must have 0 in the column b.</source>
        <translation>Последняя строка — целевая функция, поэтому в столбце b у неё должен стоять 0.</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Вставить не удалось. %1</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the program: %3</source>
        <translation>Строка %1, столбец %2 задачи: %3</translation>
    </message>
</context>
</TS>
