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
</TS>
