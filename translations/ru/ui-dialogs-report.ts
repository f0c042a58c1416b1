<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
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
        <source>Conclusions of the whole work, if written</source>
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
