<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>The table ends at step %1, and should reach step %2.</source>
        <translation>Таблица кончается на партии %1, а должна быть доведена до партии %2.</translation>
    </message>
    <message>
        <source>The matrix is copied wrongly: row %1, column %2 should hold %3, not %4.</source>
        <translation>Матрица переписана с ошибкой: в строке %1, столбце %2 должно стоять %3, а не %4.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n more mistake(s).</source>
        <translation>
            <numerusform>В таблице есть ещё %n ошибка.</numerusform>
            <numerusform>В таблице есть ещё %n ошибки.</numerusform>
            <numerusform>В таблице есть ещё %n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest follows rightly from this slip.</source>
        <translation>Дальнейшие вычисления верны с учётом этой ошибки.</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>не закончено</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>есть ошибки</translation>
    </message>
    <message>
        <source>another variant</source>
        <translation>чужой вариант</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>не прочитано</translation>
    </message>
    <message>
        <source>not handed in</source>
        <translation>не сдано</translation>
    </message>
    <message>
        <source>the matrix</source>
        <translation>матрица</translation>
    </message>
    <message>
        <source>step %1, %2</source>
        <translation>партия %1, %2</translation>
    </message>
    <message>
        <source>the answer, %1</source>
        <translation>ответ, %1</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>задача %1</translation>
    </message>
    <message>
        <source>The game solved is that of variant %1, and yours is variant %2.</source>
        <translation>Решена игра из варианта %1, а ваш вариант — %2.</translation>
    </message>
    <message>
        <source>The game solved is not one that was set.</source>
        <translation>Решена игра, которой нет в задании.</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>No work was handed in.</source>
        <translation>Работа не сдана.</translation>
    </message>
    <message>
        <source>The work could not be read. %1</source>
        <translation>Работу не удалось прочитать. %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Первая ошибка</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Grade sheet</source>
        <translation>Ведомость</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>нужен просмотр</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Student 1 is %1; student %2, the last, is %3</source>
        <translation>Первый в списке — %1; последний, %2-й, — %3</translation>
    </message>
    <message>
        <source>Not taken for names: %1.</source>
        <translation>Не сочтены фамилиями: %1.</translation>
    </message>
    <message>
        <source>Not accepted: %1.</source>
        <translation>Не засчитано: %1.</translation>
    </message>
    <message>
        <source>Wrong: %1. The work has “%2”, and the key has %3.</source>
        <translation>Неверно: %1. В работе — «%2», верный ответ — %3.</translation>
    </message>
    <message>
        <source>Not done: %1.</source>
        <translation>Не выполнено: %1.</translation>
    </message>
    <message>
        <source>What the program computed earns no points.</source>
        <translation>За то, что вычислила программа, баллы не начисляются.</translation>
    </message>
    <message>
        <source>%1 (%2 of its points)</source>
        <translation>%1 (%2 балла)</translation>
    </message>
    <message>
        <source>%1 (weight %2)</source>
        <translation>%1 (вес %2)</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>не выполнено</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>не просмотрено</translation>
    </message>
    <message>
        <source>rows left</source>
        <translation>оставшиеся строки</translation>
    </message>
    <message>
        <source>columns left</source>
        <translation>оставшиеся столбцы</translation>
    </message>
    <message>
        <source>pure equilibria</source>
        <translation>равновесия в чистых стратегиях</translation>
    </message>
    <message>
        <source>iteration table</source>
        <translation>таблица итераций</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>чертёж</translation>
    </message>
    <message>
        <source>simplex tableaux</source>
        <translation>симплекс-таблицы</translation>
    </message>
    <message>
        <source>the working</source>
        <translation>ход решения</translation>
    </message>
    <message>
        <source>The instructor has yet to see: %1.</source>
        <translation>Преподаватель ещё не просмотрел: %1.</translation>
    </message>
    <message>
        <source>The instructor has given the mark %1.</source>
        <translation>Оценка преподавателя: %1.</translation>
    </message>
    <message>
        <source>Settled by the program</source>
        <translation>Проверено программой</translation>
    </message>
    <message>
        <source>Settled by the instructor</source>
        <translation>Проверено преподавателем</translation>
    </message>
    <message>
        <source>Still unseen</source>
        <translation>Не просмотрено</translation>
    </message>
    <message>
        <source>The latest version counts: %1. Also handed in: %2.</source>
        <translation>Засчитана последняя версия: %1. Сданы также: %2.</translation>
    </message>
    <message>
        <source>Pareto-optimal cells</source>
        <translation>оптимумы по Парето</translation>
    </message>
    <message>
        <source>The file is damaged, and no entry can be read.</source>
        <translation>Файл повреждён, и записи прочитать нельзя.</translation>
    </message>
    <message>
        <source>In the file this is task %1.</source>
        <translation>В файле это задача %1.</translation>
    </message>
    <message>
        <source>The game in the file is not the one that was set.</source>
        <translation>Игра в файле отличается от заданной.</translation>
    </message>
    <message>
        <source>The task’s settings in the file have been changed.</source>
        <translation>Настройки задачи в файле изменены.</translation>
    </message>
    <message>
        <source>The entries are judged by the task as it was set.</source>
        <translation>Записи проверены по исходному заданию.</translation>
    </message>
    <message>
        <source>An entry fits no step of its worksheet, so only those before it count.</source>
        <translation>Одна из записей не подходит к шагу решения, поэтому учтены только предыдущие.</translation>
    </message>
    <message>
        <source>edited file</source>
        <translation>файл изменён</translation>
    </message>
    <message>
        <source>A slip has cut the method short.</source>
        <translation>Из-за ошибки часть метода пропущена.</translation>
    </message>
    <message>
        <source>What only follows from entries so far astray earns nothing.</source>
        <translation>То, что лишь следует из столь неверных записей, не засчитывается.</translation>
    </message>
    <message>
        <source>The first slip: %1</source>
        <translation>Первая ошибка: %1</translation>
    </message>
    <message>
        <source>Entered “%1” in place of “%2”.</source>
        <translation>Введено «%1» вместо «%2».</translation>
    </message>
    <message>
        <source>The answer was shown.</source>
        <translation>Ответ был показан.</translation>
    </message>
    <message>
        <source>What the class got wrong</source>
        <translation>Ошибки группы</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s):</source>
        <translation>
            <numerusform>%n студент:</numerusform>
            <numerusform>%n студента:</numerusform>
            <numerusform>%n студентов:</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Число студентов</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Студенты</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>%1 should be %2, not %3</source>
        <translation>%1 должно быть %2, а не %3</translation>
    </message>
    <message>
        <source>The matrix is built wrongly: %1. The rest is judged on the matrix of the work.</source>
        <translation>Матрица построена неверно: %1. Остальное проверено по матрице из работы.</translation>
    </message>
    <message>
        <source>This matrix makes the task another one, so the instructor judges the rest.</source>
        <translation>С такой матрицей получается другая задача, поэтому остальное оценивает преподаватель.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>не закончено</translation>
    </message>
    <message>
        <source>In all %1: %2. Marks are out of %3.</source>
        <translation>Всего %1: %2. Оценки — по %3-балльной шкале.</translation>
    </message>
    <message>
        <source>%1, right entries: %2.</source>
        <translation>%1, верных записей: %2.</translation>
    </message>
    <message>
        <source>The worksheet “%1” is not finished.</source>
        <translation>Бланк «%1» не закончен.</translation>
    </message>
    <message>
        <source>The test was not started.</source>
        <translation>Контрольная работа не начата.</translation>
    </message>
    <message>
        <source>The test was started on %1 and not finished.</source>
        <translation>Контрольная работа начата %1 и не закончена.</translation>
    </message>
    <message>
        <source>The test was started on %1 and took %2 min.</source>
        <translation>Контрольная работа начата %1 и заняла %2 мин.</translation>
    </message>
</context>
</TS>
