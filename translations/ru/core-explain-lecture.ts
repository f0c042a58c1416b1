<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>The matrix is empty: type the payoffs first.</source>
        <translation>Матрица пуста: сначала введите выигрыши.</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Условие задачи</translation>
    </message>
</context>
</TS>
