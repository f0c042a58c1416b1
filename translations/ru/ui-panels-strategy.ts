<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::StrategyForm</name>
    <message>
        <source>**The strategy %1.** %2</source>
        <translation>**Стратегия %1.** %2</translation>
    </message>
    <message>
        <source>Strategy %1 of player %2</source>
        <translation>Стратегия %1 игрока %2</translation>
    </message>
    <message>
        <source>change the strategies</source>
        <translation>изменение стратегий</translation>
    </message>
</context>
</TS>
