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
    <message>
        <source>the number %1 is even</source>
        <translation>число %1 чётно</translation>
    </message>
    <message>
        <source>the number %1 is odd</source>
        <translation>число %1 нечётно</translation>
    </message>
    <message>
        <source>With %1 (%2) against %3 (%4), the payoff of $A$ is %5.</source>
        <translation>При стратегиях %1 (%2) и %3 (%4) выигрыш игрока $A$ равен %5.</translation>
    </message>
    <message>
        <source>The payoff of $A$ is %1.</source>
        <translation>Выигрыш игрока $A$ равен %1.</translation>
    </message>
    <message>
        <source>Since %1, the payoff of $A$ is %2.</source>
        <translation>Так как %1, выигрыш игрока $A$ равен %2.</translation>
    </message>
    <message>
        <source>With %1 against %2 we have %3.</source>
        <translation>При стратегиях %1 и %2 имеем %3.</translation>
    </message>
    <message>
        <source>A pure strategy is a pair: the player’s own number and the guess at the opponent’s. Call them $a_1$ and $a_2$ for player $A$, and $b_1$ and $b_2$ for player $B$.</source>
        <translation>Чистая стратегия — это пара: своё число и догадка о числе противника. Для игрока $A$ обозначим их через $a_1$ и $a_2$, а для игрока $B$ через $b_1$ и $b_2$.</translation>
    </message>
    <message>
        <source>A pure strategy is one of the player’s choices.</source>
        <translation>Чистая стратегия — это один из вариантов выбора игрока.</translation>
    </message>
    <message>
        <source>A pure strategy is one of the player’s choices. Let player $A$ choose %1, and player $B$ choose %2.</source>
        <translation>Чистая стратегия — это один из вариантов выбора игрока. Пусть игрок $A$ выбирает %1, а игрок $B$ выбирает %2.</translation>
    </message>
    <message>
        <source>Building the payoff matrix</source>
        <translation>Построение платёжной матрицы</translation>
    </message>
    <message>
        <source>Let us work out a few payoffs by the rules of the game.</source>
        <translation>Вычислим несколько выигрышей по правилам игры.</translation>
    </message>
    <message>
        <source>The other payoffs are found in the same way.</source>
        <translation>Остальные выигрыши находятся так же.</translation>
    </message>
    <message>
        <source>The payoff matrix is given in Table %1.</source>
        <translation>Платёжная матрица приведена в таблице %1.</translation>
    </message>
    <message>
        <source>They are shown in Table %1.</source>
        <translation>Они приведены в таблице %1.</translation>
    </message>
    <message>
        <source>The answer is given in Table %1.</source>
        <translation>Ответ приведён в таблице %1.</translation>
    </message>
    <message>
        <source>The pure strategies of player %1 are %2.</source>
        <translation>Чистые стратегии игрока %1: %2.</translation>
    </message>
    <message>
        <source>Player A picks a row and player B picks a column. The entry is what B pays A.</source>
        <translation>Игрок A выбирает строку, игрок B — столбец. Элемент матрицы — сумма, которую игрок B платит игроку A.</translation>
    </message>
    <message>
        <source>Player $A$ picks a row and player $B$ a column. A cell holds the payoff of $A$ and then that of $B$, and each wants their own to be greater.</source>
        <translation>Игрок $A$ выбирает строку, а игрок $B$ выбирает столбец. В клетке записан выигрыш игрока $A$, затем выигрыш игрока $B$; каждый стремится увеличить свой.</translation>
    </message>
    <message>
        <source>The rows are our decisions, and the columns the states of nature. The entries are losses, so less is better.</source>
        <translation>Строки матрицы — наши стратегии, столбцы — состояния природы. Элементы — потери: чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>The rows are our decisions, and the columns the states of nature. The entries are gains, so more is better.</source>
        <translation>Строки матрицы — наши стратегии, столбцы — состояния природы. Элементы — выигрыши: чем больше, тем лучше.</translation>
    </message>
    <message>
        <source>Matrix of losses</source>
        <translation>Матрица потерь</translation>
    </message>
    <message>
        <source>The losses are given in Table %1.</source>
        <translation>Матрица потерь приведена в таблице %1.</translation>
    </message>
    <message>
        <source>Since $α &lt; β$, the game has no saddle point.</source>
        <translation>Так как $α &lt; β$, седловой точки нет.</translation>
    </message>
    <message>
        <source>The lower and upper values are equal, and the game has the saddle point %1.</source>
        <translation>Нижняя и верхняя цены совпадают: игра имеет седловую точку %1.</translation>
    </message>
    <message>
        <source>The lower and upper values are equal, and the game has the saddle points %1.</source>
        <translation>Нижняя и верхняя цены совпадают: игра имеет седловые точки %1.</translation>
    </message>
    <message>
        <source>No strategy is dominated.</source>
        <translation>Доминируемых стратегий нет.</translation>
    </message>
    <message>
        <source>The dominated strategies are struck out. Rows left: %1. Columns left: %2.</source>
        <translation>Доминируемые стратегии исключены. Оставшиеся строки: %1. Оставшиеся столбцы: %2.</translation>
    </message>
</context>
</TS>
