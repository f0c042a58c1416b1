<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>Параметр %1 принимает целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>Параметр %1 принимает одно из значений %2, а не «%3».</translation>
    </message>
    <message>
        <source>Options of every command:</source>
        <translation>Параметры всех команд:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a failed write, 2 wrong usage, 3 check or mark found a fault.</source>
        <translation>Код завершения: 0 — готово, 1 — ошибка в данных или при записи, 2 — неверный вызов, 3 — команда check или mark нашла ошибку в работе.</translation>
    </message>
    <message>
        <source>The output file needs one of these extensions: %1.</source>
        <translation>У выходного файла должно быть одно из расширений: %1.</translation>
    </message>
    <message>
        <source>The output would replace the game. Choose another name for it.</source>
        <translation>Выходной файл заменил бы файл с игрой. Выберите для него другое имя.</translation>
    </message>
    <message>
        <source>List only the last L rows.</source>
        <translation>Вывести только последние L строк.</translation>
    </message>
    <message>
        <source>Which columns the table has.</source>
        <translation>Набор столбцов таблицы.</translation>
    </message>
    <message>
        <source>Save the table to a file: %1.</source>
        <translation>Сохранить таблицу в файл: %1.</translation>
    </message>
    <message>
        <source>Play by the Brown–Robinson method and list the steps.</source>
        <translation>Разыграть партии по методу Брауна — Робинсон и вывести их.</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>Выполнено: %1 %</translation>
    </message>
    <message>
        <source>Standard output cannot be written to.</source>
        <translation>Не удаётся записать данные в стандартный вывод.</translation>
    </message>
    <message>
        <source>--moves takes pairs such as 1:2, with a row from 1 to %1 and a column from 1 to %2, not “%3”.</source>
        <translation>Параметр --moves принимает пары вида 1:2 со строкой от 1 до %1 и столбцом от 1 до %2, а не «%3».</translation>
    </message>
    <message>
        <source>Give either --start or --%1, not both.</source>
        <translation>Укажите что-то одно: либо --start, либо --%1.</translation>
    </message>
    <message>
        <source>--epsilon takes a number that is not negative, not “%1”.</source>
        <translation>Параметр --epsilon принимает неотрицательное число, а не «%1».</translation>
    </message>
    <message>
        <source>Say when to stop, with --steps or --epsilon.</source>
        <translation>Укажите, когда остановиться: --steps или --epsilon.</translation>
    </message>
    <message>
        <source>How many steps to play.</source>
        <translation>Сколько партий сыграть.</translation>
    </message>
    <message>
        <source>Whether the players move in turn or at once.</source>
        <translation>Порядок ходов: поочерёдно или одновременно.</translation>
    </message>
    <message>
        <source>How the first move is chosen.</source>
        <translation>Как выбирается первый ход.</translation>
    </message>
    <message>
        <source>The row that A starts with.</source>
        <translation>Строка, с которой начинает игрок A.</translation>
    </message>
    <message>
        <source>Which of several equally good replies is taken.</source>
        <translation>Какой из равноценных ответов выбирается.</translation>
    </message>
    <message>
        <source>The seed of random choices.</source>
        <translation>Начальное число для случайного выбора.</translation>
    </message>
    <message>
        <source>Your own row and column for each of the first steps.</source>
        <translation>Свои ходы в первых партиях: строка и столбец.</translation>
    </message>
    <message>
        <source>The steps ran out before the error fell to --epsilon.</source>
        <translation>Все партии сыграны, а погрешность всё ещё больше --epsilon.</translation>
    </message>
    <message>
        <source>Readable tables, or one JSON object.</source>
        <translation>Текст с таблицами или один объект JSON.</translation>
    </message>
    <message>
        <source>The language; by default, that of the locale.</source>
        <translation>Язык; по умолчанию — язык системы.</translation>
    </message>
    <message>
        <source>Whether the first line holds the size of the game.</source>
        <translation>Задан ли в первой строке размер игры.</translation>
    </message>
    <message>
        <source>Write fractions in place of rounded decimals.</source>
        <translation>Выводить обыкновенные дроби вместо округлённых десятичных.</translation>
    </message>
    <message>
        <source>How many decimal places to write; 3 by default.</source>
        <translation>Число знаков после запятой; по умолчанию 3.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Параметра %1 нет.</translation>
    </message>
    <message>
        <source>An option lacks its value, or has one that it does not take.</source>
        <translation>У одного из параметров пропущено значение или указано лишнее.</translation>
    </message>
    <message>
        <source>The command %1 does not take %2.</source>
        <translation>Команда %1 не принимает аргумент %2.</translation>
    </message>
    <message>
        <source>Name one file with a game, or - for standard input.</source>
        <translation>Укажите один файл с игрой или «-» для стандартного ввода.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Укажите команду.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Команды «%1» нет.</translation>
    </message>
    <message>
        <source>See maximin-cli --help.</source>
        <translation>См. maximin-cli --help.</translation>
    </message>
    <message>
        <source>Find the value of the game and optimal strategies, exactly.</source>
        <translation>Найти точную цену игры и оптимальные стратегии.</translation>
    </message>
    <message>
        <source>Normalised, they are %1.</source>
        <translation>После нормировки получается %1.</translation>
    </message>
    <message>
        <source>Give both strategies, with --p and --q.</source>
        <translation>Укажите обе стратегии: --p и --q.</translation>
    </message>
    <message>
        <source>Find the expected payoff of two mixed strategies, and what each guarantees.</source>
        <translation>Найти средний выигрыш при двух смешанных стратегиях и то, что гарантирует каждая из них.</translation>
    </message>
    <message>
        <source>The probabilities of player A.</source>
        <translation>Вероятности стратегий игрока A.</translation>
    </message>
    <message>
        <source>The probabilities of player B.</source>
        <translation>Вероятности стратегий игрока B.</translation>
    </message>
    <message>
        <source>The method, whose steps the text shows: %1.</source>
        <translation>Метод, по которому расписывается решение: %1.</translation>
    </message>
    <message>
        <source>List the vertices of each player’s set of optimal strategies.</source>
        <translation>Перечислить вершины множества оптимальных стратегий каждого игрока.</translation>
    </message>
    <message>
        <source>This is not a linear program. Give each row of A with its b, then a last row with c and a 0.</source>
        <translation>Это не задача линейного программирования. Запишите каждую строку матрицы A с правой частью b, а в последней строке — коэффициенты c и 0.</translation>
    </message>
    <message>
        <source>The program is too large: its game would have more than %1 strategies.</source>
        <translation>Задача слишком велика: в её игре было бы более %1 стратегий.</translation>
    </message>
    <message>
        <source>Linear program as a game</source>
        <translation>Задача линейного программирования как игра</translation>
    </message>
    <message>
        <source>Solve a linear program through its symmetric game.</source>
        <translation>Решить задачу линейного программирования через симметричную игру.</translation>
    </message>
    <message>
        <source>Usage: maximin-cli COMMAND [FILE] [OPTIONS]</source>
        <translation>Использование: maximin-cli КОМАНДА [ФАЙЛ] [ПАРАМЕТРЫ]</translation>
    </message>
    <message>
        <source>FILE holds a game as text, a spreadsheet or a project; - is standard input.</source>
        <translation>ФАЙЛ содержит игру в виде текста, электронной таблицы или проекта; «-» означает стандартный ввод.</translation>
    </message>
    <message>
        <source>Play the game by chance, and compare the outcome with theory.</source>
        <translation>Проведите эксперимент и сравните его результат с теоретическим.</translation>
    </message>
    <message>
        <source>How many rounds to play.</source>
        <translation>Число партий.</translation>
    </message>
    <message>
        <source>The same seed gives the same rounds.</source>
        <translation>Одно и то же начальное число даёт одни и те же партии.</translation>
    </message>
    <message>
        <source>The probabilities of player A; by default, optimal ones.</source>
        <translation>Вероятности стратегий игрока A; по умолчанию оптимальные.</translation>
    </message>
    <message>
        <source>The probabilities of player B; by default, optimal ones.</source>
        <translation>Вероятности стратегий игрока B; по умолчанию оптимальные.</translation>
    </message>
    <message>
        <source>There is no example “%1”. With no name, this command lists them all.</source>
        <translation>Примера «%1» нет. Без имени эта команда выводит список всех примеров.</translation>
    </message>
    <message>
        <source>List the examples, or print one of them as text that the other commands read.</source>
        <translation>Вывести список примеров или один из них в виде текста, который читают остальные команды.</translation>
    </message>
    <message>
        <source>Build a game from the players’ choices and a payoff rule.</source>
        <translation>Построить игру по вариантам выбора игроков и правилу выигрыша.</translation>
    </message>
    <message>
        <source>The choices of player B.</source>
        <translation>Варианты игрока B.</translation>
    </message>
    <message>
        <source>The payoff of A in terms of a and b, with arithmetic, comparisons, if, even, odd, abs, min and max.</source>
        <translation>Выигрыш A как выражение от a и b: арифметика, сравнения, if, even, odd, abs, min и max.</translation>
    </message>
    <message>
        <source>After -o, name a file with one of these extensions: %1.</source>
        <translation>Укажите после -o файл с одним из расширений: %1.</translation>
    </message>
    <message>
        <source>The file to write: %1.</source>
        <translation>Файл для записи: %1.</translation>
    </message>
    <message>
        <source>In XLSX, compute the table by formulas.</source>
        <translation>В XLSX вычислять таблицу формулами.</translation>
    </message>
    <message>
        <source>Name the report’s file with -o.</source>
        <translation>Укажите файл отчёта параметром -o.</translation>
    </message>
    <message>
        <source>The report’s file: %1.</source>
        <translation>Файл отчёта: %1.</translation>
    </message>
    <message>
        <source>For the title page.</source>
        <translation>Для титульного листа.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be created.</source>
        <translation>Не удалось создать папку «%1».</translation>
    </message>
    <message>
        <source>Generate different games for a class, with a task sheet and a key.</source>
        <translation>Составить варианты для группы с листом заданий и ответами.</translation>
    </message>
    <message>
        <source>How many variants; %1 by default.</source>
        <translation>Число вариантов; по умолчанию %1.</translation>
    </message>
    <message>
        <source>How many strategies player A has; %1 by default.</source>
        <translation>Число стратегий игрока A; по умолчанию %1.</translation>
    </message>
    <message>
        <source>How many strategies player B has; %1 by default.</source>
        <translation>Число стратегий игрока B; по умолчанию %1.</translation>
    </message>
    <message>
        <source>With a saddle point, without one (the default), or solvable graphically.</source>
        <translation>С седловой точкой, без неё (по умолчанию) или для геометрического метода.</translation>
    </message>
    <message>
        <source>The least entry allowed; %1 by default.</source>
        <translation>Наименьший допустимый элемент; по умолчанию %1.</translation>
    </message>
    <message>
        <source>The greatest entry allowed; %1 by default.</source>
        <translation>Наибольший допустимый элемент; по умолчанию %1.</translation>
    </message>
    <message>
        <source>The greatest denominator of the value; %1 by default.</source>
        <translation>Наибольший знаменатель цены игры; по умолчанию %1.</translation>
    </message>
    <message>
        <source>Allow games in which a player has several optimal strategies.</source>
        <translation>Допускать игры, в которых у игрока несколько оптимальных стратегий.</translation>
    </message>
    <message>
        <source>Put the full workings in the key.</source>
        <translation>Добавить к ответам подробные решения.</translation>
    </message>
    <message>
        <source>The format of the task sheet and the key; pdf by default.</source>
        <translation>Формат листа заданий и ответов; по умолчанию pdf.</translation>
    </message>
    <message>
        <source>Write the games, the task sheet and the key into this folder.</source>
        <translation>Записать игры, лист заданий и ответы в эту папку.</translation>
    </message>
    <message>
        <source>The folder “%1” holds no files.</source>
        <translation>В папке «%1» нет файлов.</translation>
    </message>
    <message>
        <source>Name the table to check, or a folder of tables, with --table.</source>
        <translation>Укажите в --table проверяемую таблицу или папку с таблицами.</translation>
    </message>
    <message>
        <source>There are several tasks here. Pick one with --task, from 1 to %1.</source>
        <translation>Здесь несколько задач. Выберите одну параметром --task: от 1 до %1.</translation>
    </message>
    <message>
        <source>Save the game in another format, or save its linear program. Several files make one project.</source>
        <translation>Сохранить игру в другом формате или её задачу линейного программирования. Из нескольких файлов получается один проект.</translation>
    </message>
    <message>
        <source>Which task of a project to take, if it has several.</source>
        <translation>Какую задачу проекта взять, если их несколько.</translation>
    </message>
    <message>
        <source>Stop as soon as the bounds differ by at most E.</source>
        <translation>Остановиться, когда разность оценок не превысит E.</translation>
    </message>
    <message>
        <source>Whether --epsilon is about the best bounds so far, or those of one step.</source>
        <translation>Какие оценки сравнивает --epsilon: лучшие из найденных или оценки одной партии.</translation>
    </message>
    <message>
        <source>The letters of the mixed strategies.</source>
        <translation>Обозначения смешанных стратегий.</translation>
    </message>
    <message>
        <source>The letters of the pure strategies.</source>
        <translation>Обозначения чистых стратегий.</translation>
    </message>
    <message>
        <source>Which strategy’s probability runs along the picture’s axis.</source>
        <translation>Вероятность какой стратегии откладывать по оси абсцисс.</translation>
    </message>
    <message>
        <source>What the payoffs are made before the game becomes a linear program.</source>
        <translation>Какими сделать выигрыши перед сведением игры к задаче линейного программирования.</translation>
    </message>
    <message>
        <source>Whether a simplex tableau has columns for the basic variables too.</source>
        <translation>Есть ли в симплекс-таблице столбцы базисных переменных.</translation>
    </message>
    <message>
        <source>Whose linear program the simplex method solves.</source>
        <translation>Чью задачу решать симплекс-методом.</translation>
    </message>
    <message>
        <source>The table to check, or a folder with a table in each file. Without it, FILE is a whole work.</source>
        <translation>Проверяемая таблица или папка с таблицей в каждом файле. Без этого параметра FILE — вся работа.</translation>
    </message>
    <message>
        <source>Find the mistakes in a student’s iteration table and answers.</source>
        <translation>Найти ошибки в таблице итераций и в ответах студента.</translation>
    </message>
    <message>
        <source>To read it so, add %1.</source>
        <translation>Чтобы прочитать именно так, добавьте %1.</translation>
    </message>
    <message>
        <source>List the games of a document or a workbook, or write a key to them.</source>
        <translation>Перечислить игры из документа или книги либо записать ответы к ним.</translation>
    </message>
    <message>
        <source>The format of the key; pdf by default.</source>
        <translation>Формат файла с ответами; по умолчанию pdf.</translation>
    </message>
    <message>
        <source>Write the games and the key into this folder.</source>
        <translation>Записать игры и ответы в эту папку.</translation>
    </message>
    <message>
        <source>Whether unnamed last minima and maxima are margins.</source>
        <translation>Отбрасывать ли неподписанные минимумы и максимумы по краям таблицы.</translation>
    </message>
    <message>
        <source>“%1” is a student’s work. Give the sheet another name.</source>
        <translation>«%1» — это работа студента. Дайте ведомости другое имя.</translation>
    </message>
    <message>
        <source>Mark the works in FILE, which is a folder or a ZIP.</source>
        <translation>Проверить работы из папки или архива ZIP, указанных как FILE.</translation>
    </message>
    <message>
        <source>The folder that the variants were saved into, or the assignment’s project.</source>
        <translation>Папка, в которую сохранены варианты, или проект с заданием.</translation>
    </message>
    <message>
        <source>Write the grade sheet, as XLSX, CSV or a document.</source>
        <translation>Записать ведомость в XLSX, CSV или документ.</translation>
    </message>
    <message>
        <source>The list must have from 1 to %1 names.</source>
        <translation>В списке должно быть от 1 до %1 фамилий.</translation>
    </message>
    <message>
        <source>The list has %1 names, and --count is only %2.</source>
        <translation>Фамилий в списке — %1, а значение --count — только %2.</translation>
    </message>
    <message>
        <source>Deal games that take the same method and about as much work.</source>
        <translation>Подбирать игры, которые решаются одним методом и примерно равны по трудоёмкости.</translation>
    </message>
    <message>
        <source>Give a variant to each name in this file.</source>
        <translation>Выдать по варианту каждому студенту из этого файла.</translation>
    </message>
    <message>
        <source>Also ask for N steps of the Brown–Robinson method.</source>
        <translation>Задать также N партий метода Брауна — Робинсон.</translation>
    </message>
    <message>
        <source>Also ask for its steps until the bounds differ by at most E.</source>
        <translation>Задать также партии этого метода до погрешности не более E.</translation>
    </message>
    <message>
        <source>Name a PDF file with -o.</source>
        <translation>Укажите файл PDF в параметре -o.</translation>
    </message>
    <message>
        <source>Write the slides of a lecture on the games, a page for each step.</source>
        <translation>Записать слайды лекции по этим играм, по странице на шаг.</translation>
    </message>
    <message>
        <source>Write a few compact pages instead.</source>
        <translation>Записать вместо слайдов краткий конспект.</translation>
    </message>
    <message>
        <source>The PDF file.</source>
        <translation>Файл PDF.</translation>
    </message>
    <message>
        <source>For a game against nature, use the command “decide”.</source>
        <translation>Для игры с природой есть команда «decide».</translation>
    </message>
    <message>
        <source>For a bimatrix game, use the command “equilibria”.</source>
        <translation>Для биматричной игры есть команда «equilibria».</translation>
    </message>
    <message>
        <source>This command needs a zero-sum game.</source>
        <translation>Этой команде нужна игра с нулевой суммой.</translation>
    </message>
    <message>
        <source>Against nature: the entries are losses, not gains.</source>
        <translation>В игре с природой: в матрице потери, а не выигрыши.</translation>
    </message>
    <message>
        <source>Against nature: the weight of a row’s worst entry; 1/2 by default.</source>
        <translation>В игре с природой: вес худшего элемента строки; по умолчанию 1/2.</translation>
    </message>
    <message>
        <source>Against nature: the probabilities of the states.</source>
        <translation>В игре с природой: вероятности состояний.</translation>
    </message>
    <message>
        <source>The kind of game.</source>
        <translation>Вид игры.</translation>
    </message>
    <message>
        <source>The cells hold pairs of payoffs.</source>
        <translation>В клетках записаны пары выигрышей.</translation>
    </message>
    <message>
        <source>Choose a row in a game against nature, by each criterion.</source>
        <translation>Выбрать стратегию в игре с природой по каждому критерию.</translation>
    </message>
    <message>
        <source>Find all the extreme Nash equilibria of a bimatrix game, and its Pareto optima.</source>
        <translation>Найти все крайние равновесия по Нэшу и оптимумы Парето в биматричной игре.</translation>
    </message>
    <message>
        <source>Step %1, error %2</source>
        <translation>Партия %1, погрешность %2</translation>
    </message>
    <message>
        <source>What is asked, in the order wanted: %1.</source>
        <translation>Что требуется, в нужном порядке: %1.</translation>
    </message>
    <message>
        <source>Write one report on all the games, with what each of them asks.</source>
        <translation>Записать один отчёт по всем играм: то, что требуется в каждой из них.</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to 1, not “%2”.</source>
        <translation>Для --%1 нужно число от 0 до 1, а не «%2».</translation>
    </message>
    <message>
        <source>Against nature: the confidence in those probabilities; 1/2 by default.</source>
        <translation>Игра с природой: степень доверия к этим вероятностям; по умолчанию 1/2.</translation>
    </message>
    <message>
        <source>--first-column counts only with --scheme simultaneous or alternating-b.</source>
        <translation>--first-column учитывается только при --scheme simultaneous или alternating-b.</translation>
    </message>
    <message>
        <source>--first-row does not count with --scheme alternating-b.</source>
        <translation>--first-row не учитывается при --scheme alternating-b.</translation>
    </message>
    <message>
        <source>The column that B starts with, unless it moves second.</source>
        <translation>Столбец, с которого начинает игрок B, если он не ходит вторым.</translation>
    </message>
    <message>
        <source>The command “games” lists them.</source>
        <translation>Их перечисляет команда «games».</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>No game was found.</source>
        <translation>Игр не найдено.</translation>
    </message>
    <message>
        <source>The folder “%1” holds another set of variants. Choose a new folder, or give --replace to lose that set and its marks.</source>
        <translation>В папке «%1» уже есть другой набор вариантов. Выберите новую папку или укажите --replace: тогда прежний набор и его оценки будут потеряны.</translation>
    </message>
    <message>
        <source>The same seed gives the same variants; a fresh one by default.</source>
        <translation>Одно и то же начальное число даёт те же варианты; по умолчанию оно каждый раз новое.</translation>
    </message>
    <message>
        <source>The name of the assignment, for the task sheet and for Moodle.</source>
        <translation>Название задания для листа заданий и для Moodle.</translation>
    </message>
    <message>
        <source>Also write a bank of questions for Moodle.</source>
        <translation>Записать и банк вопросов для Moodle.</translation>
    </message>
    <message>
        <source>Replace another set that the folder holds, with its marks.</source>
        <translation>Заменить другой набор в этой папке вместе с его оценками.</translation>
    </message>
    <message>
        <source>Enter these marks by hand, since the row or the mark is in doubt: %1.</source>
        <translation>Эти оценки введите вручную, так как строка или оценка не определена однозначно: %1.</translation>
    </message>
    <message>
        <source>--worksheet needs -o with the name of a CSV file.</source>
        <translation>Вместе с --worksheet укажите -o с именем файла CSV.</translation>
    </message>
    <message>
        <source>Fill in Moodle’s grading worksheet, and write that in place of the grade sheet.</source>
        <translation>Заполнить ведомость оценивания Moodle и записать её вместо обычной.</translation>
    </message>
    <message>
        <source>The matrix is empty: type the payoffs first.</source>
        <translation>Матрица пуста: сначала введите выигрыши.</translation>
    </message>
    <message>
        <source>A test is always worked by hand and without feedback.</source>
        <translation>Контрольная работа всегда решается вручную и без проверки шагов.</translation>
    </message>
    <message>
        <source>Have the task worked in worksheets, with the solver closed.</source>
        <translation>Задать решение в бланках; решение программы закрыто.</translation>
    </message>
    <message>
        <source>Let the program fill in the simplex tableaux after the first.</source>
        <translation>Поручить программе заполнять симплекс-таблицы после первой.</translation>
    </message>
    <message>
        <source>Make it a test: by hand, without feedback, and against a clock.</source>
        <translation>Сделать задание контрольной работой: вручную, без проверки шагов и на время.</translation>
    </message>
    <message>
        <source>Also write the worksheets for paper, with their key.</source>
        <translation>Записать также бланки для печати и ответы к ним.</translation>
    </message>
    <message>
        <source>The choices of player A: numbers, names, ranges such as 1..6, or pairs such as (1, 2). A list may end in “where CONDITION”.</source>
        <translation>Варианты выбора игрока A: числа, названия, диапазоны вида 1..6 или пары вида (1, 2). В конце списка можно написать «где УСЛОВИЕ».</translation>
    </message>
    <message>
        <source>The payoff of B, which makes the game a bimatrix one.</source>
        <translation>Выигрыш игрока B; с ним игра становится биматричной.</translation>
    </message>
    <message>
        <source>Named numbers, tables and formulas for the lists and the payoffs to use.</source>
        <translation>Именованные числа, таблицы и формулы для списков и выигрышей.</translation>
    </message>
    <message>
        <source>Give the whole rule, with --a, --b and --payoff, or name a story with --story.</source>
        <translation>Задайте правило целиком (--a, --b и --payoff) или назовите сюжет (--story).</translation>
    </message>
    <message>
        <source>The story %1 does not take %2.</source>
        <translation>Сюжет %1 не принимает параметр %2.</translation>
    </message>
    <message>
        <source>The story has no “%1”. Its data are: %2.</source>
        <translation>В сюжете нет величины «%1». Его данные: %2.</translation>
    </message>
    <message>
        <source>Take the rule of a story. Then --data, --a and --b change its usual figures.</source>
        <translation>Взять правило сюжета. Тогда --data, --a и --b меняют его исходные данные.</translation>
    </message>
    <message>
        <source>Save a project that keeps the rule, instead of printing the game.</source>
        <translation>Не выводить игру, а сохранить проект вместе с правилом.</translation>
    </message>
    <message>
        <source>%1 does not go with --story: a story has its own size and figures.</source>
        <comment>--</comment>
        <translation>Параметр %1 нельзя задать вместе с --story: у сюжета свои размеры и числа.</translation>
    </message>
    <message>
        <source>The story “%1” is not a game of the kind “%2”.</source>
        <translation>Сюжет «%1» не является игрой вида «%2».</translation>
    </message>
    <message>
        <source>Deal this word problem with other figures, in place of bare matrices.</source>
        <translation>Раздать вместо готовых матриц эту текстовую задачу с разными числами.</translation>
    </message>
</context>
</TS>
