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
        <source>The last step did not increase $Z$. To rule out cycling we follow Bland’s rule and take the first negative coefficient of row $Z$, which is %1: %2 enters the basis.</source>
        <translation>На предыдущем шаге значение $Z$ не выросло. Чтобы исключить зацикливание, по правилу Бленда берём первый отрицательный коэффициент строки $Z$, равный %1: вводим в базис %2.</translation>
    </message>
    <message>
        <source>The most negative coefficient of row $Z$, %1, stands in several columns. We take the first: %2 enters the basis.</source>
        <translation>Наибольший по модулю отрицательный коэффициент строки $Z$, равный %1, стоит в нескольких столбцах. Берём первый из них: вводим в базис %2.</translation>
    </message>
    <message>
        <source>The most negative coefficient of row $Z$ is %1, so %2 enters the basis.</source>
        <translation>Наибольший по модулю отрицательный коэффициент строки $Z$ равен %1, поэтому вводим в базис %2.</translation>
    </message>
    <message>
        <source>Several rows share the least ratio, %1. Of their basic variables we take the one whose column comes first: %2 leaves the basis.</source>
        <translation>Наименьшее отношение, равное %1, достигается в нескольких строках. Из их базисных переменных берём ту, чей столбец левее: выводим из базиса %2.</translation>
    </message>
    <message>
        <source>The least ratio of a constant to a positive entry of this column is %1, so %2 leaves the basis.</source>
        <translation>Наименьшее отношение свободного члена к положительному элементу этого столбца равно %1, поэтому выводим из базиса %2.</translation>
    </message>
    <message>
        <source>To get the next tableau, divide the pivot row by the pivot. Then subtract from every other row the multiple of the new row that leaves a zero in the pivot column.</source>
        <translation>Чтобы получить следующую таблицу, разделим разрешающую строку на разрешающий элемент. Затем из каждой из остальных строк вычтем новую строку, умноженную на такое число, чтобы в разрешающем столбце получился нуль.</translation>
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
        <source>The ratio is zero, so this step changes the basis but not $Z$.</source>
        <translation>Отношение равно нулю, поэтому на этом шаге меняется базис, но не значение $Z$.</translation>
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
        <source>The last tableau also solves the problem of $A$: each $x_i$ stands in row $Z$, in the column of $s_i$.</source>
        <translation>Последняя таблица даёт и решение задачи игрока $A$: значение $x_i$ стоит в строке $Z$ в столбце $s_i$.</translation>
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
        <source>All payoffs are positive, so $v &gt; 0$ and we may divide by it.</source>
        <translation>Все элементы матрицы положительны, поэтому $v &gt; 0$ и на $v$ можно делить.</translation>
    </message>
    <message>
        <source>Adding $c = %1$ makes every payoff positive.</source>
        <translation>После прибавления $c = %1$ все элементы матрицы положительны.</translation>
    </message>
    <message>
        <source>The normalised form needs a positive value of the game. The least payoff is %1, so add $c = %2$ to every payoff. The optimal strategies stay the same, and the value becomes $w = v + %2 &gt; 0$.</source>
        <translation>Для нормированной формы цена игры должна быть положительной. Наименьший элемент матрицы равен %1, поэтому прибавим ко всем элементам $c = %2$. Оптимальные стратегии не изменятся, а цена игры станет равной $w = v + %2 &gt; 0$.</translation>
    </message>
    <message>
        <source>The matrix with positive payoffs</source>
        <translation>Матрица с положительными элементами</translation>
    </message>
    <message>
        <source>An optimal strategy of $A$ wins at least %1 against every column. Divide these inequalities by %1 and put $x_i = {p_i}/{%1}$. The sum of all $x_i$ is ${1}/{%1}$, and $A$ wants %1 as large as possible, so:</source>
        <translation>Оптимальная стратегия игрока $A$ даёт выигрыш не меньше %1 против каждого столбца. Разделим эти неравенства на %1 и обозначим $x_i = {p_i}/{%1}$. Сумма всех $x_i$ равна ${1}/{%1}$, а игрок $A$ стремится увеличить %1, поэтому получаем задачу:</translation>
    </message>
    <message>
        <source>An optimal strategy of $B$ loses at most %1 against every row. Put $y_j = {q_j}/{%1}$. Since $B$ wants %1 as small as possible, we get the dual problem:</source>
        <translation>Оптимальная стратегия игрока $B$ даёт проигрыш не больше %1 против каждой строки. Обозначим $y_j = {q_j}/{%1}$. Игрок $B$ стремится уменьшить %1, поэтому получаем двойственную задачу:</translation>
    </message>
    <message>
        <source>The problem of player %1 in the normalised form.</source>
        <translation>Задача игрока %1 в нормированной форме.</translation>
    </message>
    <message>
        <source>Player $A$ seeks the greatest $v$ that a mixed strategy wins against every column. The variable $v$ may have either sign:</source>
        <translation>Игрок $A$ ищет наибольший выигрыш $v$, который смешанная стратегия обеспечивает против каждого столбца. Переменная $v$ может иметь любой знак:</translation>
    </message>
    <message>
        <source>Player $B$ seeks the least $v$ that bounds the loss against every row. This is the dual problem:</source>
        <translation>Игрок $B$ ищет наименьшее число $v$, которого его проигрыш не превышает ни при какой строке. Это двойственная задача:</translation>
    </message>
    <message>
        <source>The problem of player %1 in the direct form.</source>
        <translation>Задача игрока %1 в исходной форме.</translation>
    </message>
    <message>
        <source>Slack variables turn the inequalities of $B$ into equations.</source>
        <translation>Дополнительные переменные превращают неравенства задачи игрока $B$ в уравнения.</translation>
    </message>
    <message>
        <source>We solve the problem of $B$, because its first feasible plan is at hand. Add a slack variable $s_i$ to each inequality:</source>
        <translation>Будем решать задачу игрока $B$: её начальный опорный план виден сразу. Введём в каждое неравенство дополнительную переменную $s_i$:</translation>
    </message>
    <message>
        <source>The slack variables form the first basis. The last row of the tableau holds the objective, written as $%1$.</source>
        <translation>Дополнительные переменные образуют начальный базис. В последнюю строку таблицы запишем целевую функцию в виде $%1$.</translation>
    </message>
    <message>
        <source>Return to the game. Its value is the reciprocal of the optimum:</source>
        <translation>Вернёмся к игре. Её цена обратна оптимальному значению целевой функции:</translation>
    </message>
    <message>
        <source>Subtract the number that was added to the payoffs:</source>
        <translation>Вычтем число, прибавленное к элементам матрицы:</translation>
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
</context>
</TS>
