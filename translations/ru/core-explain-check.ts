<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Add the payoff from the column that $B$ chose to the previous sum: %1.</source>
        <translation>К предыдущей сумме прибавляется выигрыш из столбца, выбранного игроком $B$: %1.</translation>
    </message>
    <message>
        <source>Add the payoff from the row that $A$ chose to the previous sum: %1.</source>
        <translation>К предыдущей сумме прибавляется выигрыш из строки, выбранной игроком $A$: %1.</translation>
    </message>
    <message>
        <source>Divide the least sum of $B$ by the step’s number: %1.</source>
        <translation>Наименьшая сумма игрока $B$ делится на номер партии: %1.</translation>
    </message>
    <message>
        <source>Divide the greatest sum of $A$ by the step’s number: %1.</source>
        <translation>Наибольшая сумма игрока $A$ делится на номер партии: %1.</translation>
    </message>
    <message>
        <source>Add the least sum of $B$ to the greatest sum of $A$, and divide by twice the step’s number: $(%1 + %2) / %3 = %4$.</source>
        <translation>Наименьшая сумма игрока $B$ складывается с наибольшей суммой игрока $A$, и результат делится на удвоенный номер партии: $(%1 + %2) / %3 = %4$.</translation>
    </message>
    <message>
        <source>Take the best lower bound so far from the best upper bound: $%1 - %2 = %3$.</source>
        <translation>Из лучшей верхней оценки вычитается лучшая нижняя: $%1 - %2 = %3$.</translation>
    </message>
    <message>
        <source>$A$ replies with the greatest sum, which is %1 at %2.</source>
        <translation>Игрок $A$ выбирает наибольшую сумму: это %1 у стратегии %2.</translation>
    </message>
    <message>
        <source>$B$ replies with the least sum, which is %1 at %2.</source>
        <translation>Игрок $B$ выбирает наименьшую сумму: это %1 у стратегии %2.</translation>
    </message>
    <message>
        <source>the players move in turn</source>
        <translation>игроки ходят поочерёдно</translation>
    </message>
    <message>
        <source>the players move at once</source>
        <translation>игроки ходят одновременно</translation>
    </message>
    <message>
        <source>If instead %1, one slip explains the whole table: at step %2, in column %3.</source>
        <translation>Если же считать, что %1, то всю таблицу объясняет одна ошибка: в партии %2, в столбце %3.</translation>
    </message>
    <message>
        <source>**New mistakes: %1; inherited: %2.**</source>
        <translation>**Новых ошибок: %1; унаследованных: %2.**</translation>
    </message>
    <message>
        <source>**The table is right.**</source>
        <translation>**Таблица верна.**</translation>
    </message>
    <message>
        <source>Step %1, column %2: the table has %3, and the right value is %4.</source>
        <translation>Партия %1, столбец %2: в таблице %3, а должно быть %4.</translation>
    </message>
    <message>
        <source>The figure is cut off, not rounded; this does not count as a mistake.</source>
        <translation>Лишние цифры отброшены без округления; ошибкой это не считается.</translation>
    </message>
    <message>
        <source>The cell only inherits an earlier mistake.</source>
        <translation>Это лишь следствие более ранней ошибки.</translation>
    </message>
    <message>
        <source>It does not follow from the table’s own figures either.</source>
        <translation>Из чисел самой таблицы это значение тоже не следует.</translation>
    </message>
    <message>
        <source>The checked table</source>
        <translation>Проверенная таблица</translation>
    </message>
    <message>
        <source>Take the greatest lower bound so far: %1.</source>
        <translation>Возьмите наибольшую из полученных нижних оценок: %1.</translation>
    </message>
    <message>
        <source>Take the least upper bound so far: %1.</source>
        <translation>Возьмите наименьшую из полученных верхних оценок: %1.</translation>
    </message>
    <message>
        <source>Take the mean of the best bounds so far: $(%1 + %2) / 2 = %3$.</source>
        <translation>Возьмите полусумму лучших оценок: $(%1 + %2) / 2 = %3$.</translation>
    </message>
    <message>
        <source>Take the step’s lower bound from its upper bound: $%1 - %2 = %3$.</source>
        <translation>Вычтите из верхней оценки этой партии нижнюю: $%1 - %2 = %3$.</translation>
    </message>
    <message>
        <source>ties follow no one rule</source>
        <translation>из равных стратегий выбор сделан без единого правила</translation>
    </message>
    <message>
        <source>ties go to the lowest number</source>
        <translation>из равных стратегий выбрана стратегия с наименьшим номером</translation>
    </message>
    <message>
        <source>ties go to the highest number</source>
        <translation>из равных стратегий выбрана стратегия с наибольшим номером</translation>
    </message>
    <message>
        <source>a tie keeps the previous choice</source>
        <translation>из равных стратегий выбрана прежняя</translation>
    </message>
    <message>
        <source>a tie changes the choice</source>
        <translation>из равных стратегий выбрана отличная от прежней</translation>
    </message>
    <message>
        <source>the start is %1</source>
        <translation>первый ход — %1</translation>
    </message>
    <message>
        <source>the start is %1 and %2</source>
        <translation>первые ходы — %1 и %2</translation>
    </message>
    <message>
        <source>The work has %1 = %2, which is not optimal; %3 is.</source>
        <translation>В работе %1 = %2, но эта стратегия не оптимальна; оптимальна %3.</translation>
    </message>
    <message>
        <source>The work has %1 = %2, and the right value is %3.</source>
        <translation>В работе %1 = %2, а должно быть %3.</translation>
    </message>
    <message>
        <source>**Nothing to check: no table and no answer.**</source>
        <translation>**Проверять нечего: нет ни таблицы, ни ответа.**</translation>
    </message>
    <message>
        <source>**An answer is wrong.**</source>
        <translation>**В ответе есть ошибка.**</translation>
    </message>
    <message>
        <source>Another %1 are not listed.</source>
        <translation>Ещё %1 не показаны.</translation>
    </message>
    <message>
        <source>Steps checked: %1; %2.</source>
        <translation>Проверено партий: %1; %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Columns left unchecked: %1.</source>
        <translation>Не проверены столбцы: %1.</translation>
    </message>
    <message>
        <source>The steps left out before step %1 could not be played again, so its sums are taken as given, and the best bounds are not checked from there on.</source>
        <translation>Партии, пропущенные перед партией %1, воспроизвести не удалось, поэтому её суммы приняты без проверки, а лучшие оценки дальше не проверяются.</translation>
    </message>
    <message>
        <source>Without the sums, the rows from step %1 on could not be checked.</source>
        <translation>Без сумм строки, начиная с партии %1, проверить нельзя.</translation>
    </message>
    <message>
        <source>step number</source>
        <translation>номер партии</translation>
    </message>
    <message>
        <source>choice of %1</source>
        <translation>выбор игрока %1</translation>
    </message>
    <message>
        <source>sum for %1</source>
        <translation>сумма для %1</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>нижняя оценка</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>верхняя оценка</translation>
    </message>
    <message>
        <source>mean of the bounds</source>
        <translation>полусумма оценок</translation>
    </message>
    <message>
        <source>gap of the bounds</source>
        <translation>разность оценок</translation>
    </message>
    <message>
        <source>best lower bound</source>
        <translation>лучшая нижняя оценка</translation>
    </message>
    <message>
        <source>best upper bound</source>
        <translation>лучшая верхняя оценка</translation>
    </message>
    <message>
        <source>mean of the best bounds</source>
        <translation>полусумма лучших оценок</translation>
    </message>
    <message>
        <source>gap of the best bounds</source>
        <translation>разность лучших оценок</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>не проверять</translation>
    </message>
    <message>
        <source>Stated rightly: %1.</source>
        <translation>Верно указаны: %1.</translation>
    </message>
    <message>
        <source>%1&#xa0;new mistake (the first is boxed); %2&#xa0;inherited; %3&#xa0;truncated, not rounded.</source>
        <translation>%1&#xa0;новая ошибка (первая — в рамке); %2&#xa0;унаследованная; %3&#xa0;цифры отброшены.</translation>
    </message>
    <message>
        <source>the players move in turn, $B$ first</source>
        <translation>игроки ходят поочерёдно, первым ходит $B$</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Task %1, table %2</source>
        <translation>Задача %1, таблица %2</translation>
    </message>
    <message>
        <source>**No mistake in what was checked.**</source>
        <translation>**В проверенном ошибок нет.**</translation>
    </message>
    <message>
        <source>**No mistake in the table, but an answer is wrong.**</source>
        <translation>**В таблице ошибок нет, но в ответе есть.**</translation>
    </message>
    <message>
        <source>**No mistake in what the table shows, but it leaves out rows or sums.**</source>
        <translation>**В приведённой части таблицы ошибок нет, но в ней опущены строки или суммы.**</translation>
    </message>
    <message>
        <source>Not found or not understood: %1.</source>
        <translation>Не найдено или не распознано: %1.</translation>
    </message>
</context>
</TS>
