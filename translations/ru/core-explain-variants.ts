<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Find the lower and upper values of the game, a saddle point, and the optimal strategies of both players.</source>
        <translation>Найдите нижнюю и верхнюю цены игры, седловую точку и оптимальные стратегии обоих игроков.</translation>
    </message>
    <message>
        <source>Show that the game has no saddle point. Find its value and the optimal mixed strategies of both players.</source>
        <translation>Покажите, что игра не имеет седловой точки. Найдите цену игры и оптимальные смешанные стратегии обоих игроков.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Matrix games: tasks</source>
        <translation>Матричные игры: задания</translation>
    </message>
    <message>
        <source>Games of size %1×%2 with entries from %3 to %4. The value’s denominator is at most %5. The seed is %6.</source>
        <translation>Игры размера %1×%2 с элементами от %3 до %4. Знаменатель цены игры не больше %5. Начальное число генератора: %6.</translation>
    </message>
    <message>
        <source>Matrix games: key</source>
        <translation>Матричные игры: ответы</translation>
    </message>
    <message>
        <source>The least entry, %1, is above the greatest, %2.</source>
        <translation>Наименьший элемент (%1) больше наибольшего (%2).</translation>
    </message>
    <message>
        <source>Too few different games meet these conditions: the search found %1 of %2. Change the range of entries or the size, allow a greater denominator, or ask for fewer variants.</source>
        <translation>Различных игр с такими условиями слишком мало: найдено %1 из %2. Измените диапазон элементов или размер, увеличьте допустимый знаменатель либо уменьшите число вариантов.</translation>
    </message>
    <message>
        <source>An asterisk means that other answers are right too: another optimal strategy, or a run with other random choices.</source>
        <translation>Звёздочка означает, что верны и другие ответы: другая оптимальная стратегия или серия партий с другим случайным выбором.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>задача %1</translation>
    </message>
    <message>
        <source>What is the worst outcome of %1?</source>
        <translation>Каков худший исход стратегии %1?</translation>
    </message>
    <message>
        <source>What is best if the state is known to be %1, and what is then the regret of %2?</source>
        <translation>Что выбрать, если известно, что наступит %1, и каков тогда риск стратегии %2?</translation>
    </message>
    <message>
        <source>What does Hurwicz’s criterion choose at $λ = %1$, and with what score?</source>
        <translation>Что выбирает критерий Гурвица при $λ = %1$ и с какой оценкой?</translation>
    </message>
    <message>
        <source>Is %1 an equilibrium?</source>
        <translation>Равновесна ли ситуация %1?</translation>
    </message>
    <message>
        <source>Yes: neither player gains by leaving it alone</source>
        <translation>Да: никому не выгодно отклоняться от неё в одиночку</translation>
    </message>
    <message>
        <source>No: player %1 gains more with %2</source>
        <translation>Нет: игроку %1 выгоднее %2</translation>
    </message>
    <message>
        <source>What does the strategy %1 guarantee?</source>
        <translation>Какой выигрыш гарантирует стратегия %1?</translation>
    </message>
    <message>
        <source>Player $B$ uses %1 equally often. What is the best reply, and its mean payoff?</source>
        <translation>Игрок $B$ выбирает %1 с равными вероятностями. Каковы наилучший ответ и средний выигрыш при нём?</translation>
    </message>
    <message>
        <source>Each payoff is doubled, and then %1 is added. What becomes of the solution?</source>
        <translation>Все выигрыши удвоили, а затем увеличили на %1. Как изменится решение?</translation>
    </message>
    <message>
        <source>The strategies stay, and $v = %1$</source>
        <translation>Стратегии прежние, $v = %1$</translation>
    </message>
    <message>
        <source>Questions for the defence</source>
        <translation>Вопросы к защите</translation>
    </message>
    <message>
        <source>The seed is %1.</source>
        <translation>Начальное число генератора: %1.</translation>
    </message>
    <message>
        <source>Task %1 cannot be worked by hand: “%2” has no worksheet for the game of variant %3. Ask for another method, or deal other games.</source>
        <translation>Задачу %1 нельзя решить вручную: для пункта «%2» нет бланка к игре варианта %3. Задайте другой метод или другие игры.</translation>
    </message>
    <message>
        <source>%1. Name: %2</source>
        <translation>%1. Фамилия: %2</translation>
    </message>
    <message>
        <source>Key. %1</source>
        <translation>Ответы. %1</translation>
    </message>
    <message>
        <source>This story gives too few sensible variants of one difficulty: the search found %1 of %2. Allow a greater denominator, ask for fewer variants, or choose another story or method.</source>
        <translation>Для этого сюжета слишком мало осмысленных вариантов равной сложности: найдено %1 из %2. Разрешите больший знаменатель, уменьшите число вариантов либо выберите другой сюжет или метод.</translation>
    </message>
</context>
</TS>
