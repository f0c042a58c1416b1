<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>maximin::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Export the figure…</source>
        <translation>Экспорт рисунка…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Вернуть: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Копировать таблицу</translation>
    </message>
    <message>
        <source>Copy figure</source>
        <translation>Копировать рисунок</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Обыкновенные дроби</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Десятичные дроби</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Знаков после запятой</translation>
    </message>
    <message>
        <source>Switch the language</source>
        <translation>Переключить язык</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>About Maximin</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Maximin %1

Two-player zero-sum matrix games, solved exactly and step by step.

Free software under the GNU GPL, version 3.</source>
        <translation>Максимин %1

Матричные игры двух лиц с нулевой суммой: точное решение шаг за шагом.

Свободная программа, лицензия GNU GPL версии 3.</translation>
    </message>
    <message>
        <source>This tab shows no figure now.</source>
        <translation>На этой вкладке сейчас нет рисунка.</translation>
    </message>
    <message>
        <source>Save the game for another program…</source>
        <translation>Сохранить игру для другой программы…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Отчёт…</translation>
    </message>
    <message>
        <source>Larger type</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Smaller type</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Usual type</source>
        <translation>Обычный размер</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Занятие</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ на занятии</translation>
    </message>
    <message>
        <source>Theory for this tab</source>
        <translation>Теория к этой вкладке</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Вкладка</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>За&amp;дачи</translation>
    </message>
    <message>
        <source>Add an empty task</source>
        <translation>Добавить пустую задачу</translation>
    </message>
    <message>
        <source>Add from the clipboard</source>
        <translation>Добавить из буфера обмена</translation>
    </message>
    <message>
        <source>Add an example…</source>
        <translation>Добавить пример…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Добавить из файла…</translation>
    </message>
    <message>
        <source>move a task</source>
        <translation>перемещение задачи</translation>
    </message>
    <message>
        <source>Rename the task…</source>
        <translation>Переименовать задачу…</translation>
    </message>
    <message>
        <source>Duplicate the task</source>
        <translation>Создать копию задачи</translation>
    </message>
    <message>
        <source>Move the task left</source>
        <translation>Сдвинуть задачу влево</translation>
    </message>
    <message>
        <source>Move the task right</source>
        <translation>Сдвинуть задачу вправо</translation>
    </message>
    <message>
        <source>Remove the task</source>
        <translation>Удалить задачу</translation>
    </message>
    <message>
        <source>remove a task</source>
        <translation>удаление задачи</translation>
    </message>
    <message>
        <source>Previous task</source>
        <translation>Предыдущая задача</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Rename the task</source>
        <translation>Переименование задачи</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>rename a task</source>
        <translation>переименование задачи</translation>
    </message>
    <message>
        <source>Conventions of the course…</source>
        <translation>Обозначения и правила курса…</translation>
    </message>
    <message>
        <source>Assignment for a group…</source>
        <translation>Задание для группы…</translation>
    </message>
    <message>
        <source>Mark a group’s works…</source>
        <translation>Проверить работы группы…</translation>
    </message>
    <message>
        <source>Lecture, slides and handout…</source>
        <translation>Лекция, слайды и конспект…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Своя задача</translation>
    </message>
    <message>
        <source>Numbers and notation</source>
        <translation>Числа и обозначения</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Обозначения</translation>
    </message>
    <message>
        <source>Present</source>
        <comment>on the tool bar</comment>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Add from a story or a rule…</source>
        <translation>Добавить по сюжету или правилу…</translation>
    </message>
    <message>
        <source>From a story</source>
        <translation>По сюжету</translation>
    </message>
