<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>No pure strategy dominates another. A %1×%2 game is left.</source>
        <translation>Доминируемых чистых стратегий нет. Осталась игра %1×%2.</translation>
    </message>
    <message>
        <source>Strike a dominated or duplicate strategy: pick the cross by its row or column.</source>
        <translation>Вычеркните доминируемую или дублирующую стратегию: укажите крестик у её строки или столбца.</translation>
    </message>
    <message>
        <source>Strike a row that is nowhere greater than another row, or a column that is nowhere less than another column.</source>
        <translation>Вычёркивают строку, которая нигде не больше другой строки, или столбец, который нигде не меньше другого столбца.</translation>
    </message>
    <message>
        <source>Nothing to strike</source>
        <translation>Вычёркивать нечего</translation>
    </message>
    <message>
        <source>Player %1 still has a strategy to strike.</source>
        <translation>У игрока %1 ещё есть стратегия, которую можно вычеркнуть.</translation>
    </message>
    <message>
        <source>No strategy dominates %1: each of the others is worse against some reply.</source>
        <translation>Стратегия %1 не является доминируемой: каждая из остальных хуже при каком-нибудь ответе противника.</translation>
    </message>
    <message>
        <source>%1 is better than %2: $A$ gains the payoffs, so the smaller row goes.</source>
        <translation>%1 лучше, чем %2: игрок $A$ получает выигрыш, поэтому вычёркивают меньшую строку.</translation>
    </message>
    <message>
        <source>%1 is better than %2: $B$ pays the payoffs, so the greater column goes.</source>
        <translation>%1 лучше, чем %2: игрок $B$ платит, поэтому вычёркивают больший столбец.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Through $N$</source>
        <translation>Проходит через $N$</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>All the lines are found. The height of the optimum is the value: %1.</source>
        <translation>Все прямые найдены. Ордината оптимума равна цене игры: %1.</translation>
    </message>
    <message>
        <source>The optimum for %1 is a whole segment. Pick each line that contains it.</source>
        <translation>Оптимум игрока %1 — целый отрезок. Укажите все прямые, которые его содержат.</translation>
    </message>
    <message>
        <source>Find the optimal point $N$ for %1, and pick each line through it.</source>
        <translation>Найдите оптимальную точку $N$ игрока %1 и укажите все проходящие через неё прямые.</translation>
    </message>
    <message>
        <source>Dominated strategies are left out.</source>
        <translation>Доминируемые стратегии исключены.</translation>
    </message>
    <message>
        <source>The optimum is the top of the lower envelope.</source>
        <translation>Оптимум — самая высокая часть нижней границы выигрыша.</translation>
    </message>
    <message>
        <source>The optimum is the bottom of the upper envelope.</source>
        <translation>Оптимум — самая низкая часть верхней границы проигрыша.</translation>
    </message>
    <message>
        <source>No more</source>
        <translation>Больше нет</translation>
    </message>
    <message>
        <source>A line through the optimum is still unmarked.</source>
        <translation>Осталась неотмеченная прямая, проходящая через оптимум.</translation>
    </message>
    <message>
        <source>%1 is a part of the envelope, but not its best part for %2.</source>
        <translation>Прямая %1 входит в выделенную ломаную, но не проходит через оптимум игрока %2.</translation>
    </message>
    <message>
        <source>%1 passes above the optimum, which lies on the lower envelope.</source>
        <translation>Прямая %1 проходит выше оптимума, который лежит на нижней границе выигрыша.</translation>
    </message>
    <message>
        <source>%1 passes below the optimum, which lies on the upper envelope.</source>
        <translation>Прямая %1 проходит ниже оптимума, который лежит на верхней границе проигрыша.</translation>
    </message>
    <message>
        <source>Tableau %1</source>
        <translation>Симплекс-таблица %1</translation>
    </message>
    <message>
        <source>The tableau is optimal, and the game’s value is %1.</source>
        <translation>План оптимален, цена игры %1.</translation>
    </message>
    <message>
        <source>**Tableau %1.** Pick a pivot that leads towards the maximum of $Z$.</source>
        <translation>**Таблица %1.** Ищем максимум $Z$. Укажите разрешающий элемент.</translation>
    </message>
    <message>
        <source>Every payoff has been raised by %1.</source>
        <translation>Ко всем выигрышам прибавлено число %1.</translation>
    </message>
    <message>
        <source>Take a column with a negative entry in row $Z$. Of its positive entries, take one with the least ratio of the constant to the entry.</source>
        <translation>Возьмите столбец с отрицательным числом в строке $Z$, а в нём — положительный элемент с наименьшим отношением свободного члена к элементу.</translation>
    </message>
    <message>
        <source>It is optimal</source>
        <translation>План оптимален</translation>
    </message>
    <message>
        <source>Row $Z$ still has a negative entry, so the tableau is not optimal.</source>
        <translation>В строке $Z$ ещё есть отрицательное число, поэтому план не оптимален.</translation>
    </message>
    <message>
        <source>The entry of row $Z$ under %1 is not negative, so this column cannot raise $Z$.</source>
        <translation>Число в строке $Z$ под %1 неотрицательно, поэтому этот столбец не увеличит $Z$.</translation>
    </message>
    <message>
        <source>The column will do, but a pivot must be positive.</source>
        <translation>Столбец подходит, но разрешающий элемент должен быть положительным.</translation>
    </message>
    <message>
        <source>This row’s ratio, %1, is not the least in the column: a constant would turn negative.</source>
        <translation>Отношение в этой строке, %1, не наименьшее в столбце: один из свободных членов стал бы отрицательным.</translation>
    </message>
    <message>
        <source>**Step %1.** Which strategy does %2 choose? Pick its sum in row %3.</source>
        <translation>**Партия %1.** Какую стратегию выбирает игрок %2? Укажите её сумму в строке %3.</translation>
    </message>
    <message>
        <source>$A$ chooses a strategy with the greatest total gain.</source>
        <translation>Игрок $A$ выбирает стратегию с наибольшим накопленным выигрышем.</translation>
    </message>
    <message>
        <source>$B$ chooses a strategy with the least total loss.</source>
        <translation>Игрок $B$ выбирает стратегию с наименьшим накопленным проигрышем.</translation>
    </message>
    <message>
        <source>**Step %1.** %2 plays %3. Fill in the sums of %4.</source>
        <translation>**Партия %1.** Игрок %2 применяет стратегию %3. Заполните суммы игрока %4.</translation>
    </message>
    <message>
        <source>Add row %1 of the matrix to the previous sums of $B$; they start from zero.</source>
        <translation>Прибавьте строку %1 матрицы к предыдущим суммам игрока $B$; вначале они равны нулю.</translation>
    </message>
    <message>
        <source>Add column %1 of the matrix to the previous sums of $A$; they start from zero.</source>
        <translation>Прибавьте столбец %1 матрицы к предыдущим суммам игрока $A$; вначале они равны нулю.</translation>
    </message>
    <message>
        <source>The table is complete: %1.</source>
        <translation>Таблица заполнена: %1.</translation>
    </message>
    <message>
        <source>**Step %1.** Find $V$, as a fraction or to at least two decimal places.</source>
        <translation>**Партия %1.** Найдите $V$: обыкновенной дробью или не менее чем с двумя знаками после запятой.</translation>
    </message>
    <message>
        <source>Divide the least sum of $B$ and the greatest sum of $A$ by the step’s number, and take the mean.</source>
        <translation>Разделите наименьшую сумму игрока $B$ и наибольшую сумму игрока $A$ на номер партии и возьмите среднее.</translation>
    </message>
    <message>
        <source>You took the least sum, but these are gains: $A$ wants the greatest.</source>
        <translation>Вы взяли наименьшую сумму, но это выигрыши: игроку $A$ нужна наибольшая.</translation>
    </message>
    <message>
        <source>You took the greatest sum, but these are losses: $B$ wants the least.</source>
        <translation>Вы взяли наибольшую сумму, но это проигрыши: игроку $B$ нужна наименьшая.</translation>
    </message>
    <message>
        <source>Another strategy has gained more than this one.</source>
        <translation>У другой стратегии накопленный выигрыш больше.</translation>
    </message>
    <message>
        <source>Another strategy has lost less than this one.</source>
        <translation>У другой стратегии накопленный проигрыш меньше.</translation>
    </message>
    <message>
        <source>These are the payoffs of %1 alone. Add them to the previous sums.</source>
        <translation>Это только выигрыши при стратегии %1. Прибавьте их к предыдущим суммам.</translation>
    </message>
    <message>
        <source>You subtracted the payoffs. Add them, with the signs that they have in the matrix.</source>
        <translation>Вы вычли выигрыши. Их нужно прибавить с теми знаками, с какими они стоят в матрице.</translation>
    </message>
    <message>
        <source>You added the payoffs of %1, but the move was %2.</source>
        <translation>Вы прибавили выигрыши при стратегии %1, а выбрана была %2.</translation>
    </message>
    <message>
        <source>You added a row in place of column %1.</source>
        <translation>Вы прибавили строку вместо столбца %1.</translation>
    </message>
    <message>
        <source>You added a column in place of row %1.</source>
        <translation>Вы прибавили столбец вместо строки %1.</translation>
    </message>
    <message>
        <source>Check the sum under %1: it is %2.</source>
        <translation>Проверьте сумму под %1: она равна %2.</translation>
    </message>
    <message>
        <source>You forgot to divide by the step’s number, %1.</source>
        <translation>Вы забыли разделить на номер партии, то есть на %1.</translation>
    </message>
    <message>
        <source>You added the two estimates, but forgot to halve the sum.</source>
        <translation>Вы сложили две оценки, но забыли разделить сумму пополам.</translation>
    </message>
    <message>
        <source>That is only one of the estimates. $V$ is the mean of the lower and the upper one.</source>
        <translation>Это лишь одна из оценок. $V$ — полусумма нижней и верхней оценок.</translation>
    </message>
    <message>
        <source>You took the wrong extremes: $V$ needs the least sum of $B$ and the greatest sum of $A$.</source>
        <translation>Вы взяли не те суммы: для $V$ нужны наименьшая сумма игрока $B$ и наибольшая сумма игрока $A$.</translation>
    </message>
    <message>
        <source>That is close. Check the rounding, and keep at least two decimal places.</source>
        <translation>Почти верно. Проверьте округление и оставьте не менее двух знаков после запятой.</translation>
    </message>
    <message>
        <source>Check the arithmetic: take the mean of %1 and %2, and divide it by %3.</source>
        <translation>Проверьте вычисления: возьмите среднее чисел %1 и %2 и разделите его на %3.</translation>
    </message>
    <message>
        <source>Practice is for hand work, with at most %1 strategies for each player. Make the game smaller, or open an example.</source>
        <translation>Упражнения рассчитаны на счёт вручную: не более %1 стратегий у каждого игрока. Уменьшите игру или откройте пример.</translation>
    </message>
    <message>
        <source>This game has no picture: neither player has exactly two strategies, even after dominance. Choose another exercise, or enter a game with two rows or two columns.</source>
        <translation>Эту игру нельзя решить геометрическим методом: ни у одного игрока нет ровно двух стратегий, даже после исключения доминируемых. Выберите другое упражнение или введите игру с двумя строками или двумя столбцами.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>The answer is **%1**. Press Enter to go on.</source>
        <translation>Ответ — **%1**. Нажмите Enter, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Answered: %1. Mistakes: %2. Hints: %3. Answers shown: %4.</source>
        <translation>Ответов: %1. Ошибок: %2. Подсказок: %3. Показано ответов: %4.</translation>
    </message>
    <message>
        <source>Mark the worst payoff for $A$ in row %1.</source>
        <translation>Отметьте в строке %1 элемент, худший для игрока $A$.</translation>
    </message>
    <message>
        <source>Mark the worst payoff for $B$ in column %1.</source>
        <translation>Отметьте в столбце %1 элемент, худший для игрока $B$.</translation>
    </message>
    <message>
        <source>The payoffs are what $B$ pays $A$: find the minimum of a row, and the maximum of a column.</source>
        <translation>Элементы матрицы — это платежи игрока $B$ игроку $A$: в строке ищут минимум, а в столбце — максимум.</translation>
    </message>
    <message>
        <source>Find the lower value $α$ and the upper value $β$.</source>
        <translation>Найдите нижнюю цену игры $α$ и верхнюю цену $β$.</translation>
    </message>
    <message>
        <source>$α$ is the greatest of the row minima, and $β$ is the least of the column maxima.</source>
        <translation>$α$ — наибольший из минимумов строк, а $β$ — наименьший из максимумов столбцов.</translation>
    </message>
    <message>
        <source>Mark each saddle point, if there is any.</source>
        <translation>Отметьте все седловые точки, если они есть.</translation>
    </message>
    <message>
        <source>A saddle point is both the minimum of its row and the maximum of its column.</source>
        <translation>Седловая точка — одновременно минимум своей строки и максимум своего столбца.</translation>
    </message>
    <message>
        <source>No saddle point</source>
        <translation>Седловой точки нет</translation>
    </message>
    <message>
        <source>You took the row’s maximum, but the worst for $A$ is to gain the least.</source>
        <translation>Вы взяли максимум строки, но худшее для игрока $A$ — выиграть меньше всего.</translation>
    </message>
    <message>
        <source>This row has a smaller payoff.</source>
        <translation>В этой строке есть меньший элемент.</translation>
    </message>
    <message>
        <source>You took the column’s minimum, but the worst for $B$ is to pay the most.</source>
        <translation>Вы взяли минимум столбца, но худшее для игрока $B$ — заплатить больше всего.</translation>
    </message>
    <message>
        <source>This column has a greater payoff.</source>
        <translation>В этом столбце есть больший элемент.</translation>
    </message>
    <message>
        <source>You swapped them: $α$ comes from the rows, and $β$ from the columns.</source>
        <translation>Вы поменяли их местами: $α$ находят по строкам, а $β$ — по столбцам.</translation>
    </message>
    <message>
        <source>You took the least of the row minima, but $A$ wants the greatest.</source>
        <translation>Вы взяли наименьший из минимумов строк, но игроку $A$ нужен наибольший.</translation>
    </message>
    <message>
        <source>Check $α$: compare the underlined row minima.</source>
        <translation>Проверьте $α$: сравните подчёркнутые минимумы строк.</translation>
    </message>
    <message>
        <source>You took the greatest of the column maxima, but $B$ wants the least.</source>
        <translation>Вы взяли наибольший из максимумов столбцов, но игроку $B$ нужен наименьший.</translation>
    </message>
    <message>
        <source>Check $β$: compare the overlined column maxima.</source>
        <translation>Проверьте $β$: сравните максимумы столбцов, отмеченные чертой сверху.</translation>
    </message>
    <message>
        <source>A saddle point is still unmarked: look for a payoff with both marks.</source>
        <translation>Осталась неотмеченная седловая точка: ищите элемент с обеими чертами.</translation>
    </message>
    <message>
        <source>This is not the minimum of its row: $B$ would move to another column.</source>
        <translation>Это не минимум строки: игрок $B$ выбрал бы другой столбец.</translation>
    </message>
    <message>
        <source>This is not the maximum of its column: $A$ would move to another row.</source>
        <translation>Это не максимум столбца: игрок $A$ выбрал бы другую строку.</translation>
    </message>
</context>
</TS>
