<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::SolutionPanel</name>
    <message>
        <source>Writing out the working…</source>
        <translation>Подготовка решения…</translation>
    </message>
    <message>
        <source>The shortest way</source>
        <translation>Кратчайший способ</translation>
    </message>
    <message>
        <source>Lower and upper value</source>
        <translation>Нижняя и верхняя цена</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Доминирование</translation>
    </message>
    <message>
        <source>Dominance, with mixtures</source>
        <translation>Доминирование смешанной стратегией</translation>
    </message>
    <message>
        <source>2×2 formulas</source>
        <translation>Формулы для игры 2×2</translation>
    </message>
    <message>
        <source>Geometric method</source>
        <translation>Геометрический метод</translation>
    </message>
    <message>
        <source>Game as a linear program</source>
        <translation>Сведение игры к задаче ЛП</translation>
    </message>
    <message>
        <source>Simplex method</source>
        <translation>Симплекс-метод</translation>
    </message>
    <message>
        <source>Inverse matrix</source>
        <translation>Обратная матрица</translation>
    </message>
    <message>
        <source>All optimal strategies</source>
        <translation>Все оптимальные стратегии</translation>
    </message>
    <message>
        <source>Linear program as a game</source>
        <translation>Сведение задачи ЛП к игре</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Method (Ctrl+M)</source>
        <translation>Метод (Ctrl+M)</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Ход решения</translation>
    </message>
    <message>
        <source>The working of a game this large is long, so it is written out only on request.</source>
        <translation>Решение такой большой игры занимает много места, поэтому оно расписывается только по запросу.</translation>
    </message>
    <message>
        <source>Write out the working</source>
        <translation>Расписать решение</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Take the shortest way</source>
        <translation>Решить кратчайшим способом</translation>
    </message>
    <message>
        <source>Press Step to follow the working, or All to see the whole of it.</source>
        <translation>Нажимайте «Шаг», чтобы следить за решением, или «Всё», чтобы увидеть его целиком.</translation>
    </message>
    <message>
        <source>This is the whole working. To follow it step by step, start over and press Step.</source>
        <translation>Решение показано целиком. Чтобы пройти его по шагам, вернитесь к началу и нажимайте «Шаг».</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Шаг %1 из %2.</translation>
    </message>
    <message>
        <source>Now we solve the game exactly.</source>
        <translation>Теперь решим игру точно.</translation>
    </message>
    <message>
        <source>Check a strategy: expected payoff</source>
        <translation>Проверка стратегий: средний выигрыш</translation>
    </message>
</context>
</TS>