</context>
<context>
    <name>maximin::FileCommands</name>
    <message>
        <source>Reading the game…</source>
        <translation>Чтение игры…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть игру</translation>
    </message>
    <message>
        <source>This is not a game. %1</source>
        <translation>Это не игра. %1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>Не удалось открыть файл %1. %2</translation>
    </message>
    <message>
        <source>Read it the other way</source>
        <translation>Прочитать иначе</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Сохранить проект</translation>
    </message>
    <message>
        <source>Maximin projects (*.maximin)</source>
        <translation>Проекты «Максимина» (*.maximin)</translation>
    </message>
    <message>
        <source>%1 was not saved. %2</source>
        <translation>Файл %1 не сохранён. %2</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено в файле %1.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить игру</translation>
    </message>
    <message>
        <source>The course’s input.txt (*.txt)</source>
        <translation>Файл input.txt из курса (*.txt)</translation>
    </message>
    <message>
        <source>Linear program for GLPK (*.lp)</source>
        <translation>Задача ЛП для GLPK (*.lp)</translation>
    </message>
    <message>
        <source>This is the work that was recovered when Maximin started. If you do not save it, it will be lost.</source>
        <translation>Это работа, восстановленная при запуске программы. Если её не сохранить, она пропадёт.</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Файл изменён</translation>
    </message>
    <message>
        <source>“%1” has been changed elsewhere since this window read it. Replacing it will lose those changes.</source>
        <translation>Файл «%1» был изменён после того, как его открыли в этом окне. Если заменить его, эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>A file is being written</source>
        <translation>Идёт запись файла</translation>
    </message>
    <message>
        <source>A file is still being written. If you quit now, it will not be saved.</source>
        <translation>Запись файла ещё не закончена. Если выйти сейчас, он не будет сохранён.</translation>
    </message>
    <message>
        <source>&amp;Finish, then quit</source>
        <translation>&amp;Закончить и выйти</translation>
    </message>
    <message>
        <source>&amp;Quit now</source>
        <translation>&amp;Выйти сейчас</translation>
    </message>
    <message>
        <source>add a task</source>
        <translation>добавление задачи</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Сохранить изменения в этом проекте?</translation>
    </message>
    <message>
        <source>Games (*.maximin *.txt *.csv *.tsv *.md *.docx *.odt *.pdf *.xlsx *.ods *.html *.htm *.json *.nfg *.tex *.ipynb);;All files (*)</source>
        <translation>Игры (*.maximin *.txt *.csv *.tsv *.md *.docx *.odt *.pdf *.xlsx *.ods *.html *.htm *.json *.nfg *.tex *.ipynb);;Все файлы (*)</translation>
    </message>
    <message>
        <source>This project holds a group’s assignment. It is in the Class menu.</source>
        <translation>В проекте есть задание для группы. Оно открывается из меню «Занятие».</translation>
    </message>
    <message>
        <source>Mark the works…</source>
        <translation>Проверить работы…</translation>
    </message>
    <message>
        <source>duplicate a task</source>
        <translation>копирование задачи</translation>
    </message>
    <message>
        <source>Saved as %1, without the lecture’s changes. You can keep them when you leave the lecture.</source>
        <translation>Сохранено в %1 без изменений, сделанных на лекции. Их можно будет оставить при выходе из лекции.</translation>
    </message>
    <message>
        <source>A project holds at most %1 notes outside its tasks.</source>
        <translation>Вне задач в проекте может быть не больше %1 заметок.</translation>
    </message>
    <message>
        <source>change the figures</source>
        <translation>изменение исходных данных</translation>
    </message>
</context>
<context>
    <name>maximin::MainWindow</name>
    <message>
        <source>%1[*] — Maximin</source>
        <translation>%1[*] — Максимин</translation>
    </message>
</context>
<context>
    <name>maximin::NoticeBar</name>
    <message>
        <source>Close the message</source>
        <translation>Закрыть сообщение</translation>
    </message>
