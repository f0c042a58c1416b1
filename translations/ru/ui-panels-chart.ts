<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::ChartPanel</name>
    <message>
        <source>Drawing the chart…</source>
        <translation>Построение графика…</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Что показывает график</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Лог. шкала</translation>
    </message>
    <message>
        <source>A logarithmic step axis shows the first steps and the last ones together</source>
        <translation>На логарифмической оси партий видны сразу и первые партии, и последние</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom in: turn the wheel, drag across the chart, or press + in it</source>
        <translation>Приблизить: поверните колёсико, выделите участок мышью или нажмите «+» на графике</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Zoom out: turn the wheel, or press − in the chart</source>
        <translation>Отдалить: поверните колёсико или нажмите «−» на графике</translation>
    </message>
    <message>
        <source>Show all steps</source>
        <translation>Показать все партии</translation>
    </message>
    <message>
        <source>Show all steps: press 0 in the chart</source>
        <translation>Показать все партии: нажмите «0» на графике</translation>
    </message>
    <message>
        <source>Convergence chart</source>
        <translation>График сходимости</translation>
    </message>
    <message>
        <source>Make a step, and the chart will show how the estimates approach the value of the game.</source>
        <translation>Сделайте шаг, и график покажет, как оценки приближаются к цене игры.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Цена игры</translation>
    </message>
    <message>
        <source>A’s mixture</source>
        <translation>Частоты A</translation>
    </message>
    <message>
        <source>B’s mixture</source>
        <translation>Частоты B</translation>
    </message>
</context>
</TS>
