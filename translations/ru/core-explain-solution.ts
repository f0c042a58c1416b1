<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Reply</source>
        <translation>Ответ противника</translation>
    </message>
    <message>
        <source>Expected payoff</source>
        <translation>Средний выигрыш</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>The strategy $%1$ against each pure strategy of player %2</source>
        <translation>Стратегия $%1$ против чистых стратегий игрока %2</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>No pure reply holds $A$ below $v$, and none takes more than $v$ from $B$.</source>
        <translation>При любой чистой стратегии противника игрок $A$ выигрывает не меньше $v$, а игрок $B$ проигрывает не больше $v$.</translation>
    </message>
    <message>
        <source>Against every pure strategy of the opponent, %1 must win at least $v = %2$, and %3 must lose at most that.</source>
        <translation>При любой чистой стратегии противника стратегия %1 должна давать выигрыш не меньше $v = %2$, а стратегия %3 должна давать проигрыш не больше этого числа.</translation>
    </message>
    <message>
        <source>All the conditions hold, so both strategies are optimal.</source>
        <translation>Все условия выполнены, значит, обе стратегии оптимальны.</translation>
    </message>
    <message>
        <source>The value of the game is %1.</source>
        <translation>Цена игры %1.</translation>
    </message>
    <message>
        <source>Their payoffs are the same: %1.</source>
        <translation>Выигрыши при них одинаковы: %1.</translation>
    </message>
    <message>
        <source>Striking out %1</source>
        <translation>Вычёркивание стратегии %1</translation>
    </message>
    <message>
        <source>No strategy dominates or duplicates another, so the matrix stays as it is.</source>
        <translation>Доминируемых и дублирующих стратегий нет, поэтому матрица не упрощается.</translation>
    </message>
    <message>
        <source>Where the payoffs tied, a struck strategy may have been optimal too, so some optimal strategies may be lost.</source>
        <translation>Если сравнение было нестрогим, вычеркнутая стратегия тоже могла быть оптимальной, поэтому часть оптимальных стратегий может быть потеряна.</translation>
    </message>
    <message>
        <source>The struck strategies get probability 0.</source>
        <translation>Вероятности вычеркнутых стратегий равны нулю.</translation>
    </message>
    <message>
        <source>The reduced game</source>
        <translation>Упрощённая игра</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Доминирование</translation>
    </message>
    <message>
        <source>The two guarantees are equal, so both strategies are optimal, and the value of the game is $v = %1$.</source>
        <translation>Гарантированные результаты совпадают, значит, обе стратегии оптимальны, а цена игры $v = %1$.</translation>
    </message>
    <message>
        <source>The guarantees differ, so this pair of strategies is not optimal. They show only that $%1 ≤ v ≤ %2$.</source>
        <translation>Гарантированные результаты различны, значит, эта пара стратегий не оптимальна. Из них следует только, что $%1 ≤ v ≤ %2$.</translation>
    </message>
    <message>
        <source>The expected payoff is %1.</source>
        <translation>Средний выигрыш %1.</translation>
    </message>
    <message>
        <source>The expected payoff</source>
        <translation>Средний выигрыш</translation>
    </message>
    <message>
        <source>Let $A$ play %1 and $B$ play %2. Each payoff is weighted by the probability that its row and its column are chosen:</source>
        <translation>Пусть игрок $A$ применяет стратегию %1, а игрок $B$ применяет стратегию %2. Умножим каждый выигрыш на вероятности его строки и столбца и сложим произведения:</translation>
    </message>
    <message>
        <source>The active strategies of player %1 are %2. The others get probability 0, which leaves a 2×2 game.</source>
        <translation>У игрока %1 активны стратегии %2. Вероятности остальных равны нулю, и остаётся игра 2×2.</translation>
    </message>
    <message>
        <source>The game of the active strategies</source>
        <translation>Игра 2×2 из активных стратегий</translation>
    </message>
    <message>
        <source>Each strategy of player %1 is a line, whose height is the expected payoff.</source>
        <translation>Каждой стратегии игрока %1 отвечает прямая, ординаты которой равны среднему выигрышу.</translation>
    </message>
    <message>
        <source>The geometric method</source>
        <translation>Геометрический метод</translation>
    </message>
    <message>
        <source>The bold envelope shows what each mixture guarantees.</source>
        <translation>Выделенная ломаная показывает, что гарантирует каждая смешанная стратегия.</translation>
    </message>
    <message>
        <source>The best point of the envelope gives the value and the strategy of player %1.</source>
        <translation>Оптимальная точка ломаной даёт цену игры и стратегию игрока %1.</translation>
    </message>
    <message>
        <source>The lines through that point give the strategy of player %1.</source>
        <translation>Прямые, проходящие через эту точку, дают стратегию игрока %1.</translation>
    </message>
    <message>
        <source>Write down the worst case of each strategy: the least payoff of each row and the greatest of each column.</source>
        <translation>Выпишем худший исход каждой стратегии: наименьший выигрыш в каждой строке и наибольший в каждом столбце.</translation>
    </message>
    <message>
        <source>Lower and upper value of the game</source>
        <translation>Нижняя и верхняя цена игры</translation>
    </message>
    <message>
        <source>Beside each row we write its least payoff $α_i$, and under each column its greatest payoff $β_j$.</source>
        <translation>Справа от каждой строки запишем её наименьший элемент $α_i$, а под каждым столбцом запишем его наибольший элемент $β_j$.</translation>
    </message>
    <message>
        <source>The greatest of the row minima is the lower value: $A$ can be sure to win that much.</source>
        <translation>Наибольший из минимумов строк — нижняя цена игры: такой выигрыш игрок $A$ может себе гарантировать.</translation>
    </message>
    <message>
        <source>The lower value of the game, or maximin, is the greatest of the row minima:</source>
        <translation>Нижняя цена игры (максимин) — наибольший из минимумов строк:</translation>
    </message>
    <message>
        <source>The maximin strategy of player $A$ is %1.</source>
        <translation>Её обеспечивает игроку $A$ максиминная стратегия %1.</translation>
    </message>
    <message>
        <source>The maximin strategies of player $A$ are %1.</source>
        <translation>Её обеспечивают игроку $A$ максиминные стратегии %1.</translation>
    </message>
    <message>
        <source>The least of the column maxima is the upper value: $B$ can be sure to lose no more.</source>
        <translation>Наименьший из максимумов столбцов — верхняя цена игры: игрок $B$ может добиться, чтобы проигрыш её не превысил.</translation>
    </message>
    <message>
        <source>The upper value of the game, or minimax, is the least of the column maxima:</source>
        <translation>Верхняя цена игры (минимакс) — наименьший из максимумов столбцов:</translation>
    </message>
    <message>
        <source>The minimax strategy of player $B$ is %1.</source>
        <translation>Её обеспечивает игроку $B$ минимаксная стратегия %1.</translation>
    </message>
    <message>
        <source>The minimax strategies of player $B$ are %1.</source>
        <translation>Её обеспечивают игроку $B$ минимаксные стратегии %1.</translation>
    </message>
    <message>
        <source>Since $α &lt; β$, the game has no saddle point and no solution in pure strategies. The players must mix, and the value lies within $%1 ≤ v ≤ %2$.</source>
        <translation>Так как $α &lt; β$, седловой точки нет и игра не имеет решения в чистых стратегиях. Решение нужно искать в смешанных стратегиях; цена игры $v$ лежит в пределах $%1 ≤ v ≤ %2$.</translation>
    </message>
    <message>
        <source>Since $α = β$, the game is solved in pure strategies, and its value is $v = %1$.</source>
        <translation>Так как $α = β$, игра решается в чистых стратегиях, а её цена $v = %1$.</translation>
    </message>
    <message>
        <source>The saddle point is %1: its payoff is the least in its row and the greatest in its column.</source>
        <translation>Седловой точкой служит ситуация %1: этот элемент наименьший в своей строке и наибольший в своём столбце.</translation>
    </message>
    <message>
        <source>The saddle points are %1: each is the least in its row and the greatest in its column.</source>
        <translation>Седловыми точками служат ситуации %1: каждый из этих элементов наименьший в своей строке и наибольший в своём столбце.</translation>
    </message>
    <message>
        <source>The probabilities of player %1 are:</source>
        <translation>Вероятности стратегий игрока %1:</translation>
    </message>
    <message>
        <source>The formula gives $%1 = %2$ and $%3 = %4$.</source>
        <translation>По формуле получаем $%1 = %2$ и $%3 = %4$.</translation>
    </message>
    <message>
        <source>Without a saddle point, each player mixes so that the opponent’s choice makes no difference.</source>
        <translation>Когда седловой точки нет, каждый игрок смешивает стратегии так, чтобы результат не зависел от выбора противника.</translation>
    </message>
    <message>
        <source>Both systems have the denominator $D = %1$.</source>
        <translation>В решения обеих систем входит знаменатель $D = %1$.</translation>
    </message>
    <message>
        <source>The value of the game is:</source>
        <translation>Цена игры:</translation>
    </message>
    <message>
        <source>The formulas hold only for a 2×2 game, and this one is %1×%2.</source>
        <translation>Формулы верны только для игры 2×2, а эта игра имеет размер %1×%2.</translation>
    </message>
    <message>
        <source>The formulas hold only without a saddle point. This game has one, and is solved in pure strategies.</source>
        <translation>Формулы верны только для игры без седловой точки. В этой игре она есть, и игра решается в чистых стратегиях.</translation>
    </message>
    <message>
        <source>The 2×2 formulas</source>
        <translation>Решение игры 2×2 по формулам</translation>
    </message>
    <message>
        <source>With %1, $A$ never wins more: %2.</source>
        <translation>Действительно, в каждом столбце выигрыш игрока $A$ при стратегии %1 не больше: %2.</translation>
    </message>
    <message>
        <source>With %1, $B$ never loses less: %2.</source>
        <translation>Действительно, в каждой строке проигрыш игрока $B$ при стратегии %1 не меньше: %2.</translation>
    </message>
    <message>
        <source>Against %1 the payoffs are equal.</source>
        <translation>Против %1 выигрыши равны.</translation>
    </message>
    <message>
        <source>The game has another solution as well. Both are optimal.</source>
        <translation>У игры есть и другое решение. Оба решения верны.</translation>
    </message>
    <message>
        <source>The game has another solution as well: %1 and %2. Both are optimal.</source>
        <translation>У игры есть и другое решение: %1 и %2. Оба решения верны.</translation>
    </message>
    <message>
        <source>Strategy %1 duplicates %2, so we strike %1 out.</source>
        <translation>Стратегия %1 дублирует стратегию %2, поэтому вычеркнем %1.</translation>
    </message>
    <message>
        <source>Strategy %1 is strictly dominated by %2, so we strike %1 out.</source>
        <translation>Стратегия %1 строго доминируется стратегией %2, поэтому вычеркнем %1.</translation>
    </message>
    <message>
        <source>Strategy %1 is weakly dominated by %2, so we strike %1 out.</source>
        <translation>Стратегия %1 нестрого доминируется стратегией %2, поэтому вычеркнем %1.</translation>
    </message>
    <message>
        <source>Strategy %1 is dominated by the mixture %2, so we strike %1 out.</source>
        <translation>Стратегия %1 доминируется смесью %2, поэтому вычеркнем %1.</translation>
    </message>
    <message>
        <source>With %1, $A$ always wins less: %2.</source>
        <translation>Действительно, в каждом столбце выигрыш игрока $A$ при стратегии %1 меньше: %2.</translation>
    </message>
    <message>
        <source>With %1, $B$ always loses more: %2.</source>
        <translation>Действительно, в каждой строке проигрыш игрока $B$ при стратегии %1 больше: %2.</translation>
    </message>
    <message>
        <source>This step is shown in Table %1.</source>
        <translation>Этот шаг показан в таблице %1.</translation>
    </message>
    <message>
        <source>Whatever the opponent plays, the mixture %2 does better than %1, and so does one of its strategies. So %1 is never a best reply, and we strike %1 out.</source>
        <translation>При любой стратегии противника смесь %2 выгоднее, чем %1, а значит, выгоднее и хотя бы одна из чистых стратегий этой смеси. Поэтому стратегия %1 не бывает лучшим ответом; вычеркнем %1.</translation>
    </message>
    <message>
        <source>Whatever the opponent plays, %2 does better than %1. So %1 is never a best reply, and we strike %1 out.</source>
        <translation>При любом выборе противника стратегия %2 выгоднее, чем %1. Поэтому стратегия %1 не бывает лучшим ответом; вычеркнем %1.</translation>
    </message>
    <message>
        <source>The reduced matrix is given in Table %1.</source>
        <translation>Упрощённая матрица приведена в таблице %1.</translation>
    </message>
    <message>
        <source>When each strategy is a best reply</source>
        <translation>Случаи, когда стратегия является лучшим ответом</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>The opponent plays</source>
        <translation>Стратегия противника</translation>
    </message>
    <message>
        <source>Examples are given in Table %1.</source>
        <translation>Примеры приведены в таблице %1.</translation>
    </message>
    <message>
        <source>A strategy that is not a best reply to any strategy of the opponent, pure or mixed, has no part in an optimal mixture, and may be struck out.</source>
        <translation>Стратегия, которая не является лучшим ответом ни на одну стратегию противника, чистую или смешанную, не входит ни в одну оптимальную смешанную стратегию, и её можно вычеркнуть.</translation>
    </message>
    <message>
        <source>Strategies that are never a best reply</source>
        <translation>Стратегии, не являющиеся лучшим ответом</translation>
    </message>
    <message>
        <source>Each remaining strategy is a best reply to some strategy of the opponent.</source>
        <translation>Каждая из оставшихся стратегий является лучшим ответом на некоторую стратегию противника.</translation>
    </message>
    <message>
        <source>The strategy %3 guarantees $A$ a gain of at least %1. The best reply to it: %2.</source>
        <translation>Стратегия %3 гарантирует игроку $A$ выигрыш не меньше %1. Лучший ответ на неё: %2.</translation>
    </message>
    <message>
        <source>The strategy %3 guarantees $B$ a loss of at most %1. The best reply to it: %2.</source>
        <translation>Стратегия %3 гарантирует игроку $B$ проигрыш не больше %1. Лучший ответ на неё: %2.</translation>
    </message>
    <message>
        <source>Its matrix is given in Table %1.</source>
        <translation>Её матрица приведена в таблице %1.</translation>
    </message>
    <message>
        <source>The construction is shown in Figure %1.</source>
        <translation>Построение показано на рисунке %1.</translation>
    </message>
    <message>
        <source>A %1×%2 game with the same value is left.</source>
        <translation>Осталась игра %1×%2 с той же ценой.</translation>
    </message>
    <message>
        <source>Expected loss</source>
        <translation>Средний проигрыш</translation>
    </message>
    <message>
        <source>The strategy %1 is tried against each reply in Table %2.</source>
        <translation>Расчёт для стратегии %1 приведён в таблице %2.</translation>
    </message>
    <message>
        <source>What $A$ wins, by the reply</source>
        <translation>Выигрыш $A$ при каждом ответе</translation>
    </message>
    <message>
        <source>With $a_{ij}$ for the entries of this 2×2 matrix, the solutions of both systems share the denominator</source>
        <translation>Обозначим элементы этой матрицы 2×2 через $a_{ij}$. Решения обеих систем имеют общий знаменатель</translation>
    </message>
    <message>
        <source>There is no saddle point, so both strategies of each player are active. An optimal mixture of $A$ wins exactly %1 against either column:</source>
        <translation>Седловой точки нет, поэтому у каждого игрока активны обе стратегии. Оптимальная стратегия игрока $A$ даёт выигрыш %1 против любого из двух столбцов:</translation>
    </message>
    <message>
        <source>In the same way, an optimal mixture of $B$ loses exactly %1 against either row:</source>
        <translation>Точно так же оптимальная стратегия игрока $B$ даёт проигрыш %1 против любой из двух строк:</translation>
    </message>
    <message>
        <source>With the given mixed strategies the expected payoff is %1.</source>
        <translation>При заданных смешанных стратегиях средний выигрыш %1.</translation>
    </message>
    <message>
        <source>The lower value of the game is $α = %1$.</source>
        <translation>Нижняя цена игры $α = %1$.</translation>
    </message>
    <message>
        <source>The upper value of the game is $β = %1$.</source>
        <translation>Верхняя цена игры $β = %1$.</translation>
    </message>
</context>
</TS>
