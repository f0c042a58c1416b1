<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Dual problems have the same optimum: %1.</source>
        <translation>Оптимальные значения двойственных задач совпадают: %1.</translation>
    </message>
    <message>
        <source>Solving the normalised problems, for example by the simplex method, gives the optimal plans:</source>
        <translation>Решив нормированные задачи, например симплекс-методом, получим оптимальные планы:</translation>
    </message>
    <message>
        <source>The most negative coefficient of row $Z$ is %1, so %2 enters the basis.</source>
        <translation>Наибольший по модулю отрицательный коэффициент строки $Z$ равен %1, поэтому вводим в базис %2.</translation>
    </message>
    <message>
        <source>The least ratio of a constant to a positive entry of this column is %1, so %2 leaves the basis.</source>
        <translation>Наименьшее отношение свободного члена к положительному элементу в столбце этой переменной равно %1, поэтому выводим из базиса %2.</translation>
    </message>
    <message>
        <source>To get the next tableau, divide the pivot row by the pivot. Then subtract from every other row the multiple of the new row that leaves a zero in the pivot column.</source>
        <translation>Чтобы получить следующую таблицу, разделим на разрешающий элемент строку, в которой он стоит. Затем из каждой другой строки вычтем полученную, умноженную на такое число, чтобы в столбце разрешающего элемента оказался нуль.</translation>
    </message>
    <message>
        <source>Simplex tableau %1</source>
        <translation>Симплекс-таблица %1</translation>
    </message>
    <message>
        <source>The pivot is %1.</source>
        <translation>Разрешающий элемент равен %1.</translation>
    </message>
    <message>
        <source>%1 enters the basis in place of %2; the pivot is %3.</source>
        <translation>Вводим в базис %1 вместо %2; разрешающий элемент равен %3.</translation>
    </message>
    <message>
        <source>Row $Z$ has no negative coefficient, so the plan is optimal.</source>
        <translation>В строке $Z$ нет отрицательных коэффициентов, значит, план оптимален.</translation>
    </message>
    <message>
        <source>Each basic variable equals the constant of its row, and the others are zero:</source>
        <translation>Базисные переменные равны свободным членам своих строк, остальные равны нулю:</translation>
    </message>
    <message>
        <source>The optimal plan of $A$ stands in row $Z$, under the slack variables.</source>
        <translation>Оптимальный план игрока $A$ стоит в строке $Z$ под дополнительными переменными.</translation>
    </message>
    <message>
        <source>The game as a pair of linear programs</source>
        <translation>Сведение игры к паре задач линейного программирования</translation>
    </message>
    <message>
        <source>The direct form</source>
        <translation>Исходная форма</translation>
    </message>
    <message>
        <source>The normalised form</source>
        <translation>Нормированная форма</translation>
    </message>
    <message>
        <source>The optimum</source>
        <translation>Оптимальные планы</translation>
    </message>
    <message>
        <source>The simplex method</source>
        <translation>Симплекс-метод</translation>
    </message>
    <message>
        <source>The problem of player %1 in the normalised form.</source>
        <translation>Задача игрока %1 в нормированной форме.</translation>
    </message>
    <message>
        <source>The problem of player %1 in the direct form.</source>
        <translation>Задача игрока %1 в исходной форме.</translation>
    </message>
    <message>
        <source>We solve the problem of $B$, because its first feasible plan is at hand. Add a slack variable $s_i$ to each inequality:</source>
        <translation>Будем решать задачу игрока $B$: её начальный опорный план виден сразу. Чтобы получить уравнения, прибавим к левой части каждого неравенства дополнительную переменную $s_i$:</translation>
    </message>
    <message>
        <source>Return to the game. Its value is the reciprocal of the optimum:</source>
        <translation>Цена игры, для которой составлены эти задачи, обратна оптимальному значению целевой функции:</translation>
    </message>
    <message>
        <source>Subtract the number that was added to the payoffs:</source>
        <translation>Чтобы найти цену исходной игры, вычтем число, прибавленное к элементам матрицы:</translation>
    </message>
    <message>
        <source>Multiply the optimal plans by %1 to get the probabilities:</source>
        <translation>Умножив оптимальные планы на %1, получим вероятности:</translation>
    </message>
    <message>
        <source>The optimum gives both strategies and %1.</source>
        <translation>По оптимальным планам находим обе стратегии и %1.</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Базис</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Св. член</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>The problem of player %1 has two variables, so it can be solved on the plane. Each strategy of the opponent gives a constraint, whose border is a line; the feasible plans fill the shaded region.</source>
        <translation>В задаче игрока %1 две переменные, поэтому её можно решить графически. Каждая стратегия противника даёт ограничение, граница которого — прямая; допустимые планы заполняют закрашенную область.</translation>
    </message>
    <message>
        <source>The level lines of $F$ are parallel to each other. The nearest to the origin that meets the region passes through the vertex $M$.</source>
        <translation>Линии уровня функции $F$ параллельны. Из тех, что имеют с областью общую точку, ближайшая к началу координат проходит через вершину $M$.</translation>
    </message>
    <message>
        <source>The level lines of $Z$ are parallel to each other. The farthest from the origin that meets the region passes through the vertex $M$.</source>
        <translation>Линии уровня функции $Z$ параллельны. Из тех, что имеют с областью общую точку, самая далёкая от начала координат проходит через вершину $M$.</translation>
    </message>
    <message>
        <source>It runs along a side of the region, so every point of that side is optimal too.</source>
        <translation>Эта линия уровня содержит сторону области, поэтому оптимальны и все точки этой стороны.</translation>
    </message>
    <message>
        <source>The optimum is the vertex $M$ of the feasible region.</source>
        <translation>Оптимум достигается в вершине $M$ допустимой области.</translation>
    </message>
    <message>
        <source>The construction is shown in Figure %1.</source>
        <translation>Построение показано на рисунке %1.</translation>
    </message>
    <message>
        <source>The lines through $M$ give its coordinates.</source>
        <translation>Координаты точки $M$ находим по прямым, проходящим через неё.</translation>
    </message>
    <message>
        <source>The coordinates of $M$ satisfy the equations of the lines through it:</source>
        <translation>Координаты точки $M$ удовлетворяют уравнениям проходящих через неё прямых:</translation>
    </message>
    <message>
        <source>This gives the optimal plan of player %1:</source>
        <translation>Отсюда получаем оптимальный план игрока %1:</translation>
    </message>
    <message>
        <source>Duality gives the plan of player %1.</source>
        <translation>План игрока %1 находим по теореме двойственности.</translation>
    </message>
    <message>
        <source>By complementary slackness, each positive coordinate of $M$ makes a constraint of the dual problem an equation, and only lines through $M$ can have positive dual variables:</source>
        <translation>По условиям дополняющей нежёсткости каждой положительной координате точки $M$ отвечает равенство в двойственной задаче, а положительными могут быть только те двойственные переменные, которым отвечают прямые, проходящие через $M$:</translation>
    </message>
    <message>
        <source>A linear program can be drawn only if it has two variables, so a player must have two strategies. This game is %1×%2.</source>
        <translation>Графически решается только задача с двумя переменными, поэтому у одного из игроков должно быть две стратегии. Эта игра имеет размер %1×%2.</translation>
    </message>
    <message>
        <source>The linear program, drawn</source>
        <translation>Графическое решение задачи линейного программирования</translation>
    </message>
    <message>
        <source>The problem of player %1, drawn</source>
        <translation>Графическое решение задачи игрока %1</translation>
    </message>
    <message>
        <source>feasible plans</source>
        <translation>допустимые планы</translation>
    </message>
    <message>
        <source>level line</source>
        <translation>линия уровня</translation>
    </message>
    <message>
        <source>Adding $c = %1$ to every payoff makes the value positive.</source>
        <translation>После прибавления $c = %1$ ко всем элементам цена игры положительна.</translation>
    </message>
    <message>
        <source>The matrix after adding %1</source>
        <translation>Матрица после прибавления числа %1</translation>
    </message>
    <message>
        <source>The new matrix is given in Table %1.</source>
        <translation>Новая матрица приведена в таблице %1.</translation>
    </message>
    <message>
        <source>An optimal strategy of $A$ wins at least %1 against every column $j$, that is, %2. Divide these inequalities by %1 and put %3. The sum of all %4 is $1/%1$, and $A$ wants %1 as large as possible, so:</source>
        <translation>Оптимальная стратегия игрока $A$ даёт выигрыш не меньше %1 против каждого столбца $j$, то есть %2. Разделим эти неравенства на %1 и обозначим %3. Сумма всех %4 равна $1/%1$, а игрок $A$ стремится увеличить %1, поэтому получаем задачу</translation>
    </message>
    <message>
        <source>An optimal strategy of $B$ loses at most %1 against every row $i$, that is, %2. Put %3. Since $B$ wants %1 as small as possible, we get the dual problem:</source>
        <translation>Оптимальная стратегия игрока $B$ даёт проигрыш не больше %1 против каждой строки $i$, то есть %2. Обозначим %3. Игрок $B$ стремится уменьшить %1, поэтому получаем двойственную задачу</translation>
    </message>
    <message>
        <source>We take the pair of dual problems that was set up above.</source>
        <translation>Возьмём составленную выше пару двойственных задач.</translation>
    </message>
    <message>
        <source>Subtract a slack variable $r_j$ from the left side of each inequality, and change the signs:</source>
        <translation>Вычтем из левой части каждого неравенства дополнительную переменную $r_j$ и умножим полученные уравнения на −1:</translation>
    </message>
    <message>
        <source>The slack variables form the first basis. The tableau also has a row for the objective, written as $%1$.</source>
        <translation>Дополнительные переменные образуют начальный базис. Целевую функцию запишем в отдельную строку таблицы в виде $%1$.</translation>
    </message>
    <message>
        <source>The constants are negative, so this plan is not feasible; but row $F$ has no positive coefficient, so the dual simplex method applies.</source>
        <translation>Свободные члены отрицательны, поэтому начальный план недопустим; но в строке $F$ нет положительных коэффициентов, и можно применить двойственный симплекс-метод.</translation>
    </message>
    <message>
        <source>Slack variables turn the inequalities of player %1 into equations.</source>
        <translation>Дополнительные переменные превращают неравенства задачи игрока %1 в уравнения.</translation>
    </message>
    <message>
        <source>The last step did not increase $Z$. To rule out cycling we follow Bland’s rule and take the first variable with a negative coefficient in row $Z$: %1 enters the basis.</source>
        <translation>На предыдущем шаге значение $Z$ не выросло. Чтобы исключить зацикливание, по правилу Бленда берём первую переменную с отрицательным коэффициентом в строке $Z$: вводим в базис %1.</translation>
    </message>
    <message>
        <source>The most negative coefficient of row $Z$, %1, stands in several columns, and any of them will do: let %2 enter the basis.</source>
        <translation>Наибольший по модулю отрицательный коэффициент строки $Z$, равный %1, стоит в нескольких столбцах; можно взять любой из них. Вводим в базис %2.</translation>
    </message>
    <message>
        <source>The least ratio of a constant to a positive entry of this column, %1, occurs in several rows: let %2 leave the basis.</source>
        <translation>Наименьшее отношение свободного члена к положительному элементу в столбце этой переменной, равное %1, достигается в нескольких строках. Выводим из базиса %2.</translation>
    </message>
    <message>
        <source>The ratio is zero, so this step changes the basis but not the objective.</source>
        <translation>Отношение равно нулю, поэтому на этом шаге меняется базис, но не значение целевой функции.</translation>
    </message>
    <message>
        <source>No constant is negative, so the plan is feasible, and therefore optimal.</source>
        <translation>Отрицательных свободных членов нет, значит, план допустим. Условие оптимальности сохранялось на каждом шаге, поэтому план оптимален.</translation>
    </message>
    <message>
        <source>To get the next tableau, exchange the variables of the pivot row and the pivot column. Replace the pivot by its reciprocal. Divide the rest of its row by the pivot, and the rest of its column by the pivot with the opposite sign. From every other entry subtract the product of the old entries that face it in the pivot row and the pivot column, divided by the pivot.</source>
        <translation>Чтобы получить следующую таблицу, поменяем местами переменные строки и столбца, в которых стоит разрешающий элемент. Сам элемент заменим обратным числом. Остальные элементы этой строки разделим на разрешающий элемент, а остальные элементы этого столбца разделим на него и сменим их знак. Прочие элементы пересчитаем по правилу прямоугольника.</translation>
    </message>
    <message>
        <source>Simplex tableau %1 of player %2</source>
        <translation>Симплекс-таблица %1 задачи игрока %2</translation>
    </message>
    <message>
        <source>The first tableau is given in Table %1.</source>
        <translation>Исходные коэффициенты приведены в таблице %1.</translation>
    </message>
    <message>
        <source>The result is given in Table %1.</source>
        <translation>Результат приведён в таблице %1.</translation>
    </message>
    <message>
        <source>The problem of player %1</source>
        <translation>Задача игрока %1</translation>
    </message>
    <message>
        <source>The last tableau also solves the problem of $A$: each %1 stands in row $Z$, in the column of $s_i$, and is zero if $s_i$ is basic:</source>
        <translation>Последняя таблица даёт и решение задачи игрока $A$: значение %1 стоит в строке $Z$ в столбце $s_i$; если переменная $s_i$ базисная, это значение равно нулю:</translation>
    </message>
    <message>
        <source>The pair of dual problems</source>
        <translation>Пара двойственных задач</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Решение исходной игры</translation>
    </message>
    <message>
        <source>Dual problems have the same optimum:</source>
        <translation>Оптимальные значения двойственных задач совпадают:</translation>
    </message>
    <message>
        <source>The linear programs need a positive value of the game. The least payoff is %1, so add $c = %2$ to every payoff. The optimal strategies stay the same, and the value becomes $w = v + %2 &gt; 0$.</source>
        <translation>Переход к задачам линейного программирования требует, чтобы цена игры была положительной. Наименьший элемент матрицы равен %1, поэтому прибавим ко всем элементам $c = %2$. Оптимальные стратегии не изменятся, а цена игры станет равной $w = v + %2 &gt; 0$.</translation>
    </message>
    <message>
        <source>Any row with a negative constant will do; take that of %1, where it is %2, and let %1 leave the basis. Divide the coefficients of row $F$ by the negative entries of this row: the least ratio is %3, so %4 enters the basis.</source>
        <translation>Разрешающей может быть любая строка с отрицательным свободным членом; возьмём строку %1, где он равен %2, и выведем %1 из базиса. Разделим коэффициенты строки $F$ на отрицательные элементы строки %1: наименьшее отношение равно %3, поэтому вводим в базис %4.</translation>
    </message>
    <message>
        <source>No payoff is negative and each column has a positive one, so $%1 &gt; 0$.</source>
        <translation>Отрицательных выигрышей нет, и в каждом столбце есть положительный, поэтому $%1 &gt; 0$.</translation>
    </message>
    <message>
        <source>All payoffs are positive, so $%1 &gt; 0$.</source>
        <translation>Все выигрыши положительны, поэтому $%1 &gt; 0$.</translation>
    </message>
    <message>
        <source>Player $A$ seeks the greatest %1 that a mixed strategy wins against every column. The variable %1 may have either sign:</source>
        <translation>Игрок $A$ ищет наибольший выигрыш %1, который смешанная стратегия обеспечивает против каждого столбца. Переменная %1 может иметь любой знак:</translation>
    </message>
    <message>
        <source>Player $B$ seeks the least %1 that bounds the loss against every row. This is the dual problem:</source>
        <translation>Игрок $B$ ищет наименьшее число %1, для которого найдётся смешанная стратегия, дающая против каждой строки проигрыш не больше этого числа. Это двойственная задача:</translation>
    </message>
</context>
</TS>