</context>
<context>
    <name>maximin::Presentation</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Вопрос аудитории</translation>
    </message>
    <message>
        <source>Hold back each choice until a second press</source>
        <translation>Показывать очередной ход только после второго нажатия</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Перейти…</translation>
    </message>
    <message>
        <source>Go to another part, task or tab</source>
        <translation>Перейти к другой части, задаче или вкладке</translation>
    </message>
    <message>
        <source>Preparing the lecture…</source>
        <translation>Подготовка лекции…</translation>
    </message>
    <message>
        <source>End of the part</source>
        <translation>В конец части</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>Game changed</source>
        <translation>Игра изменена</translation>
    </message>
    <message>
        <source>Restore the game</source>
        <translation>Вернуть исходную игру</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Сменить экран</translation>
    </message>
    <message>
        <source>Changes made in the lecture</source>
        <translation>Изменения, сделанные на лекции</translation>
    </message>
    <message>
        <source>Keep the changes that you made during the lecture?</source>
        <translation>Оставить изменения, сделанные во время лекции?</translation>
    </message>
    <message>
        <source>If you discard them, the project stays as it was before the lecture.</source>
        <translation>Если их отбросить, проект останется таким, каким был до лекции.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Оставить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>От&amp;бросить</translation>
    </message>
    <message>
        <source>keep the lecture’s changes</source>
        <translation>изменения с лекции</translation>
    </message>
    <message>
        <source>restore the game</source>
        <translation>возврат исходной игры</translation>
    </message>
    <message>
        <source>End of the lecture</source>
        <translation>Конец лекции</translation>
    </message>
    <message>
        <source>Task %1 of %2, step %3 of %4</source>
        <translation>Задача %1 из %2, шаг %3 из %4</translation>
    </message>
    <message>
        <source>The screen is blank</source>
        <translation>Экран погашен</translation>
    </message>
</context>
<context>
    <name>maximin::PresenterWindow</name>
    <message>
        <source>Presenter’s window</source>
        <translation>Окно лектора</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Elapsed &lt;b&gt;%1&lt;/b&gt; · Time &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>Прошло &lt;b&gt;%1&lt;/b&gt; · Время &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
</context>
<context>
    <name>maximin::Session</name>
    <message>
        <source>The last game could not be restored. Its file is kept as %1.</source>
        <translation>Не удалось восстановить последнюю игру. Её файл сохранён как %1.</translation>
    </message>
    <message>
        <source>The settings were damaged, and those that could not be read are reset. The old file is kept as %1.</source>
        <translation>Файл настроек повреждён; настройки, которые не удалось прочитать, сброшены. Прежний файл сохранён как %1.</translation>
    </message>
    <message>
        <source>Your unsaved work is recovered. Start Maximin once more to recover that of another window.</source>
        <translation>Несохранённая работа восстановлена. Чтобы восстановить работу из другого окна, запустите программу ещё раз.</translation>
    </message>
    <message>
        <source>Your unsaved work is recovered. Save it to keep it.</source>
        <translation>Несохранённая работа восстановлена. Не забудьте сохранить её.</translation>
    </message>
    <message>
        <source>No recovery copy can be written in %1: the disk is full or the folder is read-only. Save your work yourself.</source>
        <translation>Не удаётся записать резервную копию в папку %1: диск заполнен или папка закрыта для записи. Сохраните работу вручную.</translation>
    </message>
    <message>
        <source>Maximin stopped during a lecture. The project is recovered as it was before that lecture.</source>
        <translation>Работа программы прервалась во время лекции. Проект восстановлен таким, каким он был до лекции.</translation>
    </message>
    <message>
        <source>Keep the lecture’s changes</source>
        <translation>Оставить изменения с лекции</translation>
    </message>
    <message>
        <source>keep the lecture’s changes</source>
        <translation>изменения с лекции</translation>
    </message>
