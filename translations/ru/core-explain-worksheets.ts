<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Write the worst payoff for $A$ beside each row.</source>
        <translation>Запишите справа от каждой строки худший для игрока $A$ исход.</translation>
    </message>
    <message>
        <source>Write the worst payoff for $B$ under each column.</source>
        <translation>Запишите под каждым столбцом худший для игрока $B$ исход.</translation>
    </message>
    <message>
        <source>The payoffs are what $B$ pays $A$: find the minimum of a row, and the maximum of a column.</source>
        <translation>Элементы матрицы — это платежи игрока $B$ игроку $A$: в строке ищут минимум, а в столбце — максимум.</translation>
    </message>
    <message>
        <source>Check %1.</source>
        <translation>Проверьте %1.</translation>
    </message>
    <message>
        <source>You took the row’s maximum, but the worst for $A$ is to gain the least.</source>
        <translation>Вы взяли максимум строки, но худшее для игрока $A$ — выиграть меньше всего.</translation>
    </message>
    <message>
        <source>You took the column’s minimum, but the worst for $B$ is to pay the most.</source>
        <translation>Вы взяли минимум столбца, но худшее для игрока $B$ — заплатить больше всего.</translation>
    </message>
    <message>
        <source>That is not the least payoff of its row.</source>
        <translation>Это не наименьший элемент строки.</translation>
    </message>
    <message>
        <source>That is not the greatest payoff of its column.</source>
        <translation>Это не наибольший элемент столбца.</translation>
    </message>
    <message>
        <source>Find the lower value $α$.</source>
        <translation>Найдите нижнюю цену игры $α$.</translation>
    </message>
    <message>
        <source>Find the upper value $β$.</source>
        <translation>Найдите верхнюю цену игры $β$.</translation>
    </message>
    <message>
        <source>$α$ is the greatest of the row minima, and $β$ is the least of the column maxima.</source>
        <translation>$α$ — наибольший из минимумов строк, а $β$ — наименьший из максимумов столбцов.</translation>
    </message>
    <message>
        <source>You took the least of the row minima, but $A$ wants the greatest.</source>
        <translation>Вы взяли наименьший из минимумов строк, но игроку $A$ нужен наибольший.</translation>
    </message>
    <message>
        <source>You took the greatest of the column maxima, but $B$ wants the least.</source>
        <translation>Вы взяли наибольший из максимумов столбцов, но игроку $B$ нужен наименьший.</translation>
    </message>
    <message>
        <source>You swapped them: $α$ comes from the rows, and $β$ from the columns.</source>
        <translation>Вы поменяли их местами: $α$ находят по строкам, а $β$ — по столбцам.</translation>
    </message>
    <message>
        <source>That is not the greatest of the row minima.</source>
        <translation>Это не наибольший из минимумов строк.</translation>
    </message>
    <message>
        <source>That is not the least of the column maxima.</source>
        <translation>Это не наименьший из максимумов столбцов.</translation>
    </message>
    <message>
        <source>Name every strategy of $A$ that secures $α$.</source>
        <translation>Укажите все стратегии игрока $A$, которые обеспечивают $α$.</translation>
    </message>
    <message>
        <source>Name every strategy of $B$ that secures $β$.</source>
        <translation>Укажите все стратегии игрока $B$, которые обеспечивают $β$.</translation>
    </message>
    <message>
        <source>A strategy secures the figure that stands in its margin.</source>
        <translation>Стратегия обеспечивает число, записанное справа от её строки или под её столбцом.</translation>
    </message>
    <message>
        <source>Another strategy secures just as much.</source>
        <translation>Столько же обеспечивает ещё одна стратегия.</translation>
    </message>
    <message>
        <source>This strategy’s margin holds another figure.</source>
        <translation>Эта стратегия обеспечивает другое число.</translation>
    </message>
    <message>
        <source>Name each saddle point, or type 0 if there is none.</source>
        <translation>Укажите все седловые точки; если их нет, наберите 0.</translation>
    </message>
    <message>
        <source>A saddle point is both the minimum of its row and the maximum of its column.</source>
        <translation>Седловая точка — одновременно минимум своей строки и максимум своего столбца.</translation>
    </message>
    <message>
        <source>This is not the minimum of its row: $B$ would move to another column.</source>
        <translation>Это не минимум строки: игрок $B$ выбрал бы другой столбец.</translation>
    </message>
    <message>
        <source>This is not the maximum of its column: $A$ would move to another row.</source>
        <translation>Это не максимум столбца: игрок $A$ выбрал бы другую строку.</translation>
    </message>
    <message>
        <source>A saddle point is missing.</source>
        <translation>Пропущена седловая точка.</translation>
    </message>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Maximin strategies</source>
        <translation>Максиминные стратегии</translation>
    </message>
    <message>
        <source>Minimax strategies</source>
        <translation>Минимаксные стратегии</translation>
    </message>
    <message>
        <source>Saddle points</source>
        <translation>Седловые точки</translation>
    </message>
    <message>
        <source>there is no saddle point.</source>
        <translation>седловой точки нет.</translation>
    </message>
    <message>
        <source>there is a saddle point.</source>
        <translation>седловая точка есть.</translation>
    </message>
    <message>
        <source>**Step %1.** Which strategy does %2 choose by its sums in row %3?</source>
        <translation>**Партия %1.** Какую стратегию выберет игрок %2 по своим суммам в строке %3?</translation>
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
        <source>The move was %1.</source>
        <translation>Был сделан ход %1.</translation>
    </message>
    <message>
        <source>These are the payoffs alone. Add them to the previous sums.</source>
        <translation>Это только выигрыши за одну партию. Прибавьте их к прежним суммам.</translation>
    </message>
    <message>
        <source>You subtracted the payoffs. Add them, with the signs that they have in the matrix.</source>
        <translation>Вы вычли выигрыши. Их нужно прибавить с теми знаками, с какими они стоят в матрице.</translation>
    </message>
    <message>
        <source>You added the payoffs of another strategy.</source>
        <translation>Прибавлены выигрыши другой стратегии.</translation>
    </message>
    <message>
        <source>You added a row in place of a column.</source>
        <translation>Вместо столбца прибавлена строка.</translation>
    </message>
    <message>
        <source>You added a column in place of a row.</source>
        <translation>Вместо строки прибавлен столбец.</translation>
    </message>
    <message>
        <source>Check the sum under %1: it is %2.</source>
        <translation>Проверьте сумму под %1: она равна %2.</translation>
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
        <source>Find $V$ after the last step, as a fraction or to at least two decimal places.</source>
        <translation>Найдите $V$ после последней партии: дробью или не менее чем с двумя знаками после запятой.</translation>
    </message>
    <message>
        <source>Divide the least sum of $B$ and the greatest sum of $A$ by the step’s number, and take the mean.</source>
        <translation>Разделите наименьшую сумму игрока $B$ и наибольшую сумму игрока $A$ на номер партии и возьмите среднее.</translation>
    </message>
    <message>
        <source>You forgot to divide by the number of steps.</source>
        <translation>Не выполнено деление на число партий.</translation>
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
        <source>Find the frequencies of the strategies of %1.</source>
        <translation>Найдите частоты стратегий игрока %1.</translation>
    </message>
    <message>
        <source>Count how often each strategy was chosen, and divide by the number of steps.</source>
        <translation>Подсчитайте, сколько раз выбрана каждая стратегия, и разделите на число партий.</translation>
    </message>
    <message>
        <source>A strategy’s choices are miscounted.</source>
        <translation>Неверно подсчитано, сколько раз выбрана стратегия.</translation>
    </message>
    <message>
        <source>The table is complete: %1.</source>
        <translation>Таблица заполнена: %1.</translation>
    </message>
    <message>
        <source>There is a slip in the arithmetic.</source>
        <translation>Ошибка в вычислениях.</translation>
    </message>
    <message>
        <source>The choice does not follow the rule.</source>
        <translation>Выбор сделан не по правилу.</translation>
    </message>
    <message>
        <source>Type all that fit, like %1, or click them.</source>
        <translation>Наберите все подходящие варианты, например %1, или щёлкните по ним.</translation>
    </message>
    <message>
        <source>Type one choice, like %1, or click it.</source>
        <translation>Наберите один вариант, например %1, или щёлкните по нему.</translation>
    </message>
    <message>
        <source>If there is none, type 0.</source>
        <translation>Если таких нет, наберите 0.</translation>
    </message>
    <message>
        <source>Type a number into each cell marked “?”.</source>
        <translation>Впишите число в каждую клетку со знаком «?».</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type it like −3, 0.25, 7/12 or 7+3.</source>
        <translation>«%1» — не число. Число записывают так: «−3», «0,25», «7/12» или «7+3».</translation>
    </message>
    <message>
        <source>This worksheet is for another kind of game.</source>
        <translation>Этот бланк предназначен для игры другого вида.</translation>
    </message>
    <message>
        <source>Practice is for hand work, with at most %1 strategies for each player. Make the game smaller, or open an example.</source>
        <translation>Упражнения рассчитаны на счёт вручную: не более %1 стратегий у каждого игрока. Уменьшите игру или откройте пример.</translation>
    </message>
    <message>
        <source>Lower and upper value</source>
        <translation>Нижняя и верхняя цена игры</translation>
    </message>
    <message>
        <source>The Brown–Robinson method</source>
        <translation>Метод Брауна — Робинсон</translation>
    </message>
</context>
</TS>
