<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::RuleDialog</name>
    <message>
        <source>Build from a rule</source>
        <translation>Построение игры по правилу</translation>
    </message>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>Build the game</source>
        <translation>Построить игру</translation>
    </message>
    <message>
        <source>The matrix could not be built: %1</source>
        <translation>Не удалось построить матрицу: %1</translation>
    </message>
    <message>
        <source>Building the matrix…</source>
        <translation>Матрица строится…</translation>
    </message>
    <message>
        <source>Word &amp;problem</source>
        <translation>&amp;Задача</translation>
    </message>
    <message>
        <source>&amp;A chooses a from</source>
        <translation>A выбирает a &amp;из</translation>
    </message>
    <message>
        <source>&amp;B chooses b from</source>
        <translation>B вы&amp;бирает b из</translation>
    </message>
    <message>
        <source>A &amp;wins</source>
        <translation>&amp;Выигрыш A</translation>
    </message>
    <message>
        <source>&lt;b&gt;Operations:&lt;/b&gt; + − * / ^ mod. &lt;b&gt;Conditions:&lt;/b&gt; = != &amp;lt; &amp;lt;= &amp;gt; &amp;gt;=, and, or, not, even(x), odd(x).</source>
        <translation>&lt;b&gt;Действия:&lt;/b&gt; + − * / ^ mod. &lt;b&gt;Условия:&lt;/b&gt; = != &amp;lt; &amp;lt;= &amp;gt; &amp;gt;=, and (и), or (или), not (не), even(x) (чётно), odd(x) (нечётно).</translation>
    </message>
    <message>
        <source>&lt;b&gt;Functions:&lt;/b&gt; if(condition, then, otherwise), abs(x), min(x, y), max(x, y).</source>
        <translation>&lt;b&gt;Функции:&lt;/b&gt; if(условие, если да, если нет), abs(x), min(x, y), max(x, y).</translation>
    </message>
    <message>
        <source>The matrix appears when the rule is complete.</source>
        <translation>Матрица появится, когда правило будет записано без ошибок.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Choices:&lt;/b&gt; numbers 2 4 7, a range 1..6, names rock=1, pairs (1, 2) or triples (1, 2, 3), whose parts are a1, a2, a3 and b1, b2, b3.</source>
        <translation>&lt;b&gt;Варианты:&lt;/b&gt; числа 2 4 7, диапазон 1..6, имена камень=1, пары (1, 2) или тройки (1, 2, 3) с элементами a1, a2, a3 и b1, b2, b3.</translation>
    </message>
    <message>
        <source>Add as a new task</source>
        <translation>Добавить как новую задачу</translation>
    </message>
    <message>
        <source>&amp;Change this task</source>
        <translation>&amp;Изменить эту задачу</translation>
    </message>
</context>
</TS>
