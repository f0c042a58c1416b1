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
    <message>
        <source>A probability cannot be negative.</source>
        <translation>Вероятность не может быть отрицательной.</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Граница</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Оптимум</translation>
    </message>
    <message>
        <source>Its lines</source>
        <translation>Его прямые</translation>
    </message>
    <message>
        <source>Place the ends of line %1: type their heights, or click the axes.</source>
        <translation>Отложите концы прямой %1: введите их ординаты или щёлкните по осям.</translation>
    </message>
    <message>
        <source>The left end is the payoff when %1 meets %2, and the right end when it meets %3.</source>
        <translation>Левый конец — выигрыш при стратегиях %1 и %2, правый — при стратегиях %1 и %3.</translation>
    </message>
    <message>
        <source>You swapped the ends of the line.</source>
        <translation>Вы поменяли местами концы прямой.</translation>
    </message>
    <message>
        <source>These are the payoffs of another strategy.</source>
        <translation>Это выигрыши при другой стратегии.</translation>
    </message>
    <message>
        <source>An end of the line is not at its payoff.</source>
        <translation>Ордината конца прямой не равна выигрышу из матрицы.</translation>
    </message>
    <message>
        <source>Pick the lines of the envelope that shows what %1 can secure.</source>
        <translation>Укажите прямые, образующие границу того, что может гарантировать себе игрок %1.</translation>
    </message>
    <message>
        <source>$B$ answers each mixture with the lowest line, so take the lower envelope.</source>
        <translation>На каждую смешанную стратегию игрок $B$ отвечает самой низкой прямой, поэтому нужна нижняя граница.</translation>
    </message>
    <message>
        <source>$A$ answers each mixture with the highest line, so take the upper envelope.</source>
        <translation>На каждую смешанную стратегию игрок $A$ отвечает самой высокой прямой, поэтому нужна верхняя граница.</translation>
    </message>
    <message>
        <source>You took the upper envelope, but $A$ can count only on the lower one.</source>
        <translation>Вы взяли верхнюю границу, но игрок $A$ может рассчитывать только на нижнюю.</translation>
    </message>
    <message>
        <source>You took the lower envelope, but $B$ must expect the upper one.</source>
        <translation>Вы взяли нижнюю границу, но игрок $B$ должен рассчитывать на верхнюю.</translation>
    </message>
    <message>
        <source>A line is no part of the envelope.</source>
        <translation>Одна из прямых не входит в границу.</translation>
    </message>
    <message>
        <source>A piece of the envelope is missing.</source>
        <translation>Пропущено звено границы.</translation>
    </message>
    <message>
        <source>Pick the point of the envelope that is best for %1.</source>
        <translation>Укажите точку границы, лучшую для игрока %1.</translation>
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
        <source>That is not the highest point of the envelope: $A$ wants to gain the most.</source>
        <translation>Это не самая высокая точка границы: игрок $A$ хочет выиграть как можно больше.</translation>
    </message>
    <message>
        <source>That is not the lowest point of the envelope: $B$ wants to pay the least.</source>
        <translation>Это не самая низкая точка границы: игрок $B$ хочет заплатить как можно меньше.</translation>
    </message>
    <message>
        <source>Pick the lines that pass through the optimum.</source>
        <translation>Укажите прямые, проходящие через оптимум.</translation>
    </message>
    <message>
        <source>The opponent mixes only the strategies whose lines pass through the optimum.</source>
        <translation>Противник смешивает только те стратегии, прямые которых проходят через оптимум.</translation>
    </message>
    <message>
        <source>A line through the optimum is still unmarked.</source>
        <translation>Осталась неотмеченная прямая, проходящая через оптимум.</translation>
    </message>
    <message>
        <source>A line is a part of the envelope, but not its best part.</source>
        <translation>Одна из прямых входит в границу, но не проходит через оптимум.</translation>
    </message>
    <message>
        <source>A line passes above the optimum.</source>
        <translation>Одна из прямых проходит выше оптимума.</translation>
    </message>
    <message>
        <source>A line passes below the optimum.</source>
        <translation>Одна из прямых проходит ниже оптимума.</translation>
    </message>
    <message>
        <source>Find the strategy of %1.</source>
        <translation>Найдите оптимальную стратегию игрока %1.</translation>
    </message>
    <message>
        <source>The optimum’s place along the axis is %1. Where two lines cross, equate their heights to find it.</source>
        <translation>Абсцисса оптимума равна %1. Если в нём пересекаются две прямые, приравняйте их ординаты.</translation>
    </message>
    <message>
        <source>You swapped the two probabilities.</source>
        <translation>Вы поменяли вероятности местами.</translation>
    </message>
    <message>
        <source>Find the value $v$.</source>
        <translation>Найдите цену игры $v$.</translation>
    </message>
    <message>
        <source>The value is the optimum’s height: put %1 into the equation of a line through it.</source>
        <translation>Цена игры — ордината оптимума: подставьте %1 в уравнение проходящей через него прямой.</translation>
    </message>
    <message>
        <source>That is the optimum’s place along the axis, not its height.</source>
        <translation>Это абсцисса оптимума, а нужна его ордината.</translation>
    </message>
    <message>
        <source>Mix the lines through the optimum into a level one; the other strategies get 0. If the optimum is at an end or on a level piece, one line is enough.</source>
        <translation>Смешайте прямые, проходящие через оптимум, так, чтобы получилась горизонтальная; остальные вероятности равны 0. Если оптимум лежит на краю или на горизонтальном звене, достаточно одной прямой.</translation>
    </message>
    <message>
        <source>A strategy whose line misses the optimum must get probability 0.</source>
        <translation>Если прямая не проходит через оптимум, вероятность её стратегии равна 0.</translation>
    </message>
    <message>
        <source>Choose a number $c$ to add to every payoff, so that the value is sure to be positive.</source>
        <translation>Какое число $c$ прибавить ко всем выигрышам, чтобы цена игры была заведомо положительной?</translation>
    </message>
    <message>
        <source>Any $c$ that makes every payoff positive will do. If they all are, take 0.</source>
        <translation>Подойдёт любое $c$, при котором все выигрыши положительны. Если они уже положительны, возьмите 0.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>The shift is too small: a payoff stays negative.</source>
        <translation>Сдвиг слишком мал: остаётся отрицательный выигрыш.</translation>
    </message>
    <message>
        <source>The shift is too small: the value would be zero.</source>
        <translation>Сдвиг слишком мал: цена игры окажется равной нулю.</translation>
    </message>
    <message>
        <source>Simplex tableau %1</source>
        <translation>Симплекс-таблица %1</translation>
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
        <source>Enters</source>
        <translation>Вводим</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Выводим</translation>
    </message>
    <message>
        <source>Write row %1 of the matrix with $c$ added, and the constant 1. A slack variable’s column, if it is shown, has 1 in its own row and 0 in the others.</source>
        <translation>Запишите строку %1 матрицы, прибавив $c$, и свободный член 1. В столбце дополнительной переменной, если он есть, стоит 1 в её строке и 0 в остальных.</translation>
    </message>
    <message>
        <source>You forgot to add the shift to the payoffs.</source>
        <translation>Вы забыли прибавить сдвиг к выигрышам.</translation>
    </message>
    <message>
        <source>You wrote a column of the matrix in place of a row.</source>
        <translation>Вы записали столбец матрицы вместо строки.</translation>
    </message>
    <message>
        <source>Row $Z$ has −1 under each %1, and 0 elsewhere.</source>
        <translation>В строке $Z$ под каждой переменной %1 стоит −1, а в остальных клетках 0.</translation>
    </message>
    <message>
        <source>The objective’s coefficients go into row $Z$ with a minus.</source>
        <translation>Коэффициенты целевой функции записывают в строку $Z$ со знаком минус.</translation>
    </message>
    <message>
        <source>**Tableau %1.** Which variable enters the basis? Type 0 if the tableau is optimal.</source>
        <translation>**Таблица %1.** Какую переменную ввести в базис? Если план оптимален, введите 0.</translation>
    </message>
    <message>
        <source>Take a column with a negative entry in row $Z$. If there is none, the tableau is optimal.</source>
        <translation>Возьмите столбец с отрицательным числом в строке $Z$. Если такого нет, план оптимален.</translation>
    </message>
    <message>
        <source>Row $Z$ still has a negative entry, so the tableau is not optimal.</source>
        <translation>В строке $Z$ ещё есть отрицательное число, поэтому план не оптимален.</translation>
    </message>
    <message>
        <source>The column’s entry in row $Z$ is not negative, so it cannot raise $Z$.</source>
        <translation>Число в строке $Z$ этого столбца неотрицательно, поэтому он не увеличит $Z$.</translation>
    </message>
    <message>
        <source>**Tableau %1.** Which variable leaves the basis?</source>
        <translation>**Таблица %1.** Какую переменную вывести из базиса?</translation>
    </message>
    <message>
        <source>Of the column’s positive entries, take one with the least ratio of the constant to the entry.</source>
        <translation>Из положительных элементов столбца возьмите тот, для которого отношение свободного члена к элементу наименьшее.</translation>
    </message>
    <message>
        <source>A pivot must be positive.</source>
        <translation>Разрешающий элемент должен быть положительным.</translation>
    </message>
    <message>
        <source>This row’s ratio is not the least in the column: a constant would turn negative.</source>
        <translation>Отношение в этой строке не наименьшее в столбце: один из свободных членов стал бы отрицательным.</translation>
    </message>
    <message>
        <source>The ratio is %1.</source>
        <translation>Отношение равно %1.</translation>
    </message>
    <message>
        <source>You forgot to divide the pivot row by the pivot.</source>
        <translation>Вы забыли разделить разрешающую строку на разрешающий элемент.</translation>
    </message>
    <message>
        <source>In a condensed tableau, the pivot is replaced by its reciprocal.</source>
        <translation>В сокращённой таблице разрешающий элемент заменяют обратным числом.</translation>
    </message>
    <message>
        <source>In a condensed tableau, the pivot column is divided by the pivot and changes sign.</source>
        <translation>В сокращённой таблице разрешающий столбец делят на разрешающий элемент и меняют знак.</translation>
    </message>
    <message>
        <source>You added the multiple of the pivot row. Subtract it.</source>
        <translation>Вы прибавили умноженную разрешающую строку, а её нужно вычесть.</translation>
    </message>
    <message>
        <source>You used the pivot row before it was divided by the pivot.</source>
        <translation>Вы взяли разрешающую строку, не разделив её на разрешающий элемент.</translation>
    </message>
    <message>
        <source>The last tableau gives no answer, so find it in any way you can.</source>
        <translation>Из последней таблицы ответ не получить, поэтому найдите его любым способом.</translation>
    </message>
    <message>
        <source>Take the reciprocal of the constant in row $Z$, and subtract $c$.</source>
        <translation>Возьмите число, обратное свободному члену строки $Z$, и вычтите $c$.</translation>
    </message>
    <message>
        <source>You forgot to subtract the shift.</source>
        <translation>Вы забыли вычесть сдвиг.</translation>
    </message>
    <message>
        <source>You added the shift again. Subtract it.</source>
        <translation>Вы ещё раз прибавили сдвиг, а его нужно вычесть.</translation>
    </message>
    <message>
        <source>You took $Z$ itself, but the value comes from its reciprocal.</source>
        <translation>Вы взяли само значение $Z$, а для цены игры нужно обратное число.</translation>
    </message>
    <message>
        <source>Divide the entries of row $Z$ under the slack variables by $Z$. A basic one gives 0.</source>
        <translation>Разделите на $Z$ числа строки $Z$ под дополнительными переменными. Базисной переменной соответствует 0.</translation>
    </message>
    <message>
        <source>Divide the constant in the row of each %1 by $Z$. One that is not basic gives 0.</source>
        <translation>Разделите на $Z$ свободный член в строке каждой переменной %1. Небазисной переменной соответствует 0.</translation>
    </message>
    <message>
        <source>That is the optimal plan. Divide it by $Z$ to get the probabilities.</source>
        <translation>Это оптимальный план. Чтобы получить вероятности, разделите его на $Z$.</translation>
    </message>
    <message>
        <source>You multiplied the plan by $v$, but it needs the value before the shift is subtracted.</source>
        <translation>Вы умножили план на $v$, а нужна цена игры до вычитания сдвига.</translation>
    </message>
    <message>
        <source>You swapped the players: the constants are for $B$, and row $Z$ is for $A$.</source>
        <translation>Вы перепутали игроков: свободные члены относятся к игроку $B$, а строка $Z$ — к игроку $A$.</translation>
    </message>
    <message>
        <source>The probabilities are out of order: go by the variables’ numbers.</source>
        <translation>Вероятности записаны не в том порядке: смотрите на номера переменных.</translation>
    </message>
    <message>
        <source>This column has no positive entry, so the pivots end here.</source>
        <translation>В этом столбце нет положительных элементов, поэтому пересчёт таблиц окончен.</translation>
    </message>
    <message>
        <source>Geometric method</source>
        <translation>Геометрический метод</translation>
    </message>
    <message>
        <source>Simplex method</source>
        <translation>Симплекс-метод</translation>
    </message>
    <message>
        <source>Name every cell in which the strategy of %1 is a best reply.</source>
        <translation>Укажите все клетки, в которых стратегия игрока %1 — наилучший ответ.</translation>
    </message>
    <message>
        <source>In each column, find the greatest first payoff.</source>
        <translation>В каждом столбце найдите наибольший первый выигрыш.</translation>
    </message>
    <message>
        <source>In each row, find the greatest second payoff.</source>
        <translation>В каждой строке найдите наибольший второй выигрыш.</translation>
    </message>
    <message>
        <source>A best reply is missing: each strategy of the opponent has one, or several at a tie.</source>
        <translation>Пропущен наилучший ответ: он есть на каждую стратегию партнёра, а при равенстве их несколько.</translation>
    </message>
    <message>
        <source>You compared along the rows, but $A$ chooses within a column.</source>
        <translation>Вы сравнивали по строкам, а игрок $A$ выбирает внутри столбца.</translation>
    </message>
    <message>
        <source>You compared down the columns, but $B$ chooses within a row.</source>
        <translation>Вы сравнивали по столбцам, а игрок $B$ выбирает внутри строки.</translation>
    </message>
    <message>
        <source>You compared the payoffs of the other player.</source>
        <translation>Вы сравнивали выигрыши другого игрока.</translation>
    </message>
    <message>
        <source>You took the least payoffs, but here each player wants their own to be greater.</source>
        <translation>Вы взяли наименьшие выигрыши, а здесь каждый игрок стремится увеличить свой.</translation>
    </message>
    <message>
        <source>Another strategy is a better reply.</source>
        <translation>Другая стратегия даёт лучший ответ.</translation>
    </message>
    <message>
        <source>Best replies of %1</source>
        <translation>Наилучшие ответы %1</translation>
    </message>
    <message>
        <source>Pure equilibria</source>
        <translation>Чистые равновесия</translation>
    </message>
    <message>
        <source>Name each equilibrium in pure strategies, or type 0 if there is none.</source>
        <translation>Укажите все равновесия в чистых стратегиях или введите 0, если их нет.</translation>
    </message>
    <message>
        <source>In an equilibrium both strategies are best replies: it has two stars.</source>
        <translation>В равновесии обе стратегии — наилучшие ответы: в такой клетке две звёздочки.</translation>
    </message>
    <message>
        <source>An equilibrium is missing.</source>
        <translation>Пропущено равновесие.</translation>
    </message>
    <message>
        <source>A cell without two stars is no equilibrium: a player would leave it.</source>
        <translation>Клетка без двух звёздочек — не равновесие: одному из игроков выгодно отклониться.</translation>
    </message>
    <message>
        <source>Pareto optima</source>
        <translation>Оптимальность по Парето</translation>
    </message>
    <message>
        <source>Name every Pareto-optimal cell.</source>
        <translation>Укажите все клетки, оптимальные по Парето.</translation>
    </message>
    <message>
        <source>A cell is Pareto-optimal if no other is at least as good for both players and better for one.</source>
        <translation>Клетка оптимальна по Парето, если нет другой, которая не хуже для обоих игроков и лучше хотя бы для одного.</translation>
    </message>
    <message>
        <source>An optimum is missing: it may be poor for one player, if the other would lose by leaving it.</source>
        <translation>Пропущен оптимум: он может быть плох для одного игрока, если улучшить его можно лишь за счёт другого.</translation>
    </message>
    <message>
        <source>An equilibrium need not be Pareto-optimal.</source>
        <translation>Равновесие не обязано быть оптимальным по Парето.</translation>
    </message>
    <message>
        <source>Another cell is better for one player, and no worse for the other.</source>
        <translation>Есть клетка, которая лучше для одного игрока и не хуже для другого.</translation>
    </message>
    <message>
        <source>%1 is better than %2.</source>
        <translation>%1 лучше, чем %2.</translation>
    </message>
    <message>
        <source>Pareto-optimal: %1.</source>
        <translation>Оптимальны по Парето: %1.</translation>
    </message>
    <message>
        <source>The formulas hold only for a 2×2 game, and this one is %1×%2.</source>
        <translation>Формулы верны только для игры 2×2, а эта игра имеет размер %1×%2.</translation>
    </message>
    <message>
        <source>One strategy of player %1 is never worse than the other, so the formulas for a mixed equilibrium do not apply.</source>
        <translation>Одна стратегия игрока %1 всегда не хуже другой, поэтому формулы смешанного равновесия неприменимы.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>How much more does %1 gain by %2 than by %3, against each strategy of the opponent?</source>
        <translation>На сколько выигрыш игрока %1 при %2 больше, чем при %3, против каждой стратегии партнёра?</translation>
    </message>
    <message>
        <source>The first payoff of a cell is $a_{ij}$, that of $A$. The second is $b_{ij}$, that of $B$.</source>
        <translation>Первое число в клетке — выигрыш $a_{ij}$ игрока $A$, второе — выигрыш $b_{ij}$ игрока $B$.</translation>
    </message>
    <message>
        <source>You subtracted the wrong way round.</source>
        <translation>Вы вычитали в обратном порядке.</translation>
    </message>
    <message>
        <source>They make %1 and %2 equally good: $(%3)%4 + (%5)(1 - %4) = 0$.</source>
        <translation>При них стратегии %1 и %2 равноценны: $(%3)%4 + (%5)(1 - %4) = 0$.</translation>
    </message>
    <message>
        <source>These are the probabilities of the other player.</source>
        <translation>Это вероятности другого игрока.</translation>
    </message>
    <message>
        <source>You used the player’s own payoffs, but a mixture levels those of the opponent.</source>
        <translation>Вы взяли выигрыши самого игрока, а его смешанная стратегия уравнивает выигрыши партнёра.</translation>
    </message>
    <message>
        <source>Find the expected payoff of each player in this equilibrium.</source>
        <translation>Найдите средний выигрыш каждого игрока в этом равновесии.</translation>
    </message>
    <message>
        <source>Weight each payoff by the probabilities of its row and its column, and add.</source>
        <translation>Умножьте каждый выигрыш на вероятности его строки и столбца и сложите.</translation>
    </message>
    <message>
        <source>You swapped the players’ payoffs.</source>
        <translation>Вы поменяли местами выигрыши игроков.</translation>
    </message>
    <message>
        <source>Find the value $v$ of the game.</source>
        <translation>Найдите цену игры $v$.</translation>
    </message>
    <message>
        <source>With a saddle point, the value is the payoff that stands in it.</source>
        <translation>Если есть седловая точка, цена игры равна выигрышу в ней.</translation>
    </message>
    <message>
        <source>Fill in the matrix of regrets.</source>
        <translation>Заполните матрицу рисков.</translation>
    </message>
    <message>
        <source>A regret is how far an entry falls short of the best one in its column.</source>
        <translation>Риск показывает, на сколько элемент хуже лучшего в своём столбце.</translation>
    </message>
    <message>
        <source>You subtracted the wrong way round: a regret is never negative.</source>
        <translation>Вы вычитали в обратном порядке: риск не бывает отрицательным.</translation>
    </message>
    <message>
        <source>You compared within the rows, but a regret is counted within a column.</source>
        <translation>Вы сравнивали по строкам, а риск считают по столбцу.</translation>
    </message>
    <message>
        <source>You counted from the worst entry of a column, not from the best.</source>
        <translation>Вы считали от худшего элемента столбца, а не от лучшего.</translation>
    </message>
    <message>
        <source>You swapped the two weights.</source>
        <translation>Вы поменяли местами весовые коэффициенты.</translation>
    </message>
    <message>
        <source>You took the best outcomes, but a pessimist expects the worst.</source>
        <translation>Вы взяли лучшие исходы, а пессимист ожидает худшего.</translation>
    </message>
    <message>
        <source>You took the worst outcomes, but an optimist expects the best.</source>
        <translation>Вы взяли худшие исходы, а оптимист ожидает лучшего.</translation>
    </message>
    <message>
        <source>You forgot to divide by the number of states.</source>
        <translation>Вы забыли разделить на число состояний природы.</translation>
    </message>
    <message>
        <source>You took the states as equally likely.</source>
        <translation>Вы сочли состояния природы равновероятными.</translation>
    </message>
    <message>
        <source>You took the least regret of a row, not the greatest.</source>
        <translation>Вы взяли наименьший риск в строке, а нужен наибольший.</translation>
    </message>
    <message>
        <source>You took the entries of the game, not the regrets.</source>
        <translation>Вы взяли элементы исходной матрицы, а не риски.</translation>
    </message>
    <message>
        <source>**%1.** Find the score of each decision.</source>
        <translation>**%1.** Найдите оценку каждой стратегии.</translation>
    </message>
    <message>
        <source>**%1.** Which decision does it choose?</source>
        <translation>**%1.** Какая стратегия оптимальна?</translation>
    </message>
    <message>
        <source>Take the least score.</source>
        <translation>Выберите наименьшую оценку.</translation>
    </message>
    <message>
        <source>Take the greatest score.</source>
        <translation>Выберите наибольшую оценку.</translation>
    </message>
    <message>
        <source>Another decision has a better score.</source>
        <translation>У другой стратегии оценка лучше.</translation>
    </message>
    <message>
        <source>You took the greatest score, but these are regrets: less is better.</source>
        <translation>Вы взяли наибольшую оценку, но это риски: чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>You took the greatest score, but these are losses: less is better.</source>
        <translation>Вы взяли наибольшую оценку, но это потери: чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>You took the least score, but these are gains: more is better.</source>
        <translation>Вы взяли наименьшую оценку, но это выигрыши: чем больше, тем лучше.</translation>
    </message>
    <message>
        <source>The scores under each criterion</source>
        <translation>Оценки стратегий по всем критериям</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>The matrix of regrets</source>
        <translation>Матрица рисков</translation>
    </message>
    <message>
        <source>The matrix of regrets is complete.</source>
        <translation>Матрица рисков заполнена.</translation>
    </message>
    <message>
        <source>You struck a strategy that nothing dominates.</source>
        <translation>Вы вычеркнули стратегию, которая не является доминируемой.</translation>
    </message>
    <message>
        <source>Each of the others is worse than %1 against some reply.</source>
        <translation>Каждая из остальных хуже %1 при каком-нибудь ответе противника.</translation>
    </message>
    <message>
        <source>You struck the greater row, but $A$ gains the payoffs, so the smaller row goes.</source>
        <translation>Вы вычеркнули строку с бо́льшими элементами, но это выигрыши игрока $A$: вычёркивают строку с меньшими.</translation>
    </message>
    <message>
        <source>You struck the smaller column, but $B$ pays the payoffs, so the greater column goes.</source>
        <translation>Вы вычеркнули столбец с меньшими элементами, но это проигрыши игрока $B$: вычёркивают столбец с бо́льшими.</translation>
    </message>
    <message>
        <source>Name a dominated or duplicate strategy to strike out, or type 0 if none is left.</source>
        <translation>Укажите доминируемую или дублирующую стратегию либо введите 0, если вычёркивать нечего.</translation>
    </message>
    <message>
        <source>Strike a row that is nowhere greater than another row, or a column that is nowhere less than another column.</source>
        <translation>Вычёркивают строку, которая нигде не больше другой строки, или столбец, который нигде не меньше другого столбца.</translation>
    </message>
    <message>
        <source>You stopped too early.</source>
        <translation>Вы остановились слишком рано.</translation>
    </message>
    <message>
        <source>Player %1 still has a strategy to strike.</source>
        <translation>У игрока %1 ещё есть стратегия, которую можно вычеркнуть.</translation>
    </message>
    <message>
        <source>Name the rows that are left.</source>
        <translation>Укажите оставшиеся строки.</translation>
    </message>
    <message>
        <source>Name the columns that are left.</source>
        <translation>Укажите оставшиеся столбцы.</translation>
    </message>
    <message>
        <source>The strategies keep the numbers that they have in the full game.</source>
        <translation>Стратегии сохраняют номера, которые были у них в исходной игре.</translation>
    </message>
    <message>
        <source>A strategy that is left is missing.</source>
        <translation>Пропущена одна из оставшихся стратегий.</translation>
    </message>
    <message>
        <source>You named a strategy that is struck out.</source>
        <translation>Вы указали вычеркнутую стратегию.</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Вычеркнуты</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Оставшиеся строки</translation>
    </message>
    <message>
        <source>Columns left</source>
        <translation>Оставшиеся столбцы</translation>
    </message>
    <message>
        <source>Make up a game that has a saddle point.</source>
        <translation>Приведите пример игры с седловой точкой.</translation>
    </message>
    <message>
        <source>Make up a game that has no saddle point.</source>
        <translation>Приведите пример игры без седловой точки.</translation>
    </message>
    <message>
        <source>Pick a cell. Write greater payoffs along its row, and smaller ones down its column.</source>
        <translation>Выберите клетку. В её строку впишите числа побольше, а в её столбец — поменьше.</translation>
    </message>
    <message>
        <source>One way: put a negative payoff in each row, and a positive one in each column.</source>
        <translation>Например, поставьте в каждую строку отрицательное число, а в каждый столбец — положительное.</translation>
    </message>
    <message>
        <source>Your game has no saddle point.</source>
        <translation>В вашей игре нет седловой точки.</translation>
    </message>
    <message>
        <source>Your game has a saddle point.</source>
        <translation>В вашей игре есть седловая точка.</translation>
    </message>
    <message>
        <source>Choose any mixed strategy for player %1.</source>
        <translation>Задайте любую смешанную стратегию игрока %1.</translation>
    </message>
    <message>
        <source>No probability is negative, and they add up to exactly 1.</source>
        <translation>Вероятности неотрицательны, а их сумма в точности равна 1.</translation>
    </message>
    <message>
        <source>The probabilities do not add up to 1.</source>
        <translation>Сумма вероятностей не равна 1.</translation>
    </message>
    <message>
        <source>Their sum is %1.</source>
        <translation>Она равна %1.</translation>
    </message>
    <message>
        <source>You left out the probabilities: multiply each term by its own.</source>
        <translation>Вы не учли вероятности: каждое слагаемое нужно умножить на свою.</translation>
    </message>
    <message>
        <source>You took the probabilities of the other player.</source>
        <translation>Вы взяли вероятности другого игрока.</translation>
    </message>
    <message>
        <source>Find the mean payoff of each row against the mixed strategy of $B$.</source>
        <translation>Найдите средний выигрыш каждой строки против смешанной стратегии игрока $B$.</translation>
    </message>
    <message>
        <source>Multiply each payoff of the row by the probability of its column, and add.</source>
        <translation>Умножьте каждый элемент строки на вероятность его столбца и сложите.</translation>
    </message>
    <message>
        <source>Find the expected payoff.</source>
        <translation>Найдите средний выигрыш.</translation>
    </message>
    <message>
        <source>Multiply the mean payoff of each row by the probability of that row, and add.</source>
        <translation>Умножьте средний выигрыш каждой строки на вероятность этой строки и сложите.</translation>
    </message>
    <message>
        <source>The expected payoff is %1.</source>
        <translation>Средний выигрыш %1.</translation>
    </message>
    <message>
        <source>Fill in the inverse matrix, in fractions.</source>
        <translation>Заполните обратную матрицу обыкновенными дробями.</translation>
    </message>
    <message>
        <source>The inverse is the transposed matrix of cofactors, divided by the determinant.</source>
        <translation>Обратная матрица — это транспонированная матрица алгебраических дополнений, делённая на определитель.</translation>
    </message>
    <message>
        <source>You forgot to divide by the determinant.</source>
        <translation>Вы забыли разделить на определитель.</translation>
    </message>
    <message>
        <source>You forgot to transpose the matrix of cofactors.</source>
        <translation>Вы забыли транспонировать матрицу алгебраических дополнений.</translation>
    </message>
    <message>
        <source>You took the minors without their signs: the signs alternate as on a chessboard.</source>
        <translation>Вы взяли миноры без знаков: знаки чередуются в шахматном порядке.</translation>
    </message>
    <message>
        <source>Add up each column of the inverse.</source>
        <translation>Сложите элементы каждого столбца обратной матрицы.</translation>
    </message>
    <message>
        <source>Add up each row of the inverse.</source>
        <translation>Сложите элементы каждой строки обратной матрицы.</translation>
    </message>
    <message>
        <source>Bring the fractions to a common denominator, and keep their signs.</source>
        <translation>Приведите дроби к общему знаменателю и следите за знаками.</translation>
    </message>
    <message>
        <source>$Σ$ of column %1</source>
        <translation>$Σ$ столбца %1</translation>
    </message>
    <message>
        <source>$Σ$ of row %1</source>
        <translation>$Σ$ строки %1</translation>
    </message>
    <message>
        <source>Inverse matrix</source>
        <translation>Обратная матрица</translation>
    </message>
    <message>
        <source>You swapped the diagonals: the main one is added, and the other subtracted.</source>
        <translation>Вы перепутали диагонали: элементы главной прибавляют, а побочной — вычитают.</translation>
    </message>
    <message>
        <source>That is the determinant. The denominator has sums, not products.</source>
        <translation>Это определитель. В знаменателе стоят суммы, а не произведения.</translation>
    </message>
    <message>
        <source>Both entries off the main diagonal are subtracted.</source>
        <translation>Вычитаются оба элемента побочной диагонали.</translation>
    </message>
    <message>
        <source>You forgot to divide by $D$.</source>
        <translation>Вы забыли разделить на $D$.</translation>
    </message>
    <message>
        <source>The sign is wrong: the main diagonal comes first.</source>
        <translation>Неверный знак: произведение по главной диагонали берётся с плюсом.</translation>
    </message>
    <message>
        <source>You added the products of the diagonals. Subtract them.</source>
        <translation>Вы сложили произведения по диагоналям, а нужна их разность.</translation>
    </message>
    <message>
        <source>The payoffs plus %1</source>
        <translation>Выигрыши, увеличенные на %1</translation>
    </message>
    <message>
        <source>The game’s own matrix is singular, so %1 is added to every payoff.</source>
        <translation>Исходная матрица вырождена, поэтому все выигрыши увеличены на %1.</translation>
    </message>
    <message>
        <source>Find the determinant of this matrix $C$.</source>
        <translation>Найдите определитель этой матрицы $C$.</translation>
    </message>
    <message>
        <source>Multiply each entry of the first row by its minor, and add with alternating signs.</source>
        <translation>Умножьте каждый элемент первой строки на его минор и сложите, чередуя знаки.</translation>
    </message>
    <message>
        <source>You added all the terms, but their signs alternate.</source>
        <translation>Вы сложили все слагаемые, а их знаки чередуются.</translation>
    </message>
    <message>
        <source>Find the sum $Σ$ of all the entries of the inverse.</source>
        <translation>Найдите сумму $Σ$ всех элементов обратной матрицы.</translation>
    </message>
    <message>
        <source>Add up the sums of the columns, or else those of the rows.</source>
        <translation>Сложите суммы по столбцам либо суммы по строкам.</translation>
    </message>
    <message>
        <source>You counted each entry twice.</source>
        <translation>Вы учли каждый элемент дважды.</translation>
    </message>
    <message>
        <source>You forgot to take away the number that was added to the payoffs.</source>
        <translation>Вы забыли вычесть число, прибавленное к выигрышам.</translation>
    </message>
    <message>
        <source>The value is 1 divided by the sum, not the sum itself.</source>
        <translation>Цена игры — не сама сумма, а обратное к ней число.</translation>
    </message>
    <message>
        <source>Divide by $Σ$ the sums of the columns for $A$, and the sums of the rows for $B$.</source>
        <translation>Разделите на $Σ$ суммы по столбцам для игрока $A$ и суммы по строкам для игрока $B$.</translation>
    </message>
    <message>
        <source>You forgot to divide by the sum of all the entries.</source>
        <translation>Вы забыли разделить на сумму всех элементов.</translation>
    </message>
    <message>
        <source>Find the probabilities of player %1.</source>
        <translation>Найдите вероятности стратегий игрока %1.</translation>
    </message>
    <message>
        <source>The probabilities are in the reverse order.</source>
        <translation>Вероятности записаны в обратном порядке.</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Доминирование</translation>
    </message>
    <message>
        <source>2×2 formulas</source>
        <translation>Формулы для игры 2×2</translation>
    </message>
    <message>
        <source>The expected payoff</source>
        <translation>Средний выигрыш</translation>
    </message>
    <message>
        <source>Your own game with a saddle point</source>
        <translation>Свой пример: игра с седловой точкой</translation>
    </message>
    <message>
        <source>Your own game with no saddle point</source>
        <translation>Свой пример: игра без седловой точки</translation>
    </message>
    <message>
        <source>Your own 2×2 game and mixtures</source>
        <translation>Свой пример: средний выигрыш в игре 2×2</translation>
    </message>
    <message>
        <source>Criteria of a game against nature</source>
        <translation>Критерии в игре с природой</translation>
    </message>
    <message>
        <source>Equilibria in pure strategies</source>
        <translation>Равновесия в чистых стратегиях</translation>
    </message>
    <message>
        <source>Mixed strategies in a 2×2 game</source>
        <translation>Смешанные стратегии в игре 2×2</translation>
    </message>
    <message>
        <source>Mistakes made: %1. Hints taken: %2. Answers looked up: %3.</source>
        <translation>Допущено ошибок: %1. Взято подсказок: %2. Открыто ответов: %3.</translation>
    </message>
    <message>
        <source>The working “%1” does not apply to this game.</source>
        <translation>Метод из раздела «%1» к этой игре неприменим.</translation>
    </message>
    <message>
        <source>The working is not finished.</source>
        <translation>Решение не закончено.</translation>
    </message>
    <message>
        <source>Some saved entries are damaged, and are left out.</source>
        <translation>Часть сохранённых записей повреждена и пропущена.</translation>
    </message>
    <message>
        <source>%1. Leave the tableaux that you do not need empty; if they are too few, go on overleaf.</source>
        <translation>%1. Лишние таблицы оставьте пустыми; если их не хватит, продолжите на обороте.</translation>
    </message>
    <message>
        <source>Find the value of perfect information.</source>
        <translation>Найдите ценность полной информации.</translation>
    </message>
    <message>
        <source>We take the states as equally likely.</source>
        <translation>Считаем состояния природы равновероятными.</translation>
    </message>
    <message>
        <source>Find the expected regret of each decision, and take the least.</source>
        <translation>Найдите средний риск каждой стратегии и возьмите наименьший.</translation>
    </message>
    <message>
        <source>The value of perfect information</source>
        <translation>Ценность полной информации</translation>
    </message>
    <message>
        <source>That is the mean outcome with a forecast. Compare it with the best one without.</source>
        <translation>Это средний исход при точном прогнозе. Сравните его с лучшим средним исходом без прогноза.</translation>
    </message>
    <message>
        <source>Perfect information is worth %1.</source>
        <translation>Ценность полной информации равна %1.</translation>
    </message>
    <message>
        <source>Name each line that you draw, and write the heights of its ends.</source>
        <translation>Укажите прямые, которые строите, и ординаты их концов.</translation>
    </message>
    <message>
        <source>**Tableau %1.** Fill in row %2, without rounding.</source>
        <translation>**Таблица %1.** Заполните строку %2, не округляя.</translation>
    </message>
    <message>
        <source>A table worked by hand has at most %1 rows. Ask for fewer steps, or for a larger error $ε$.</source>
        <translation>В таблице для счёта вручную не больше %1 строк. Задайте меньше шагов или большую погрешность $ε$.</translation>
    </message>
    <message>
        <source>These are the payoffs of the other player.</source>
        <translation>Это выигрыши другого игрока.</translation>
    </message>
    <message>
        <source>The signs are reversed.</source>
        <translation>Знаки взяты наоборот.</translation>
    </message>
    <message>
        <source>This matrix holds losses, so a cost is written with no minus.</source>
        <translation>Это матрица потерь, поэтому затраты записываются без минуса.</translation>
    </message>
    <message>
        <source>Write what $A$ gains, not $B$: a loss of $A$ is negative.</source>
        <translation>Записывайте выигрыш игрока $A$, а не $B$: проигрыш $A$ отрицателен.</translation>
    </message>
    <message>
        <source>A gain is positive, and a loss is negative.</source>
        <translation>Выигрыш положителен, а проигрыш отрицателен.</translation>
    </message>
    <message>
        <source>The matrix is transposed: a row belongs to one strategy of $A$.</source>
        <translation>Матрица транспонирована: строка отвечает одной стратегии игрока $A$.</translation>
    </message>
    <message>
        <source>A quantity of the statement is left out.</source>
        <translation>Не учтена одна из величин условия.</translation>
    </message>
    <message>
        <source>Take “%1” into account.</source>
        <translation>Учтите величину «%1».</translation>
    </message>
    <message>
        <source>These payoffs belong to another row.</source>
        <translation>Это выигрыши из другой строки.</translation>
    </message>
    <message>
        <source>A payoff does not follow from the statement.</source>
        <translation>Выигрыш не соответствует условию задачи.</translation>
    </message>
    <message>
        <source>From the statement, find the payoffs of player %1 in the row %2.</source>
        <translation>По условию задачи найдите выигрыши игрока %1 в строке %2.</translation>
    </message>
    <message>
        <source>From the statement, fill in the row %1.</source>
        <translation>По условию задачи заполните строку %1.</translation>
    </message>
    <message>
        <source>Payoffs of player %1</source>
        <translation>Выигрыши игрока %1</translation>
    </message>
    <message>
        <source>The matrix is built.</source>
        <translation>Матрица построена.</translation>
    </message>
    <message>
        <source>This worksheet needs a game that is built from a rule, and not edited since.</source>
        <translation>Для этого упражнения нужна игра, построенная по правилу и с тех пор не изменённая.</translation>
    </message>
    <message>
        <source>Building the payoff matrix</source>
        <translation>Построение платёжной матрицы</translation>
    </message>
    <message>
        <source>Build the payoff matrix first: this worksheet goes on from it.</source>
        <translation>Сначала постройте платёжную матрицу: это упражнение опирается на неё.</translation>
    </message>
    <message>
        <source>This method does not suit the matrix that you built. Check the matrix.</source>
        <translation>К построенной вами матрице этот метод неприменим. Проверьте матрицу.</translation>
    </message>
    <message>
        <source>Find the denominator $D$ of the formulas: the main diagonal less the other one.</source>
        <translation>Найдите общий знаменатель формул $D$: из суммы на главной диагонали вычтите сумму на побочной.</translation>
    </message>
    <message>
        <source>Find $V$, the mean of the last step’s lower and upper estimates of the value, as a fraction or to at least two decimal places.</source>
        <translation>Найдите $V$ — среднее нижней и верхней оценок цены игры после последней партии: дробью или не менее чем с двумя знаками после запятой.</translation>
    </message>
</context>
</TS>
