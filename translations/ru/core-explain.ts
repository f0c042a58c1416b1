<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>%1×%2 game</source>
        <translation>Игра %1×%2</translation>
    </message>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>%1 &lt; %2: no saddle point</source>
        <translation>%1 &lt; %2: седловой точки нет</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n saddle point(s)</source>
        <translation>
            <numerusform>%1: %n седловая точка</numerusform>
            <numerusform>%1: %n седловые точки</numerusform>
            <numerusform>%1: %n седловых точек</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: saddle point %2</source>
        <translation>%1: седловая точка %2</translation>
    </message>
    <message>
        <source>%1: saddle points %2</source>
        <translation>%1: седловые точки %2</translation>
    </message>
    <message>
        <source>Both players have other optimal strategies too.</source>
        <translation>У обоих игроков есть и другие оптимальные стратегии.</translation>
    </message>
    <message>
        <source>Player %1 has other optimal strategies too.</source>
        <translation>У игрока %1 есть и другие оптимальные стратегии.</translation>
    </message>
    <message>
        <source>The value of the game is %1.</source>
        <translation>Цена игры %1.</translation>
    </message>
    <message>
        <source>An optimal strategy of player %1 is %2.</source>
        <translation>Оптимальная стратегия игрока %1: %2.</translation>
    </message>
    <message>
        <source>Value $v$</source>
        <translation>Цена игры $v$</translation>
    </message>
    <message>
        <source>Optimal strategies and the value of the game</source>
        <translation>Оптимальные стратегии и цена игры</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Приближённо</translation>
    </message>
    <message>
        <source>Row minima and column maxima</source>
        <translation>Минимумы строк и максимумы столбцов</translation>
    </message>
</context>
</TS>
