<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::PracticeTab</name>
    <message>
        <source>Exercise</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show this answer</source>
        <translation>Показать ответ на вопрос</translation>
    </message>
    <message>
        <source>Choose the exercise (Ctrl+M)</source>
        <translation>Выбрать упражнение (Ctrl+M)</translation>
    </message>
    <message>
        <source>**The exercise is done.** %1</source>
        <translation>**Упражнение выполнено.** %1</translation>
    </message>
    <message>
        <source>Looking for another game</source>
        <translation>Подбор другой игры</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>Отменить последний ответ</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>Ещё одну</translation>
    </message>
    <message>
        <source>Add a task with another game like this one</source>
        <translation>Добавить задачу с другой игрой, похожей на эту</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>The program fills in each tableau after the first, and you choose the pivots</source>
        <translation>Все таблицы после первой заполняет программа, а вы выбираете разрешающие элементы</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Nothing that this task asks has a worksheet.</source>
        <translation>Для того, что требуется в этой задаче, нет бланка решения.</translation>
    </message>
    <message>
        <source>%1 (done)</source>
        <translation>%1 (готово)</translation>
    </message>
    <message>
        <source>Next worksheet</source>
        <translation>Следующий бланк</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>The test is over, and the entries can no longer be changed.</source>
        <translation>Контрольная работа окончена, и записи уже нельзя изменить.</translation>
    </message>
    <message>
        <source>Some saved entries do not fit this worksheet. Take them back, or start again.</source>
        <translation>Часть сохранённых записей не подходит к этому бланку. Отмените их или начните заново.</translation>
    </message>
    <message>
        <source>The worksheet is filled in. Page Up takes back the last answer.</source>
        <translation>Бланк заполнен. Page Up отменяет последний ответ.</translation>
    </message>
    <message>
        <source>Type the names or click them, and press Enter.</source>
        <translation>Введите обозначения или укажите их щелчками и нажмите Enter.</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or click it.</source>
        <translation>Введите обозначение и нажмите Enter или укажите ответ щелчком.</translation>
    </message>
    <message>
        <source>Type the heights or click them in the picture, and press Enter.</source>
        <translation>Введите ординаты или отметьте их на рисунке и нажмите Enter.</translation>
    </message>
    <message>
        <source>Type into each cell marked “?”, and press Enter.</source>
        <translation>Введите числа в клетки со знаком «?» и нажмите Enter.</translation>
    </message>
    <message>
        <source>Your answers are checked after you hand the work in.</source>
        <translation>Ответы будут проверены после сдачи работы.</translation>
    </message>
    <message>
        <source>F7 gives a hint, and F8 shows the answer.</source>
        <translation>F7 даёт подсказку, F8 — ответ.</translation>
    </message>
    <message>
        <source>The answer is filled in: press Enter to go on.</source>
        <translation>Ответ вписан: чтобы продолжить, нажмите Enter.</translation>
    </message>
    <message>
        <source>**Right.**</source>
        <translation>**Верно.**</translation>
    </message>
    <message>
        <source>start the worksheet again</source>
        <translation>очистку бланка</translation>
    </message>
    <message>
        <source>choose who does the arithmetic</source>
        <translation>выбор способа пересчёта таблиц</translation>
    </message>
    <message>
        <source>The worksheet has no room for more entries.</source>
        <translation>В бланке больше нет места для записей.</translation>
    </message>
    <message>
        <source>make an entry in the worksheet</source>
        <translation>запись в бланке</translation>
    </message>
    <message>
        <source>take back an answer</source>
        <translation>удаление ответа</translation>
    </message>
    <message>
        <source>No other game like this one was found.</source>
        <translation>Другую похожую игру подобрать не удалось.</translation>
    </message>
    <message>
        <source>The project has no room for another task.</source>
        <translation>В проекте нет места для ещё одной задачи.</translation>
    </message>
    <message>
        <source>add a game for practice</source>
        <translation>добавление игры для тренировки</translation>
    </message>
    <message>
        <source>Some saved entries do not fit this worksheet. Start again from the file that you were given.</source>
        <translation>Часть сохранённых записей не подходит к этому бланку. Начните заново с файла, который вам выдали.</translation>
    </message>
    <message>
        <source>Mistakes: %1. Hints: %2. Answers shown: %3.</source>
        <translation>Ошибок: %1. Подсказок: %2. Показано ответов: %3.</translation>
    </message>
    <message>
        <source>Finish the worksheet on dominance first: the picture goes on from it.</source>
        <translation>Сначала выполните упражнение «Доминирование»: чертёж опирается на него.</translation>
    </message>
    <message>
        <source>The program fills in tableaux</source>
        <translation>Таблицы считает программа</translation>
    </message>
</context>
</TS>
