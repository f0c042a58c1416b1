<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::NoteEditor</name>
    <message>
        <source>Text of the note</source>
        <translation>Текст вставки</translation>
    </message>
    <message>
        <source>A note holds at most %L1 characters.</source>
        <translation>Во вставке может быть не больше %L1 знаков.</translation>
    </message>
    <message>
        <source>There is no picture there that can be read. PNG and JPEG will do.</source>
        <translation>Там нет рисунка, который удалось бы прочитать. Подойдут PNG и JPEG.</translation>
    </message>
    <message>
        <source>The pictures of a project may take at most %1 MB.</source>
        <translation>Рисунки проекта могут занимать не больше %1 МБ.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>A picture may have at most %1 MB and %2 million pixels.</source>
        <translation>В рисунке может быть не больше %1 МБ и %2 млн пикселей.</translation>
    </message>
    <message>
        <source>the command %1 is unknown.</source>
        <translation>неизвестная команда %1.</translation>
    </message>
    <message>
        <source>a bracket, an argument or a $$ is missing or extra.</source>
        <translation>пропущены или лишние скобка, аргумент или $$.</translation>
    </message>
    <message>
        <source>the formula is nested too deeply.</source>
        <translation>в формуле слишком много уровней вложенности.</translation>
    </message>
    <message>
        <source>this is too large to be set, and stays as it was typed.</source>
        <translation>фрагмент слишком велик и остаётся как набран.</translation>
    </message>
    <message>
        <source>the picture “%1” is not in the note. Paste or drop it here.</source>
        <translation>рисунка «%1» во вставке нет. Вставьте или перетащите его сюда.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, позиция %2: %3</translation>
    </message>
</context>
<context>
    <name>maximin::NotePanel</name>
    <message>
        <source>&amp;Text with formulas</source>
        <translation>&amp;Текст с формулами</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Text with a formula: $v = \frac{1}{2}$.</source>
        <translation>Текст с формулой: $v = \frac{1}{2}$.</translation>
    </message>
    <message>
        <source>Picture from a &amp;file…</source>
        <translation>Рисунок из &amp;файла…</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Добавить рисунок</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Рисунки</translation>
    </message>
    <message>
        <source>Picture from the &amp;clipboard</source>
        <translation>Рисунок из &amp;буфера обмена</translation>
    </message>
    <message>
        <source>&amp;Listing</source>
        <translation>&amp;Листинг</translation>
    </message>
    <message>
        <source>Program listing</source>
        <translation>Листинг программы</translation>
    </message>
    <message>
        <source>Paste the code here</source>
        <translation>Вставьте сюда код</translation>
    </message>
    <message>
        <source>List of &amp;sources</source>
        <translation>Список &amp;источников</translation>
    </message>
    <message>
        <source>Author A. A. Title. — City: Publisher, year.</source>
        <translation>Автор А. А. Название. — Город: Издательство, год.</translation>
    </message>
    <message>
        <source>&amp;Add a note</source>
        <translation>&amp;Добавить вставку</translation>
    </message>
    <message>
        <source>Your own text, picture, listing or sources, after the current part</source>
        <translation>Ваш текст, рисунок, листинг или источники после текущего раздела</translation>
    </message>
    <message>
        <source>Re&amp;move the note</source>
        <translation>&amp;Удалить вставку</translation>
    </message>
    <message>
        <source># heading, **bold**, *italic*, - list, $x_1$, $$formula$$, ```code```</source>
        <translation># заголовок, **жирный**, *курсив*, - список, $x_1$, $$формула$$, ```код```</translation>
    </message>
    <message>
        <source>A report holds at most %1 notes.</source>
        <translation>В отчёте может быть не больше %1 вставок.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Remove this note?</source>
        <translation>Удалить эту вставку?</translation>
    </message>
</context>
<context>
    <name>maximin::OutlineTree</name>
    <message>
        <source>Parts of the report</source>
        <translation>Части отчёта</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Титульный лист</translation>
    </message>
    <message>
        <source>Table of contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Вставка: %1</translation>
    </message>
    <message>
        <source>Conclusion, if it is written</source>
        <translation>Заключение, если оно написано</translation>
    </message>
</context>
<context>
    <name>maximin::PagePreview</name>
    <message>
        <source>of %1</source>
        <translation>из %1</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Стр&amp;аница</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Страница целиком</translation>
    </message>
</context>
<context>
    <name>maximin::PageView</name>
    <message>
        <source>Preview</source>
        <translation>Предварительный просмотр</translation>
    </message>
</context>
<context>
    <name>maximin::ReportDialog</name>
    <message>
        <source>Live formulas in &amp;XLSX</source>
        <translation>&amp;Формулы в XLSX</translation>
    </message>
    <message>
        <source>The conclusions are not written yet.</source>
        <translation>Выводы ещё не написаны.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Your own conclusions. They are saved with the project.</source>
        <translation>Ваши выводы. Они сохраняются вместе с проектом.</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Разделы</translation>
    </message>
    <message>
        <source>&amp;Title page</source>
        <translation>&amp;Титульный лист</translation>
    </message>
    <message>
        <source>C&amp;onclusions</source>
        <translation>&amp;Выводы</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Сохранить как…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>fractions</source>
        <translation>обыкновенные дроби</translation>
    </message>
    <message numerus="yes">
        <source>%n decimal place(s)</source>
        <translation>
            <numerusform>%n знак после запятой</numerusform>
            <numerusform>%n знака после запятой</numerusform>
            <numerusform>%n знаков после запятой</numerusform>
        </translation>
    </message>
    <message>
        <source>The spreadsheet computes the iteration table itself, so changing a payoff there recomputes it</source>
        <translation>Электронная таблица сама вычисляет итерации и пересчитывает их при изменении выигрыша</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>&amp;Числа</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Сохранить отчёт</translation>
    </message>
    <message>
        <source>report</source>
        <translation>отчёт</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Идёт печать…</translation>
    </message>
    <message>
        <source>The report has been sent to the printer.</source>
        <translation>Отчёт отправлен на принтер.</translation>
    </message>
    <message>
        <source>The printer did not take the report.</source>
        <translation>Принтер не принял отчёт.</translation>
    </message>
    <message>
        <source>prepare the report</source>
        <translation>подготовка отчёта</translation>
    </message>
    <message>
        <source>St&amp;yle</source>
        <translation>&amp;Оформление</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>В&amp;ыше</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Ниже</translation>
    </message>
    <message>
        <source>&amp;Rows…</source>
        <translation>Стро&amp;ки…</translation>
    </message>
    <message>
        <source>Which rows of the iteration table to print</source>
        <translation>Какие строки таблицы итераций печатать</translation>
    </message>
    <message>
        <source>The whole work</source>
        <translation>Вся работа</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Для</translation>
    </message>
    <message>
        <source>Some tasks have no conclusions yet.</source>
        <translation>Выводы написаны не ко всем задачам.</translation>
    </message>
    <message>
        <source>Nothing was printed: the report ends on page %1.</source>
        <translation>Ничего не напечатано: отчёт заканчивается на странице %1.</translation>
    </message>
    <message>
        <source>A matrix is still empty: type its payoffs.</source>
        <translation>Есть пустая матрица: введите выигрыши.</translation>
    </message>
</context>
</TS>