</context>
<context>
    <name>maximin::StartGuide</name>
    <message>
        <source>**Set the size** of the matrix on the left, and the kind of game beside it.</source>
        <translation>**Задайте размер** матрицы слева и рядом с ним — вид игры.</translation>
    </message>
    <message>
        <source>**Type both payoffs** into each cell, first that of $A$: 3; 1.</source>
        <translation>**Наберите оба выигрыша** в каждой клетке, сначала для игрока $A$: 3; 1.</translation>
    </message>
    <message>
        <source>**Type the payoffs** of player $A$ into the cells: −3, 0.5 or 7/12.</source>
        <translation>**Наберите выигрыши** игрока $A$ в клетках, например −3; 0,5 или 7/12.</translation>
    </message>
    <message>
        <source>Tab goes to the next cell and Enter to the next row. Ctrl+V pastes a copied table.</source>
        <translation>Tab — следующая клетка, Enter — следующая строка. Ctrl+V вставляет скопированную таблицу.</translation>
    </message>
    <message>
        <source>**Choose what is asked**, under the matrix. The working appears on these tabs by itself.</source>
        <translation>**Выберите, что требуется**, под матрицей. Решение появится на этих вкладках само.</translation>
    </message>
    <message>
        <source>**Press “Report…”** at the top, and save it as DOCX or PDF.</source>
        <translation>**Нажмите «Отчёт…»** вверху и сохраните его в DOCX или PDF.</translation>
    </message>
    <message>
        <source>From your matrix to a report</source>
        <translation>От своей матрицы до отчёта</translation>
    </message>
    <message>
        <source>open a file</source>
        <translation>открыть файл</translation>
    </message>
    <message>
        <source>take an example</source>
        <translation>взять пример</translation>
    </message>
    <message>
        <source>For a word problem, %1. You can also %2 or %3.</source>
        <translation>Если задача текстовая, %1. Можно также %2 или %3.</translation>
    </message>
    <message>
        <source>pick a story and type its figures</source>
        <translation>выберите сюжет и введите свои числа</translation>
    </message>
</context>
<context>
    <name>maximin::Tabs</name>
    <message>
        <source>Iterations</source>
        <translation>Итерации</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Геометрия</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Hurwicz lines</source>
        <translation>Прямые Гурвица</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Исходы</translation>
    </message>
    <message>
        <source>Brown–Robinson</source>
        <translation>Браун — Робинсон</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Бланки</translation>
    </message>
</context>
<context>
    <name>maximin::TestBar</name>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, вариант %2</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Открыть папку</translation>
    </message>
    <message>
        <source>**Test.** %1</source>
        <translation>**Контрольная работа.** %1</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>Осталось %1:%2</translation>
    </message>
    <message>
        <source>Finish the test</source>
        <translation>Закончить работу</translation>
    </message>
    <message>
        <source>**The test is over, but it is not saved.** Save it in another folder, and hand in that file.</source>
        <translation>**Контрольная окончена, но не сохранена.** Сохраните её в другой папке и сдайте этот файл.</translation>
    </message>
    <message>
        <source>**The test is over.** Hand in the file “%1” from the folder %2</source>
        <translation>**Контрольная окончена.** Сдайте файл «%1» из папки %2</translation>
    </message>
    <message>
        <source>The test’s file has been changed elsewhere, perhaps by another window, so this one is not saving into it.</source>
        <translation>Файл контрольной изменён извне, возможно в другом окне, поэтому это окно в него не сохраняет.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Finish the test now? No entry can be made or changed after that.</source>
        <translation>Закончить работу? После этого нельзя будет ни добавить, ни изменить запись.</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Закончить</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Задача %1: %2</translation>
    </message>
    <message>
        <source>These worksheets are not finished. A step counts only when all its cells are filled in.</source>
        <translation>Эти бланки не закончены. Шаг засчитывается, только если заполнены все его клетки.</translation>
    </message>
</context>
<context>
    <name>maximin::TestCover</name>
    <message>
        <source>Test, variant %1</source>
        <translation>Контрольная работа, вариант %1</translation>
    </message>
    <message>
        <source>**Tasks: %1. Time: %2 min.**</source>
        <translation>**Задач: %1. Время: %2 мин.**</translation>
    </message>
    <message>
        <source>You will not be told whether an entry is right. Ctrl+Z takes the last one back.</source>
        <translation>Программа не сообщает, верна ли запись. Последнюю запись можно отменить клавишами Ctrl+Z.</translation>
    </message>
    <message>
        <source>Your surname and given name</source>
        <translation>Ваши фамилия и имя</translation>
    </message>
    <message>
        <source>Start the test</source>
        <translation>Начать контрольную</translation>
    </message>
    <message>
        <source>give your name</source>
        <translation>ввод фамилии</translation>
    </message>
    <message>
        <source>The clock starts with the button, and goes on if the program is closed. All that you type is saved: if the computer stops, open this file again.</source>
        <translation>Время пойдёт после нажатия кнопки и не остановится, даже если закрыть программу. Всё введённое сохраняется: если компьютер выключится, снова откройте этот файл.</translation>
    </message>
</context>
</TS>
