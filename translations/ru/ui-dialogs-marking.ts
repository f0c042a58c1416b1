<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::Desk</name>
    <message>
        <source>change the marks</source>
        <translation>изменение баллов</translation>
    </message>
</context>
<context>
    <name>maximin::ItemsModel</name>
    <message>
        <source>Task %1: %2</source>
        <translation>Задача %1: %2</translation>
    </message>
    <message>
        <source>%1, by you</source>
        <translation>%1 (вы)</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Пункт</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>In the work</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>In the key</source>
        <translation>В ответах</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
</context>
<context>
    <name>maximin::MarkingDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>&amp;Save the grade sheet…</source>
        <translation>&amp;Сохранить ведомость…</translation>
    </message>
    <message>
        <source>Mark a group’s works</source>
        <translation>Проверка работ группы</translation>
    </message>
    <message>
        <source>The marking was cancelled.</source>
        <translation>Проверка отменена.</translation>
    </message>
    <message>
        <source>The work stopped: %1</source>
        <translation>Работа прервана: %1</translation>
    </message>
    <message>
        <source>Each work is checked against its student’s variant in this project’s assignment.</source>
        <translation>Каждая работа проверяется по варианту её автора из задания этого проекта.</translation>
    </message>
    <message>
        <source>This project has no assignment, so each work is checked against the game that it holds.</source>
        <translation>В проекте нет задания, поэтому каждая работа проверяется по записанной в ней игре.</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Открыть &amp;папку…</translation>
    </message>
    <message>
        <source>Open a &amp;ZIP…</source>
        <translation>Открыть &amp;архив…</translation>
    </message>
    <message>
        <source>The folder with the works</source>
        <translation>Папка с работами</translation>
    </message>
    <message>
        <source>The ZIP with the works</source>
        <translation>Архив ZIP с работами</translation>
    </message>
    <message>
        <source>Marking the works…</source>
        <translation>Проверка работ…</translation>
    </message>
    <message>
        <source>The works may be in DOCX, ODT, PDF, XLSX, ODS, text or Maximin’s own format, in folders as Moodle exports them. They are only read.</source>
        <translation>Подходят DOCX, ODT, PDF, XLSX, ODS, текст и проекты «Максимина», в том числе во вложенных папках, как их выгружает Moodle. Файлы работ не изменяются.</translation>
    </message>
    <message>
        <source>Drop a folder or a ZIP of works here.</source>
        <translation>Перетащите сюда папку или архив ZIP с работами.</translation>
    </message>
    <message>
        <source>Save the grade sheet</source>
        <translation>Сохранение ведомости</translation>
    </message>
    <message>
        <source>Grade sheet</source>
        <translation>Ведомость</translation>
    </message>
    <message>
        <source>“%1” is a student’s work. Give the sheet another name.</source>
        <translation>«%1» — это работа студента. Дайте ведомости другое имя.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено в файле %1.</translation>
    </message>
    <message>
        <source>%1 was not saved. %2</source>
        <translation>Файл %1 не сохранён. %2</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Работы</translation>
    </message>
    <message>
        <source>Fill in &amp;Moodle’s worksheet…</source>
        <translation>Заполнить ведомость &amp;Moodle…</translation>
    </message>
    <message>
        <source>Items left to see: %1.</source>
        <translation>Осталось просмотреть пунктов: %1.</translation>
    </message>
    <message>
        <source>No item is left to see.</source>
        <translation>Все пункты просмотрены.</translation>
    </message>
    <message>
        <source>The grading worksheet from Moodle</source>
        <translation>Ведомость с оценками из Moodle</translation>
    </message>
    <message>
        <source>Save the filled worksheet</source>
        <translation>Сохранить заполненную ведомость</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1, с оценками</translation>
    </message>
    <message>
        <source>Not in the worksheet: %1</source>
        <translation>Не внесены в ведомость: %1</translation>
    </message>
    <message>
        <source>What the class got wrong</source>
        <translation>Ошибки группы</translation>
    </message>
    <message>
        <source>Files left to give to their students: %1.</source>
        <translation>Осталось указать авторов файлов: %1.</translation>
    </message>
</context>
<context>
    <name>maximin::WorkPane</name>
    <message>
        <source>&amp;Give to…</source>
        <translation>&amp;Передать…</translation>
    </message>
    <message>
        <source>&amp;Open the file</source>
        <translation>Открыть &amp;файл</translation>
    </message>
    <message>
        <source>Give this file to another student</source>
        <translation>Передать этот файл другому студенту</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Пункты</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>The comment for the student. Clear it to have the proposed one back.</source>
        <translation>Замечание для студента. Сотрите его, чтобы вернуть предложенное.</translation>
    </message>
    <message>
        <source>Right (+)</source>
        <translation>Верно (+)</translation>
    </message>
    <message>
        <source>Wrong (−)</source>
        <translation>Неверно (−)</translation>
    </message>
    <message>
        <source>Absent (0)</source>
        <translation>Нет в работе (0)</translation>
    </message>
    <message>
        <source>Next unseen (Space)</source>
        <translation>Далее (пробел)</translation>
    </message>
    <message>
        <source>Only documents and pictures are opened from here.</source>
        <translation>Отсюда открываются только документы и изображения.</translation>
    </message>
    <message>
        <source>No program could open the file.</source>
        <translation>Не нашлось программы, которая открыла бы этот файл.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Give the file to a student</source>
        <translation>Передать файл студенту</translation>
    </message>
    <message>
        <source>Whose work is it?</source>
        <translation>Чья это работа?</translation>
    </message>
    <message>
        <source>The student’s worksheet</source>
        <translation>Решение студента</translation>
    </message>
</context>
<context>
    <name>maximin::WorkView</name>
    <message>
        <source>The student’s work</source>
        <translation>Работа студента</translation>
    </message>
    <message>
        <source>The work is longer. Open its file to see the rest.</source>
        <translation>Работа длиннее. Чтобы увидеть остальное, откройте её файл.</translation>
    </message>
    <message>
        <source>This file holds no text of the student’s own.</source>
        <translation>В этом файле нет текста, написанного студентом.</translation>
    </message>
</context>
<context>
    <name>maximin::WorksModel</name>
    <message>
        <source>Type over the proposed mark to change it</source>
        <translation>Чтобы изменить предложенный балл, введите свой</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
</context>
</TS>
