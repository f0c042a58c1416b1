<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>The program and its dual</source>
        <translation>Прямая и двойственная задачи</translation>
    </message>
    <message>
        <source>The dual program has one variable for each constraint:</source>
        <translation>В двойственной задаче каждому ограничению отвечает своя переменная:</translation>
    </message>
    <message>
        <source>Write out the program and its dual.</source>
        <translation>Запишем прямую и двойственную задачи.</translation>
    </message>
    <message>
        <source>Payoff matrix of the symmetric game</source>
        <translation>Платёжная матрица симметричной игры</translation>
    </message>
    <message>
        <source>Build the symmetric game from the coefficients.</source>
        <translation>Составим из коэффициентов симметричную игру.</translation>
    </message>
    <message>
        <source>The symmetric game</source>
        <translation>Симметричная игра</translation>
    </message>
    <message>
        <source>The matrix $A$ of the constraints, their right-hand sides $b$ and the objective’s coefficients $c$ make up the game</source>
        <translation>Из матрицы ограничений $A$, их правых частей $b$ и коэффициентов целевой функции $c$ составим игру</translation>
    </message>
    <message>
        <source>The matrix is skew-symmetric, so the value of the game is 0, and both players have the same optimal strategies.</source>
        <translation>Матрица кососимметрична, поэтому цена игры равна 0, а оптимальные стратегии игроков совпадают.</translation>
    </message>
    <message>
        <source>Solve the game, making $t$ as great as possible.</source>
        <translation>Решим игру, выбирая наибольшее возможное $t$.</translation>
    </message>
    <message>
        <source>An optimal strategy</source>
        <translation>Оптимальная стратегия</translation>
    </message>
    <message>
        <source>A strategy is optimal when $Ax ≤ bt$, $A^{&apos;T&apos;}y ≥ ct$ and $b^{&apos;T&apos;}y ≤ c^{&apos;T&apos;}x$. Among such strategies take one with the greatest $t$:</source>
        <translation>Стратегия оптимальна, когда $Ax ≤ bt$, $A^{&apos;T&apos;}y ≥ ct$ и $b^{&apos;T&apos;}y ≤ c^{&apos;T&apos;}x$. Среди таких стратегий возьмём стратегию с наибольшим $t$:</translation>
    </message>
    <message>
        <source>Divide by $t$ to get both optima.</source>
        <translation>Разделив на $t$, получим оба оптимальных плана.</translation>
    </message>
    <message>
        <source>Back to the program</source>
        <translation>Возвращение к исходной задаче</translation>
    </message>
    <message>
        <source>Since $t = %1 &gt; 0$, dividing by $t$ gives the optima of both programs:</source>
        <translation>Так как $t = %1 &gt; 0$, деление на $t$ даёт оптимальные планы обеих задач:</translation>
    </message>
    <message>
        <source>The duality check</source>
        <translation>Проверка по теореме двойственности</translation>
    </message>
    <message>
        <source>Both points are feasible and the objectives are equal, so both are optimal.</source>
        <translation>Оба плана допустимы, а значения целевых функций равны, значит, оба плана оптимальны.</translation>
    </message>
    <message>
        <source>That game has an optimal strategy with $t &gt; 0$, which gives the feasible point $x = %1$.</source>
        <translation>У этой игры есть оптимальная стратегия с $t &gt; 0$; она даёт допустимый план $x = %1$.</translation>
    </message>
    <message>
        <source>That game also has $t = 0$ in every optimal strategy.</source>
        <translation>В этой игре тоже $t = 0$ во всех оптимальных стратегиях.</translation>
    </message>
    <message>
        <source>Why there is no optimum</source>
        <translation>Почему нет оптимального плана</translation>
    </message>
    <message>
        <source>Every optimal strategy has $t = 0$, so the program has no optimum. To learn why, build the game again with $c = 0$: then any feasible point is an optimum.</source>
        <translation>Во всех оптимальных стратегиях $t = 0$, поэтому у задачи нет оптимального плана. Чтобы выяснить причину, составим игру заново при $c = 0$: тогда оптимален любой допустимый план.</translation>
    </message>
    <message>
        <source>Symmetric game of a linear program</source>
        <translation>Симметричная игра для задачи ЛП</translation>
    </message>
    <message>
        <source>The optimum of the program is %1 at %2.</source>
        <translation>Оптимум задачи %1 достигается при %2.</translation>
    </message>
    <message>
        <source>The program has no optimum, because the objective is unbounded above.</source>
        <translation>Оптимального плана нет, так как целевая функция не ограничена сверху.</translation>
    </message>
    <message>
        <source>The program has no optimum, because the constraints are inconsistent.</source>
        <translation>Оптимального плана нет, так как система ограничений несовместна.</translation>
    </message>
</context>
</TS>
