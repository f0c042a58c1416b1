<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Player %1 plays the given strategy %2.</source>
        <translation>Игрок %1 применяет заданную стратегию %2.</translation>
    </message>
    <message>
        <source>Player %1 picks every strategy with the same probability.</source>
        <translation>Игрок %1 выбирает все стратегии с равными вероятностями.</translation>
    </message>
    <message>
        <source>A person moves for player %1.</source>
        <translation>За игрока %1 ходит человек.</translation>
    </message>
    <message>
        <source>Player %1 learns, and makes the best reply to all the opponent’s past moves.</source>
        <translation>Игрок %1 обучается: выбирает лучший ответ на совокупность прежних ходов противника.</translation>
    </message>
    <message>
        <source>Player %1 plays the optimal strategy %2.</source>
        <translation>Игрок %1 применяет оптимальную стратегию %2.</translation>
    </message>
    <message>
        <source>A random number $r$ from 0 to 1 picks the first strategy at which the sum of the probabilities exceeds it. The seed is %1.</source>
        <translation>Для каждого случайного хода берётся случайное число $r$ от 0 до 1 и выбирается первая стратегия, для которой накопленная вероятность больше $r$. Начальное число генератора равно %1.</translation>
    </message>
    <message>
        <source>The rounds of the experiment</source>
        <translation>Партии эксперимента</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>move</source>
        <translation>ход</translation>
    </message>
    <message>
        <source>Gain of $A$</source>
        <translation>Выигрыш $A$</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>за партию</translation>
    </message>
    <message>
        <source>total</source>
        <translation>всего</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>средний</translation>
    </message>
    <message>
        <source>**Round %1.** The players chose %2 and %3, and the gain of $A$ is %4.</source>
        <translation>**Партия %1.** Игроки выбрали %2 и %3, выигрыш игрока $A$ равен %4.</translation>
    </message>
    <message>
        <source>The mean gain is %1, and theory expects %2.</source>
        <translation>Средний выигрыш %1, а по теории ожидается %2.</translation>
    </message>
    <message>
        <source>The mean gain is %1.</source>
        <translation>Средний выигрыш %1.</translation>
    </message>
    <message>
        <source>Mean gain</source>
        <translation>Средний выигрыш</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Среднее квадратическое отклонение</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Теория</translation>
    </message>
    <message numerus="yes">
        <source>The gain over %n round(s)</source>
        <translation>
            <numerusform>Выигрыш за %n партию</numerusform>
            <numerusform>Выигрыш за %n партии</numerusform>
            <numerusform>Выигрыш за %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean differs from the expected payoff by %1, which is within the 95% margin %2.</source>
        <translation>Средний выигрыш отличается от ожидаемого на %1, что не превышает предельного отклонения %2, отвечающего доверительной вероятности 0,95.</translation>
    </message>
    <message>
        <source>Theory here assumes that a person or a learner plays optimally.</source>
        <translation>Теория здесь предполагает, что человек и обучающийся игрок играют оптимально.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Число партий</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Вероятность</translation>
    </message>
    <message>
        <source>How often each strategy was played</source>
        <translation>Частоты стратегий</translation>
    </message>
    <message>
        <source>How often each pair of strategies came up</source>
        <translation>Число партий для каждой пары стратегий</translation>
    </message>
    <message>
        <source>The mean gain as the rounds go on</source>
        <translation>Средний выигрыш в зависимости от числа партий</translation>
    </message>
    <message>
        <source>round $n$</source>
        <translation>партия $n$</translation>
    </message>
    <message>
        <source>mean $m$</source>
        <translation>средний выигрыш $m$</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95-процентный интервал</translation>
    </message>
    <message>
        <source>expected $H$</source>
        <translation>ожидаемый выигрыш $H$</translation>
    </message>
    <message>
        <source>With these strategies every round pays the same.</source>
        <translation>При этих стратегиях выигрыш во всех партиях один и тот же.</translation>
    </message>
    <message>
        <source>gain of $A$</source>
        <translation>выигрыш $A$</translation>
    </message>
    <message>
        <source>The mean differs from the expected payoff by %1, which is beyond the 95% margin %2. By chance alone, about one experiment in twenty ends so.</source>
        <translation>Средний выигрыш отличается от ожидаемого на %1, что превышает предельное отклонение %2, отвечающее доверительной вероятности 0,95. По случайным причинам так бывает примерно в одном эксперименте из двадцати.</translation>
    </message>
    <message>
        <source>The experiment keeps the solution that it was saved with, which is optimal too.</source>
        <translation>В эксперименте оставлено решение, с которым он был сохранён; оно тоже оптимально.</translation>
    </message>
    <message>
        <source>The rounds are listed in Table %1.</source>
        <translation>Партии перечислены в таблице %1.</translation>
    </message>
    <message>
        <source>The mean gain and its spread are given in Table %1.</source>
        <translation>Средний выигрыш и его разброс приведены в таблице %1.</translation>
    </message>
    <message>
        <source>The frequencies of the strategies are given in Table %1.</source>
        <translation>Частоты стратегий приведены в таблице %1.</translation>
    </message>
    <message>
        <source>The outcomes of the rounds are counted in Table %1.</source>
        <translation>Исходы партий подсчитаны в таблице %1.</translation>
    </message>
    <message>
        <source>Figure %1 shows how the mean gain changed.</source>
        <translation>Изменение среднего выигрыша показано на рисунке %1.</translation>
    </message>
    <message>
        <source>Let $σ$ be the standard deviation by theory, and $n$ the number of rounds.</source>
        <translation>Обозначим через $σ$ теоретическое среднее квадратическое отклонение, а через $n$ число партий.</translation>
    </message>
</context>
</TS>
