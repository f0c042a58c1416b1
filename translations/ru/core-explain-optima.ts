<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>The optimal strategies of player %1 are the solutions of the system</source>
        <translation>Оптимальными стратегиями игрока %1 являются решения системы</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Vertices of the optimal set of player %1</source>
        <translation>Вершины множества оптимальных стратегий игрока %1</translation>
    </message>
    <message>
        <source>Here $%1 ≥ 0$ and $%2 = 1$.</source>
        <translation>Здесь $%1 ≥ 0$ и $%2 = 1$.</translation>
    </message>
    <message>
        <source>The optimal strategies are exactly the convex combinations of these vertices:</source>
        <translation>Оптимальны все выпуклые комбинации этих вершин, и только они:</translation>
    </message>
    <message>
        <source>**The list may be incomplete:** the search stops at %1 vertices or %2 simplex bases, and it has reached this cap. Every convex combination of the vertices found is optimal, but there may be other optimal strategies:</source>
        <translation>**Список может быть неполным:** перебор достиг предела (вершин — не более %1, базисов — не более %2). Любая выпуклая комбинация найденных вершин оптимальна, но могут быть и другие оптимальные стратегии:</translation>
    </message>
    <message>
        <source>The optimal strategy of player %1 is unique.</source>
        <translation>Оптимальная стратегия игрока %1 единственна.</translation>
    </message>
    <message>
        <source>The optimal strategy of player %1 is **unique**:</source>
        <translation>Оптимальная стратегия игрока %1 **единственна**:</translation>
    </message>
    <message>
        <source>Player %1 has infinitely many optimal strategies.</source>
        <translation>У игрока %1 бесконечно много оптимальных стратегий.</translation>
    </message>
    <message>
        <source>The optimal strategy of player %1 is **not unique**: the optimal set is a segment.</source>
        <translation>Оптимальная стратегия игрока %1 **не единственна**: оптимальные стратегии образуют отрезок.</translation>
    </message>
    <message>
        <source>The optimal strategy of player %1 is **not unique**: the optimal set is a convex polytope.</source>
        <translation>Оптимальная стратегия игрока %1 **не единственна**: оптимальные стратегии образуют выпуклый многогранник.</translation>
    </message>
    <message>
        <source>A strategy is optimal if it guarantees the value %1.</source>
        <translation>Стратегия оптимальна, если она гарантирует цену игры %1.</translation>
    </message>
    <message>
        <source>All optimal strategies</source>
        <translation>Все оптимальные стратегии</translation>
    </message>
    <message>
        <source>The value of the game is %1. A strategy of $A$ is optimal if it wins at least $v$ against every column. A strategy of $B$ is optimal if it loses at most $v$ against every row.</source>
        <translation>Цена игры %1. Стратегия игрока $A$ оптимальна, если против каждого столбца она даёт выигрыш не меньше $v$. Стратегия игрока $B$ оптимальна, если против каждой строки она даёт проигрыш не больше $v$.</translation>
    </message>
    <message>
        <source>Suppose that all strategies of both players are active.</source>
        <translation>Предположим, что все стратегии обоих игроков активны.</translation>
    </message>
    <message>
        <source>The inverse-matrix method</source>
        <translation>Метод обратной матрицы</translation>
    </message>
    <message>
        <source>The payoff matrix is square:</source>
        <translation>Платёжная матрица квадратная:</translation>
    </message>
    <message>
        <source>The matrix is singular, so add %1 to every payoff.</source>
        <translation>Матрица вырождена, поэтому прибавим %1 ко всем её элементам.</translation>
    </message>
    <message>
        <source>The determinant is %1, so the inverse exists.</source>
        <translation>Определитель равен %1, поэтому обратная матрица существует.</translation>
    </message>
    <message>
        <source>The entries of the inverse add up to %1.</source>
        <translation>Сумма элементов обратной матрицы равна %1.</translation>
    </message>
    <message>
        <source>Add up the entries of the inverse in each column:</source>
        <translation>Сложим элементы обратной матрицы по столбцам:</translation>
    </message>
    <message>
        <source>Add them up in each row:</source>
        <translation>Сложим их по строкам:</translation>
    </message>
    <message>
        <source>The sum of all the entries is:</source>
        <translation>Сумма всех элементов:</translation>
    </message>
    <message>
        <source>Substitute this sum into the formula for the value:</source>
        <translation>Подставим эту сумму в формулу для цены игры:</translation>
    </message>
    <message>
        <source>Return to the original payoffs:</source>
        <translation>Вернёмся к исходной игре:</translation>
    </message>
    <message>
        <source>The formula gives $%1 = %2$.</source>
        <translation>По формуле получаем $%1 = %2$.</translation>
    </message>
    <message>
        <source>The probabilities of player %1 follow from $%2$:</source>
        <translation>Вероятности стратегий игрока %1 найдём по формуле $%2$:</translation>
    </message>
    <message>
        <source>The formulas give %1, but a probability cannot be negative. So not all strategies are active: the inverse-matrix method does not apply, and the numbers found are not a solution of the game.</source>
        <translation>По формулам получилось %1, но вероятность не может быть отрицательной. Значит, не все стратегии активны: метод обратной матрицы неприменим, и найденные числа не являются решением игры.</translation>
    </message>
    <message>
        <source>All the probabilities are positive, so the supposition holds and both mixtures are optimal.</source>
        <translation>Все вероятности положительны, значит, предположение верно и найденные стратегии оптимальны.</translation>
    </message>
    <message>
        <source>Only a square matrix can have an inverse, and this one is %1×%2.</source>
        <translation>Обратная матрица существует только у квадратной матрицы, а эта матрица имеет размер %1×%2.</translation>
    </message>
    <message>
        <source>The payoff matrix is singular, and stays so whatever number is added to the payoffs. It has no inverse, so the inverse-matrix method does not apply.</source>
        <translation>Платёжная матрица вырождена и остаётся такой, какое бы число ни прибавить к её элементам. Обратной матрицы нет, поэтому метод неприменим.</translation>
    </message>
    <message>
        <source>The formula for the value divides by $%1 = 0$, and adding a number to the payoffs leaves this sum zero. No mixture gives the same payoff against all pure strategies, so the inverse-matrix method does not apply.</source>
        <translation>В формуле для цены игры знаменатель $%1 = 0$, и он останется нулевым, какое бы число ни прибавить к элементам матрицы. Ни одна смешанная стратегия не даёт одинакового выигрыша против всех чистых, поэтому метод обратной матрицы неприменим.</translation>
    </message>
    <message>
        <source>Its vertices are listed in Table %1.</source>
        <translation>Вершины этого множества перечислены в таблице %1.</translation>
    </message>
    <message>
        <source>Player %1 has the single optimal strategy %2.</source>
        <translation>Игрок %1 имеет единственную оптимальную стратегию %2.</translation>
    </message>
    <message>
        <source>For player %1, every convex combination of the strategies %2 is optimal.</source>
        <translation>Для игрока %1 оптимальна любая выпуклая комбинация стратегий %2.</translation>
    </message>
    <message>
        <source>We find the determinant and the inverse by Gauss–Jordan elimination.</source>
        <translation>Определитель и обратную матрицу найдём методом Гаусса — Жордана.</translation>
    </message>
    <message>
        <source>Work out the determinant:</source>
        <translation>Вычислим определитель:</translation>
    </message>
    <message>
        <source>Expand the determinant along the first row. The minors of its entries are:</source>
        <translation>Разложим определитель по первой строке. Миноры её элементов равны</translation>
    </message>
    <message>
        <source>Multiply each entry by its minor, and add with alternating signs:</source>
        <translation>Умножим элементы первой строки на их миноры и сложим, чередуя знаки:</translation>
    </message>
    <message>
        <source>Suppose that all strategies of both players are active. Then an optimal mixture gives exactly %1 against each pure strategy of the opponent. With $e$ for a column of ones, it follows that</source>
        <translation>Предположим, что все стратегии обоих игроков активны. Тогда оптимальная смешанная стратегия даёт средний выигрыш %1 против каждой чистой стратегии противника. Обозначив через $e$ столбец из единиц, получаем</translation>
    </message>
    <message>
        <source>The determinant of $C$ is zero, so there is no inverse. Add %1 to every payoff. The optimal strategies stay the same, and the value becomes $%2 = %3 + %1$:</source>
        <translation>Определитель матрицы $C$ равен нулю, поэтому обратной матрицы нет. Прибавим %1 ко всем элементам. Оптимальные стратегии при этом не изменятся, а цена игры станет равной $%2 = %3 + %1$:</translation>
    </message>
    <message>
        <source>The determinant of $%1$ is %2. It is not zero, so the inverse exists: it is the transposed matrix of cofactors, divided by the determinant:</source>
        <translation>Определитель матрицы $%1$ равен %2. Он отличен от нуля, поэтому обратная матрица существует. Она равна транспонированной матрице алгебраических дополнений, делённой на определитель:</translation>
    </message>
    <message>
        <source>Some probabilities are zero, so not all strategies are active. But none is negative, and each mixture gives exactly the value of the game against every pure strategy, so both mixtures are optimal.</source>
        <translation>Среди вероятностей есть нулевые, то есть не все стратегии активны. Но отрицательных нет, и каждая из найденных смешанных стратегий даёт против любой чистой средний выигрыш, равный цене игры, поэтому обе они оптимальны.</translation>
    </message>
</context>
</TS>
