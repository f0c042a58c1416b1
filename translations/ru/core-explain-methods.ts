<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Statement</source>
        <translation>Условие задачи</translation>
    </message>
    <message>
        <source>Strategies and payoffs by the rule</source>
        <translation>Построение матрицы по правилу</translation>
    </message>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>Lower and upper value</source>
        <translation>Нижняя и верхняя цена игры</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Доминирование</translation>
    </message>
    <message>
        <source>Strike out the dominated strategies.</source>
        <translation>Исключите доминируемые стратегии.</translation>
    </message>
    <message>
        <source>Dominance, with mixtures</source>
        <translation>Доминирование смешанной стратегией</translation>
    </message>
    <message>
        <source>Strike out the strategies that are dominated by a pure or a mixed strategy.</source>
        <translation>Исключите стратегии, доминируемые чистой или смешанной стратегией.</translation>
    </message>
    <message>
        <source>Never a best reply</source>
        <translation>Стратегии, не бывающие лучшим ответом</translation>
    </message>
    <message>
        <source>Strike out the strategies that are never a best reply.</source>
        <translation>Исключите стратегии, которые не бывают наилучшим ответом.</translation>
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
        <source>The shortest way</source>
        <translation>Кратчайший способ</translation>
    </message>
    <message>
        <source>The simplest method, with no picture</source>
        <translation>Простейший метод, без чертежа</translation>
    </message>
    <message>
        <source>Game as a linear program</source>
        <translation>Сведение игры к задаче ЛП</translation>
    </message>
    <message>
        <source>Linear program, drawn</source>
        <translation>Задача ЛП графически</translation>
    </message>
    <message>
        <source>Simplex method</source>
        <translation>Симплекс-метод</translation>
    </message>
    <message>
        <source>Dominance, then simplex</source>
        <translation>Доминирование и симплекс-метод</translation>
    </message>
    <message>
        <source>Strike out the dominated strategies, and solve the game by the simplex method.</source>
        <translation>Исключите доминируемые стратегии и решите игру симплекс-методом.</translation>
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
        <source>Find all the optimal strategies of both players.</source>
        <translation>Найдите все оптимальные стратегии обоих игроков.</translation>
    </message>
    <message>
        <source>Expected payoff of given mixtures</source>
        <translation>Средний выигрыш при заданных стратегиях</translation>
    </message>
    <message>
        <source>Take a mixed strategy for each player, and find the expected payoff.</source>
        <translation>Задайте смешанные стратегии игроков и найдите средний выигрыш.</translation>
    </message>
    <message>
        <source>Linear program as a game</source>
        <translation>Задача линейного программирования как игра</translation>
    </message>
    <message>
        <source>Solve the linear program through its symmetric game.</source>
        <translation>Решите задачу линейного программирования, сведя её к симметричной игре.</translation>
    </message>
    <message>
        <source>The Brown–Robinson method</source>
        <translation>Метод Брауна — Робинсон</translation>
    </message>
    <message>
        <source>Charts of the bounds and the error</source>
        <translation>Графики оценок и погрешности</translation>
    </message>
    <message>
        <source>Charts of the frequencies</source>
        <translation>Графики частот</translation>
    </message>
    <message>
        <source>Best replies on the triangle</source>
        <translation>Наилучшие ответы на треугольнике</translation>
    </message>
    <message>
        <source>The frequencies on the picture</source>
        <translation>Частоты на чертеже</translation>
    </message>
    <message>
        <source>Exact against approximate</source>
        <translation>Точное и приближённое решения</translation>
    </message>
    <message>
        <source>The speed of convergence</source>
        <translation>Скорость сходимости</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Эксперименты</translation>
    </message>
    <message>
        <source>Play the game by chance, and compare the outcome with theory.</source>
        <translation>Проведите эксперимент и сравните его результат с теоретическим.</translation>
    </message>
    <message>
        <source>The whole working</source>
        <translation>Всё решение</translation>
    </message>
    <message>
        <source>How the choice depends on $λ$</source>
        <translation>Зависимость выбора от $λ$</translation>
    </message>
    <message>
        <source>The matrix of regrets</source>
        <translation>Матрица рисков</translation>
    </message>
    <message>
        <source>The value of perfect information</source>
        <translation>Ценность полной информации</translation>
    </message>
    <message>
        <source>Summary of the criteria</source>
        <translation>Сводка критериев</translation>
    </message>
    <message>
        <source>Find the Pareto optima and the Nash equilibria, in pure and in mixed strategies.</source>
        <translation>Найдите ситуации, оптимальные по Парето, и ситуации равновесия по Нэшу в чистых и смешанных стратегиях.</translation>
    </message>
    <message>
        <source>Equilibria in pure strategies</source>
        <translation>Равновесия в чистых стратегиях</translation>
    </message>
    <message>
        <source>Find the Nash equilibria in pure strategies.</source>
        <translation>Найдите ситуации равновесия по Нэшу в чистых стратегиях.</translation>
    </message>
    <message>
        <source>Pareto optima</source>
        <translation>Оптимальность по Парето</translation>
    </message>
    <message>
        <source>Find the Pareto optima.</source>
        <translation>Найдите ситуации, оптимальные по Парето.</translation>
    </message>
    <message>
        <source>Security levels</source>
        <translation>Гарантированные выигрыши</translation>
    </message>
    <message>
        <source>Find the security level of each player.</source>
        <translation>Найдите гарантированный выигрыш каждого игрока.</translation>
    </message>
    <message>
        <source>Mixed strategies in a 2×2 game</source>
        <translation>Смешанные стратегии в игре 2×2</translation>
    </message>
    <message>
        <source>All the equilibria</source>
        <translation>Все равновесия</translation>
    </message>
    <message>
        <source>Fictitious play</source>
        <translation>Метод Брауна — Робинсон</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>This working is not for a game of this size.</source>
        <translation>К игре такого размера этот расчёт не применяется.</translation>
    </message>
    <message>
        <source>The working is written out only while each player has at most %1 strategies.</source>
        <translation>Ход решения приводится, только если у каждого игрока не больше %1 стратегий.</translation>
    </message>
    <message numerus="yes">
        <source>Make %n step(s) of the Brown–Robinson method, and write them as a table.</source>
        <translation>
            <numerusform>Разыграйте %n партию методом Брауна — Робинсон и запишите результаты в таблицу.</numerusform>
            <numerusform>Разыграйте %n партии методом Брауна — Робинсон и запишите результаты в таблицу.</numerusform>
            <numerusform>Разыграйте %n партий методом Брауна — Робинсон и запишите результаты в таблицу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the steps of the Brown–Robinson method as a table, until the best upper and lower bounds so far differ by at most %1.</source>
        <translation>Решите игру приближённо методом Брауна — Робинсон: заполняйте таблицу, пока разность наилучших верхней и нижней оценок превышает %1.</translation>
    </message>
    <message>
        <source>Write the steps of the Brown–Robinson method as a table, until the upper and lower bounds of a step differ by at most %1.</source>
        <translation>Решите игру приближённо методом Брауна — Робинсон: заполняйте таблицу, пока разность верхней и нижней оценок текущей партии превышает %1.</translation>
    </message>
    <message>
        <source>Find the value of the game and the optimal strategies of both players.</source>
        <translation>Найдите цену игры и оптимальные стратегии обоих игроков.</translation>
    </message>
    <message>
        <source>Find the Nash equilibria in mixed strategies.</source>
        <translation>Найдите ситуации равновесия по Нэшу в смешанных стратегиях.</translation>
    </message>
    <message>
        <source>The shift of the payoffs</source>
        <translation>Сдвиг выигрышей</translation>
    </message>
    <message>
        <source>Add a number to all the payoffs, so that the value of the game is positive.</source>
        <translation>Прибавьте ко всем выигрышам число, при котором цена игры станет положительной.</translation>
    </message>
    <message>
        <source>Find the lower value $α$ and the upper value $β$ of the game, the maximin and minimax strategies, and any saddle points.</source>
        <translation>Найдите нижнюю цену игры $α$, верхнюю цену $β$, максиминные и минимаксные стратегии и седловые точки, если они есть.</translation>
    </message>
    <message>
        <source>Compare the approximate solution with the exact one.</source>
        <translation>Сравните приближённое решение с точным.</translation>
    </message>
    <message>
        <source>Find the value of perfect information.</source>
        <translation>Найдите ценность полной информации.</translation>
    </message>
    <message>
        <source>Carry out fictitious play.</source>
        <translation>Разыграйте игру методом Брауна — Робинсон.</translation>
    </message>
    <message>
        <source>The working “%1” does not apply to this game.</source>
        <translation>Метод из раздела «%1» к этой игре неприменим.</translation>
    </message>
    <message>
        <source>Solve the game by the formulas for a 2×2 game.</source>
        <translation>Решите игру по формулам для игры 2×2.</translation>
    </message>
    <message>
        <source>Write the linear programs of both players.</source>
        <translation>Составьте задачи линейного программирования для обоих игроков.</translation>
    </message>
    <message>
        <source>Solve the game as a linear program, graphically.</source>
        <translation>Сведите игру к задаче линейного программирования и решите эту задачу графически.</translation>
    </message>
    <message>
        <source>Solve the game by the simplex method.</source>
        <translation>Решите игру симплекс-методом.</translation>
    </message>
    <message>
        <source>Solve the game by the inverse matrix.</source>
        <translation>Решите игру методом обратной матрицы.</translation>
    </message>
    <message>
        <source>Solve the game graphically.</source>
        <translation>Решите игру геометрическим методом.</translation>
    </message>
    <message>
        <source>Solve the game graphically. If neither player has just two strategies, strike out the dominated ones first.</source>
        <translation>Решите игру геометрическим методом. Если у каждого игрока больше двух стратегий, сначала исключите доминируемые.</translation>
    </message>
    <message>
        <source>Find the best decision by %1 criterion.</source>
        <translation>Найдите оптимальную стратегию по критерию %1.</translation>
    </message>
    <message>
        <source>Find the best decision by %1 criteria.</source>
        <translation>Найдите оптимальные стратегии по критериям %1.</translation>
    </message>
    <message>
        <source>Bounds and simplification</source>
        <translation>Границы и упрощение</translation>
    </message>
    <message>
        <source>Exact methods</source>
        <translation>Точные методы</translation>
    </message>
    <message>
        <source>Play and experiments</source>
        <translation>Итерации и эксперименты</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Критерии</translation>
    </message>
    <message>
        <source>In conclusion</source>
        <translation>В заключение</translation>
    </message>
    <message>
        <source>Pure strategies</source>
        <translation>Чистые стратегии</translation>
    </message>
    <message>
        <source>Mixed strategies</source>
        <translation>Смешанные стратегии</translation>
    </message>
    <message>
        <source>$α$, $β$ and the saddle point</source>
        <translation>$α$, $β$ и седловая точка</translation>
    </message>
    <message>
        <source>A Brown–Robinson lab</source>
        <translation>Работа по методу Брауна — Робинсон</translation>
    </message>
    <message>
        <source>Criteria of a game against nature</source>
        <translation>Критерии в игре с природой</translation>
    </message>
    <message>
        <source>Equilibria of a bimatrix game</source>
        <translation>Равновесия в биматричной игре</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>No method is chosen</source>
        <translation>Метод не выбран</translation>
    </message>
    <message>
        <source>Working by hand</source>
        <translation>Решение вручную</translation>
    </message>
    <message>
        <source>Build the payoff matrix.</source>
        <translation>Составьте платёжную матрицу.</translation>
    </message>
</context>
</TS>
