<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::GroupPage</name>
    <message>
        <source>Type a name on each line, or paste a column from a spreadsheet. Without names, the variants are only numbered.</source>
        <translation>Введите по одной фамилии в строке или вставьте столбец из электронной таблицы. Без списка варианты только нумеруются.</translation>
    </message>
    <message>
        <source>&amp;Students</source>
        <translation>&amp;Студенты</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>The same seed deals the same games again, and another seed deals new ones.</source>
        <translation>При том же начальном числе получатся те же игры, при другом — новые.</translation>
    </message>
    <message>
        <source>Variants of equal difficulty</source>
        <translation>Варианты равной сложности</translation>
    </message>
    <message>
        <source>All take the same method and about as many steps, and have small denominators in the strategies too.</source>
        <translation>Все игры решаются одним методом и примерно за одно число шагов, а знаменатели малы и в стратегиях.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Число вариантов</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Начальное число</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Формат документов</translation>
    </message>
    <message>
        <source>Open a list of students</source>
        <translation>Открыть список студентов</translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.xlsx *.ods *.docx *.odt);;All files (*)</source>
        <translation>Списки (*.txt *.csv *.xlsx *.ods *.docx *.odt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>The list must have from 1 to %1 names.</source>
        <translation>В списке должно быть от 1 до %1 фамилий.</translation>
    </message>
    <message>
        <source>The file holds no names.</source>
        <translation>В файле нет фамилий.</translation>
    </message>
    <message>
        <source>Homework 1, group 21</source>
        <translation>ДЗ 1, группа 21</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>A full key, with questions for the defence</source>
        <translation>Решения и вопросы к защите</translation>
    </message>
    <message>
        <source>A question bank for Moodle</source>
        <translation>Банк вопросов для Moodle</translation>
    </message>
    <message>
        <source>%3 gets variant %1.</source>
        <translation>%3 получает вариант %1.</translation>
    </message>
    <message>
        <source>%2 leaves variant %1.</source>
        <translation>%2 выбывает из списка (вариант %1).</translation>
    </message>
    <message>
        <source>%2 is now %3, and keeps variant %1.</source>
        <translation>%2 теперь %3, вариант прежний: %1.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source>In a test every task is worked by hand, without feedback and against a clock.</source>
        <translation>На контрольной все задачи решаются вручную, без проверки шагов и на время.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Контрольная</translation>
    </message>
    <message>
        <source>Slips to work on paper</source>
        <translation>Бланки для решения на бумаге</translation>
    </message>
    <message>
        <source>0 min (homework)</source>
        <translation>0 мин (домашнее задание)</translation>
    </message>
</context>
<context>
    <name>maximin::TasksPage</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>Задача %1 из %2</translation>
    </message>
    <message>
        <source>With a saddle point</source>
        <translation>С седловой точкой</translation>
    </message>
    <message>
        <source>Without a saddle point</source>
        <translation>Без седловой точки</translation>
    </message>
    <message>
        <source>Solvable graphically</source>
        <translation>Для геометрического метода</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Payoffs</source>
        <translation>Выигрыши</translation>
    </message>
    <message>
        <source>Denominators up to</source>
        <translation>Знаменатели до</translation>
    </message>
    <message>
        <source>Unique strategies</source>
        <translation>Решение единственно</translation>
    </message>
    <message>
        <source>My own, from a file…</source>
        <translation>Свои, из файла…</translation>
    </message>
    <message>
        <source>My own: %1</source>
        <translation>Свои: %1</translation>
    </message>
    <message>
        <source>Open a sheet of variants</source>
        <translation>Открыть лист вариантов</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>Требуется</translation>
    </message>
    <message>
        <source>Lower and upper value</source>
        <translation>Нижняя и верхняя цена игры</translation>
    </message>
    <message>
        <source>Value and strategies</source>
        <translation>Цена и стратегии</translation>
    </message>
    <message>
        <source>The simplex method</source>
        <translation>Симплекс-метод</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation>Партий:</translation>
    </message>
    <message>
        <source>Brown–Robinson</source>
        <translation>Браун — Робинсон</translation>
    </message>
    <message>
        <source>ε must be a positive number, such as 0.1.</source>
        <translation>ε должно быть положительным числом, например 0,1.</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Формулировка</translation>
    </message>
    <message>
        <source>Your own wording, if you want another</source>
        <translation>Своя формулировка, если нужна другая</translation>
    </message>
    <message>
        <source>Against nature</source>
        <translation>С природой</translation>
    </message>
    <message>
        <source>Bimatrix</source>
        <translation>Биматричные</translation>
    </message>
    <message>
        <source>The program fills in tableaux</source>
        <translation>Таблицы считает программа</translation>
    </message>
    <message>
        <source>In a worksheet the student chooses the pivots, and the program fills in the tableaux after the first.</source>
        <translation>В бланке студент выбирает разрешающие элементы, а симплекс-таблицы после первой заполняет программа.</translation>
    </message>
    <message>
        <source>In any way</source>
        <translation>Любым способом</translation>
    </message>
    <message>
        <source>By hand, with feedback</source>
        <translation>Вручную, с проверкой</translation>
    </message>
    <message>
        <source>By hand, without feedback</source>
        <translation>Вручную, без проверки</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>A story with other figures</source>
        <translation>Сюжет с разными числами</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Сюжет</translation>
    </message>
    <message>
        <source>A game against nature</source>
        <translation>Игра с природой</translation>
    </message>
    <message>
        <source>To accuracy ε</source>
        <translation>До точности ε</translation>
    </message>
    <message>
        <source>By hand, the student fills in worksheets, and the solver is closed.</source>
        <translation>При решении вручную студент заполняет бланки, а решение программы закрыто.</translation>
    </message>
    <message>
        <source>Geometric method</source>
        <translation>Геометрический метод</translation>
    </message>
</context>
<context>
    <name>maximin::VariantsDialog</name>
    <message>
        <source>Save into a folder…</source>
        <translation>Сохранить в папку…</translation>
    </message>
    <message>
        <source>Task sheet</source>
        <translation>Лист заданий</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>The work stopped: %1</source>
        <translation>Работа прервана: %1</translation>
    </message>
    <message>
        <source>Generating the games…</source>
        <translation>Подбор игр…</translation>
    </message>
    <message>
        <source>The preview ends at variant %1; all of them will be saved.</source>
        <translation>Показаны варианты с 1 по %1; сохранены будут все.</translation>
    </message>
    <message>
        <source>Folder for the variants</source>
        <translation>Папка для вариантов</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Writing the files…</source>
        <translation>Запись файлов…</translation>
    </message>
    <message>
        <source>Not all the files are saved. %1</source>
        <translation>Сохранены не все файлы. %1</translation>
    </message>
    <message>
        <source>Assignment for a group</source>
        <translation>Задание для группы</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Группа</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>За&amp;дачи</translation>
    </message>
    <message>
        <source>Tick what task %1 asks for.</source>
        <translation>Отметьте, что требуется в задаче %1.</translation>
    </message>
    <message>
        <source>change the assignment</source>
        <translation>изменение задания</translation>
    </message>
    <message>
        <source>&amp;Deal again</source>
        <translation>Раздать &amp;заново</translation>
    </message>
    <message>
        <source>Starts a new assignment for this group in a new project, with other games and no marks.</source>
        <translation>Создаёт в новом проекте новое задание для этой группы: с другими играми и без оценок.</translation>
    </message>
    <message>
        <source>The assignment is handed out, so its games stay as they are. A new name gets one more variant; save again to hand that out.</source>
        <translation>Задание роздано, поэтому его игры не меняются. Новый студент получит ещё один вариант; чтобы выдать его, сохраните задание снова.</translation>
    </message>
    <message>
        <source>The folder will get handout.zip for the students, with the task sheet and their projects, and for you the keys and this assignment.</source>
        <translation>В папку будут записаны архив handout.zip для студентов (лист заданий и проекты), а для вас — ответы и само задание.</translation>
    </message>
    <message>
        <source>This folder holds another set of variants. Replace it? Its assignment and the marks saved in it will be lost.</source>
        <translation>В этой папке уже есть другой набор вариантов. Заменить его? Прежнее задание и сохранённые в нём оценки будут потеряны.</translation>
    </message>
    <message>
        <source>The variants are saved in “%1”. Hand out handout.zip, and keep the rest.</source>
        <translation>Варианты сохранены в папке «%1». Раздайте handout.zip, а остальное оставьте у себя.</translation>
    </message>
    <message>
        <source>The folder will get handout.zip with the students’ projects, in which the games are not shown until the test begins.</source>
        <translation>В папку будет записан handout.zip с проектами студентов; до начала контрольной игры в них не видны.</translation>
    </message>
</context>
</TS>
