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
</context>
</TS>
