<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::AnswerCard</name>
    <message>
        <source>Exact solution</source>
        <translation>Точное решение</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Скрыть ответ</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>The answer is hidden in every view.</source>
        <translation>Ответ скрыт на всех вкладках.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Идёт решение…</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>Решить заново</translation>
    </message>
    <message>
        <source>The fractions are long; copy or export them in full.</source>
        <translation>Дроби длинные; полностью их можно скопировать или сохранить.</translation>
    </message>
    <message>
        <source>Before the drag, %1; the ticks show the strategies.</source>
        <translation>До изменения было %1; прежние стратегии отмечены штрихами.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>It will appear here as you type the payoffs.</source>
        <translation>Появится здесь, как только вы наберёте выигрыши.</translation>
    </message>
</context>
<context>
    <name>maximin::AskedDialog</name>
    <message>
        <source>What is asked</source>
        <translation>Что требуется</translation>
    </message>
    <message>
        <source>Usual assignments</source>
        <translation>Типовые задания</translation>
    </message>
    <message>
        <source>Or tick the methods that the report should have:</source>
        <translation>Или отметьте методы, которые войдут в отчёт:</translation>
    </message>
    <message>
        <source>Set out the simplex method and the lab as the Bauman University manual does</source>
        <translation>Симплекс-метод и метод Брауна — Робинсон оформить по пособию МГТУ им. Баумана</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Когда остановиться</translation>
    </message>
    <message>
        <source>number of steps</source>
        <translation>число партий</translation>
    </message>
    <message>
        <source>ε or the number of steps</source>
        <translation>ε или число партий</translation>
    </message>
    <message>
        <source>change what is asked</source>
        <translation>выбор того, что требуется</translation>
    </message>
    <message>
        <source>ε must be a positive number, such as 0.1.</source>
        <translation>Погрешность ε должна быть положительным числом, например 0,1.</translation>
    </message>
    <message>
        <source>The number of steps must be a whole number from 1 to %1.</source>
        <translation>Число партий должно быть целым, от 1 до %1.</translation>
    </message>
    <message>
        <source>to accuracy ε</source>
        <translation>до точности ε</translation>
    </message>
    <message>
        <source>Mixtures x and y, condensed tableaux for both players, and simultaneous play. New projects keep them until you choose others under Notation</source>
        <translation>Смешанные стратегии x и y, сокращённые симплекс-таблицы для обоих игроков, одновременные ходы. Так будет и в новых проектах, пока вы не выберете другие правила курса</translation>
    </message>
</context>
<context>
    <name>maximin::AskedLine</name>
    <message>
        <source>“%1” is not among what is asked, so the report will not have it.</source>
        <translation>Раздела «%1» нет в списке «Что требуется», поэтому в отчёт он не войдёт.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>change what is asked</source>
        <translation>выбор того, что требуется</translation>
    </message>
    <message>
        <source>What is asked…</source>
        <translation>Что требуется…</translation>
    </message>
    <message>
        <source>Choose the assignment or the methods for the report</source>
        <translation>Выбрать задание или методы для отчёта</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>Что требуется</translation>
    </message>
    <message>
        <source>To be worked by hand</source>
        <translation>Решить вручную</translation>
    </message>
</context>
<context>
    <name>maximin::GameModel</name>
    <message>
        <source>%1. Double-click to rename.</source>
        <translation>%1. Чтобы дать название, щёлкните дважды.</translation>
    </message>
    <message>
        <source>change a payoff</source>
        <translation>изменение выигрыша</translation>
    </message>
    <message>
        <source>This cell needs two payoffs, first that of A: 3; 1.</source>
        <translation>В клетке нужны два выигрыша, сначала выигрыш A: 3; 1.</translation>
    </message>
</context>
<context>
    <name>maximin::GamePanel</name>
    <message>
        <source>change the size</source>
        <translation>изменение размера</translation>
    </message>
    <message>
        <source>change the statement</source>
        <translation>изменение условия</translation>
    </message>
    <message>
        <source>Title and statement…</source>
        <translation>Название и условие…</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Размер</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Число строк</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <translation>Число столбцов</translation>
    </message>
    <message>
        <source>Payoff matrix</source>
        <translation>Платёжная матрица</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>change the kind of game</source>
        <translation>изменение вида игры</translation>
    </message>
    <message>
        <source>Zero-sum game</source>
        <translation>Матричная игра</translation>
    </message>
    <message>
        <source>Game against nature</source>
        <translation>Игра с природой</translation>
    </message>
    <message>
        <source>Bimatrix game</source>
        <translation>Биматричная игра</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Вид игры</translation>
    </message>
    <message>
        <source>Zero-sum</source>
        <translation>Матричная</translation>
    </message>
    <message>
        <source>Against nature</source>
        <translation>С природой</translation>
    </message>
    <message>
        <source>Bimatrix</source>
        <translation>Биматричная</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Copy the matrix</source>
        <translation>Копировать матрицу</translation>
    </message>
    <message>
        <source>Export the matrix…</source>
        <translation>Экспортировать матрицу…</translation>
    </message>
    <message>
        <source>Add a title and a statement</source>
        <translation>Добавить название и условие</translation>
    </message>
    <message>
        <source>Edit the statement</source>
        <translation>Изменить условие</translation>
    </message>
    <message>
        <source>Slips in the textbook</source>
        <translation>Опечатки учебника</translation>
    </message>
    <message>
        <source>When the matrix is complete, press “Report…” at the top.</source>
        <translation>Когда матрица набрана, нажмите «Отчёт…» вверху.</translation>
    </message>
    <message>
        <source>Change the figures…</source>
        <translation>Изменить исходные данные…</translation>
    </message>
