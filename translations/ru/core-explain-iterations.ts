<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>$A$’s total gain</source>
        <translation>Накопленный выигрыш $A$</translation>
    </message>
    <message>
        <source>$B$’s total loss</source>
        <translation>Накопленный проигрыш $B$</translation>
    </message>
    <message>
        <source>Estimates of the value</source>
        <translation>Оценки цены игры</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>нижняя</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>верхняя</translation>
    </message>
    <message>
        <source>The Brown–Robinson method</source>
        <translation>Метод Брауна — Робинсон</translation>
    </message>
    <message>
        <source>The players move in turn, starting from %1.</source>
        <translation>Игроки ходят поочерёдно, начиная со стратегии %1.</translation>
    </message>
    <message>
        <source>The players move at the same time, starting from %1 and %2.</source>
        <translation>Игроки ходят одновременно, начиная со стратегий %1 и %2.</translation>
    </message>
    <message>
        <source>A tie goes to the strategy with the highest number.</source>
        <translation>Если лучших стратегий несколько, игрок выбирает из них стратегию с наибольшим номером.</translation>
    </message>
    <message>
        <source>Ties are broken at random, with seed %1.</source>
        <translation>Если лучших стратегий несколько, выбор случаен (начальное число генератора %1).</translation>
    </message>
    <message>
        <source>A tie goes to the strategy with the lowest number.</source>
        <translation>Если лучших стратегий несколько, игрок выбирает из них стратегию с наименьшим номером.</translation>
    </message>
    <message>
        <source>ties to the previous</source>
        <translation>при равенстве прежняя</translation>
    </message>
    <message>
        <source>ties to another</source>
        <translation>при равенстве другая</translation>
    </message>
    <message>
        <source>ties at random</source>
        <translation>при равенстве случайная</translation>
    </message>
    <message>
        <source>from the maximin</source>
        <translation>с максимина</translation>
    </message>
    <message>
        <source>random start</source>
        <translation>со случайного хода</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>с %1</translation>
    </message>
    <message>
        <source>%1 starts with %2, drawn at random.</source>
        <translation>Игрок %1 начинает со случайно выбранной стратегии %2.</translation>
    </message>
    <message>
        <source>%1 starts with the most cautious strategy, %2.</source>
        <translation>Игрок %1 начинает с самой осторожной стратегии %2.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>Игрок %1 начинает со стратегии %2.</translation>
    </message>
    <message>
        <source>%1 plays %2 by your choice; the best reply was %3.</source>
        <translation>Игрок %1 по вашему выбору применяет стратегию %2; лучшим ответом была %3.</translation>
    </message>
    <message>
        <source>Against the frequencies %1, $A$ wins most with %2: on average %3.</source>
        <translation>При частотах %1 игроку $A$ выгоднее всего %2: средний выигрыш %3.</translation>
    </message>
    <message>
        <source>Against the frequencies %1, $B$ loses least with %2: on average %3.</source>
        <translation>При частотах %1 игроку $B$ выгоднее всего %2: средний проигрыш %3.</translation>
    </message>
    <message>
        <source>It ties with %1; the choice was yours.</source>
        <translation>Столько же при %1; выбор сделали вы.</translation>
    </message>
    <message>
        <source>It ties with %1.</source>
        <translation>Столько же при %1.</translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s) the frequencies are %1 and %2.</source>
        <translation>
            <numerusform>Частоты за %n партию: %1 и %2.</numerusform>
            <numerusform>Частоты за %n партии: %1 и %2.</numerusform>
            <numerusform>Частоты за %n партий: %1 и %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The running average value is %1.</source>
        <translation>Средняя оценка цены игры %1.</translation>
    </message>
    <message>
        <source>Steps with moves chosen by hand: %1.</source>
        <translation>Партии с ходами, заданными вручную: %1.</translation>
    </message>
    <message>
        <source>The least losses of $B$ are underlined and the greatest gains of $A$ overlined.</source>
        <translation>Наименьшие проигрыши $B$ подчёркнуты, наибольшие выигрыши $A$ отмечены чертой сверху.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Поочерёдно</translation>
    </message>
    <message>
        <source>At the same time</source>
        <translation>Одновременно</translation>
    </message>
    <message>
        <source>own moves</source>
        <translation>свои ходы</translation>
    </message>
    <message>
        <source>**Step %1.**</source>
        <translation>**Партия %1.**</translation>
    </message>
    <message>
        <source>Look at the totals in the last row. Which row will $A$ choose now, and how will $B$ reply?</source>
        <translation>Посмотрите на суммы в последней строке. Какую строку теперь выберет игрок $A$ и чем ответит игрок $B$?</translation>
    </message>
    <message>
        <source>Look at the totals in the last row. Which row will $A$ choose now, and which column will $B$?</source>
        <translation>Посмотрите на суммы в последней строке. Какую строку теперь выберет игрок $A$ и какой столбец — игрок $B$?</translation>
    </message>
    <message>
        <source>The best bounds so far are %1 and %2; their midpoint is %3, and the error is %4.</source>
        <translation>Лучшие из найденных оценок: %1 и %2; их полусумма %3, погрешность %4.</translation>
    </message>
    <message>
        <source>The steps are listed in Table %1.</source>
        <translation>Результаты партий приведены в таблице %1.</translation>
    </message>
    <message>
        <source>At a tie a player keeps the previous choice if it is tied, and otherwise takes the tied strategy with the lowest number.</source>
        <translation>Если лучших стратегий несколько, игрок сохраняет прежнюю, когда она среди них, а иначе выбирает стратегию с наименьшим номером.</translation>
    </message>
    <message>
        <source>At a tie a player takes the lowest-numbered tied strategy other than the previous choice.</source>
        <translation>Если лучших стратегий несколько, игрок выбирает из них отличную от прежней, с наименьшим номером.</translation>
    </message>
    <message>
        <source>ties to the highest</source>
        <translation>при равенстве наибольший номер</translation>
    </message>
    <message>
        <source>ties to the lowest</source>
        <translation>при равенстве наименьший номер</translation>
    </message>
    <message>
        <source>The game is played again and again, and each time a player picks the best reply to all that the opponent has played so far. The frequencies of the choices approximate the optimal strategies.</source>
        <translation>Игра разыгрывается партия за партией, и каждый раз игрок выбирает лучший ответ на совокупность прежних ходов противника. Частоты выбранных стратегий служат приближением к оптимальным стратегиям.</translation>
    </message>
    <message>
        <source>The play goes on until $%1 ≤ %2$.</source>
        <translation>Расчёт ведётся до выполнения условия $%1 ≤ %2$.</translation>
    </message>
    <message numerus="yes">
        <source>We play %n step(s).</source>
        <translation>
            <numerusform>Разыграем %n партию.</numerusform>
            <numerusform>Разыграем %n партии.</numerusform>
            <numerusform>Разыграем %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>At step %1 the bounds are %2 and %3, so $%4 ≤ %5$, and the play stops.</source>
        <translation>После партии %1 получены оценки %2 и %3, поэтому $%4 ≤ %5$ и расчёт окончен.</translation>
    </message>
    <message>
        <source>Their midpoint %1 is taken for the value of the game: it is off by at most $%2/2$.</source>
        <translation>За цену игры примем полусумму этих оценок %1: она отличается от точного значения не больше чем на $%2/2$.</translation>
    </message>
    <message>
        <source>At step %1 the Brown–Robinson method gives %2, which is exactly the value.</source>
        <translation>После партии %1 метод Брауна — Робинсон даёт оценку %2, в точности равную цене игры.</translation>
    </message>
    <message>
        <source>At step %1 the Brown–Robinson method gives %2, which misses the value by %3.</source>
        <translation>После партии %1 метод Брауна — Робинсон даёт оценку %2; её отклонение от цены игры %3.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Погрешность</translation>
    </message>
    <message>
        <source>The exact and the approximate solution</source>
        <translation>Точное и приближённое решения</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точное</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>приближённое</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>абсолютная</translation>
    </message>
    <message>
        <source>relative, %</source>
        <translation>относительная, %</translation>
    </message>
    <message>
        <source>The two solutions are compared in Table %1.</source>
        <translation>Оба решения сопоставлены в таблице %1.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>best lower</source>
        <translation>лучшая нижняя</translation>
    </message>
    <message>
        <source>best upper</source>
        <translation>лучшая верхняя</translation>
    </message>
    <message>
        <source>The players move in turn, starting from the maximin strategy.</source>
        <translation>Игроки ходят по очереди, начиная с максиминной стратегии.</translation>
    </message>
    <message>
        <source>The players move at the same time, starting from the maximin and minimax strategies.</source>
        <translation>Игроки ходят одновременно, начиная с максиминной и минимаксной стратегий.</translation>
    </message>
    <message>
        <source>The players move in turn, from any start.</source>
        <translation>Игроки ходят по очереди; первый ход произволен.</translation>
    </message>
    <message>
        <source>The players move at the same time, from any start.</source>
        <translation>Игроки ходят одновременно; первые ходы произвольны.</translation>
    </message>
    <message>
        <source>Ties may be broken in any way.</source>
        <translation>Из равноценных стратегий можно выбирать любую.</translation>
    </message>
    <message>
        <source>from the minimax</source>
        <translation>с минимакса</translation>
    </message>
    <message>
        <source>The players move in turn, $B$ first, starting from the minimax strategy.</source>
        <translation>Игроки ходят по очереди; первым ходит $B$, начиная с минимаксной стратегии.</translation>
    </message>
    <message>
        <source>The players move in turn, $B$ first, from any start.</source>
        <translation>Игроки ходят по очереди; первым ходит $B$, и его первый ход произволен.</translation>
    </message>
    <message>
        <source>In turn, $B$ first</source>
        <translation>Поочерёдно, первым $B$</translation>
    </message>
    <message>
        <source>Look at the totals in the last row. Which column will $B$ choose now, and how will $A$ reply?</source>
        <translation>Посмотрите на суммы в последней строке. Какой столбец теперь выберет $B$ и чем ответит $A$?</translation>
    </message>
    <message>
        <source>$V_&apos;low&apos;$</source>
        <translation>$V_&apos;н&apos;$</translation>
    </message>
    <message>
        <source>$V_&apos;up&apos;$</source>
        <translation>$V_&apos;в&apos;$</translation>
    </message>
    <message>
        <source>Let $G_i$ be the total that row $i$ would have won against the first %1 moves of $B$, and $L_j$ the total that column $j$ would have lost against the moves of $A$. Player $A$ picks the row with the greatest $G_i$, and $B$ the column with the least $L_j$. The totals give a lower and an upper bound on the value:</source>
        <translation>Обозначим через $G_i$ накопленный выигрыш, который дала бы строка $i$ против первых %1 ходов игрока $B$, а через $L_j$ накопленный проигрыш, который дал бы столбец $j$ против стольких же ходов игрока $A$. Игрок $A$ выбирает строку с наибольшим $G_i$, а игрок $B$ выбирает столбец с наименьшим $L_j$. Эти суммы дают нижнюю и верхнюю оценки цены игры:</translation>
    </message>
    <message>
        <source>Let $v_&apos;min&apos;$ be the greatest lower bound so far, and $v_&apos;max&apos;$ the least upper one. The midpoints $V$ and $W$ estimate the value, and $ε$ is the error:</source>
        <translation>Наибольшую из найденных нижних оценок обозначим через $v_&apos;min&apos;$, а наименьшую из верхних через $v_&apos;max&apos;$. Полусуммы $V$ и $W$ служат приближениями цены игры, а разность $ε$ оценивает погрешность:</translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) the Brown–Robinson method gives the estimate %1.</source>
        <translation>
            <numerusform>За %n партию методом Брауна — Робинсон получена оценка цены игры %1.</numerusform>
            <numerusform>За %n партии методом Брауна — Робинсон получена оценка цены игры %1.</numerusform>
            <numerusform>За %n партий методом Брауна — Робинсон получена оценка цены игры %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The error is %1, which is within the required %2.</source>
        <translation>Погрешность %1 не превышает заданной точности %2.</translation>
    </message>
    <message>
        <source>The best bounds on the value are %1 and %2.</source>
        <translation>Цена игры заключена между %1 и %2.</translation>
    </message>
    <message>
        <source>The estimate %1 equals the exact value of the game.</source>
        <translation>Оценка %1 совпадает с точной ценой игры.</translation>
    </message>
    <message>
        <source>The estimate %1 differs from the exact value of the game by %2.</source>
        <translation>Оценка %1 отличается от точной цены игры на %2.</translation>
    </message>
</context>
</TS>