</context>
<context>
    <name>maximin::GridCommands</name>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Чтение буфера обмена…</translation>
    </message>
    <message>
        <source>remove a strategy</source>
        <translation>удаление стратегии</translation>
    </message>
    <message>
        <source>transpose</source>
        <translation>транспонирование</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Add a row below the current one</source>
        <translation>Добавить строку под текущей</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Добавить столбец</translation>
    </message>
    <message>
        <source>Add a column after the current one</source>
        <translation>Добавить столбец после текущего</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Remove the selected rows</source>
        <translation>Удалить выделенные строки</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Удалить столбец</translation>
    </message>
    <message>
        <source>Remove the selected columns</source>
        <translation>Удалить выделенные столбцы</translation>
    </message>
    <message>
        <source>Name the row…</source>
        <translation>Назвать строку…</translation>
    </message>
    <message>
        <source>Name the column…</source>
        <translation>Назвать столбец…</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Транспонировать</translation>
    </message>
    <message>
        <source>Paste into the matrix</source>
        <translation>Вставить в матрицу</translation>
    </message>
    <message>
        <source>add a strategy</source>
        <translation>добавление стратегии</translation>
    </message>
    <message>
        <source>Name a strategy</source>
        <translation>Название стратегии</translation>
    </message>
    <message>
        <source>What does %1 stand for?</source>
        <translation>Что означает %1?</translation>
    </message>
    <message>
        <source>name a strategy</source>
        <translation>название стратегии</translation>
    </message>
    <message>
        <source>clear cells</source>
        <translation>очистка ячеек</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Вставить не удалось. %1</translation>
    </message>
    <message>
        <source>Nothing was pasted: a player may have at most %1 strategies.</source>
        <translation>Вставить не удалось: у игрока может быть не больше %1 стратегий.</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>вставка</translation>
    </message>
    <message>
        <source>The clipboard holds several games, and the first was pasted.</source>
        <translation>В буфере обмена несколько игр; вставлена первая.</translation>
    </message>
</context>
<context>
    <name>maximin::NatureForm</name>
    <message>
        <source>choose gains or losses</source>
        <translation>выбор выигрышей или потерь</translation>
    </message>
    <message>
        <source>change the probabilities</source>
        <translation>изменение вероятностей</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Выигрыши</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>What the entries are</source>
        <translation>Что записано в матрице</translation>
    </message>
    <message>
        <source>Probabilities of the states</source>
        <translation>Вероятности состояний</translation>
    </message>
    <message>
        <source>The probabilities of the states, if they are known: 0.2; 0.5; 0.3</source>
        <translation>Вероятности состояний природы, если они известны: 0,2; 0,5; 0,3</translation>
    </message>
    <message>
        <source>change the confidence</source>
        <translation>изменение степени доверия</translation>
    </message>
    <message>
        <source>Confidence in the probabilities, for the Hodges–Lehmann criterion</source>
        <translation>Степень доверия к вероятностям для критерия Ходжа — Лемана</translation>
    </message>
</context>
<context>
    <name>maximin::PayoffGrid</name>
    <message>
        <source>Esc restores the old value.</source>
        <translation>Esc вернёт прежнее значение.</translation>
    </message>
</context>
<context>
    <name>maximin::StatementDialog</name>
    <message>
        <source>The problem</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>Player &amp;A (rows)</source>
        <translation>Игрок A (&amp;строки)</translation>
    </message>
    <message>
        <source>Player &amp;B (columns)</source>
        <translation>Игрок B (с&amp;толбцы)</translation>
    </message>
    <message>
        <source>&amp;Statement</source>
        <translation>&amp;Условие</translation>
    </message>
</context>
<context>
    <name>maximin::TaskBar</name>
    <message>
        <source>Tasks</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>Добавить задачу</translation>
    </message>
    <message>
        <source>move a task</source>
        <translation>перемещение задачи</translation>
    </message>
    <message>
        <source>All the tasks</source>
        <translation>Все задачи</translation>
    </message>
</context>
</TS>
