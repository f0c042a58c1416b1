<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::CompareTab</name>
    <message>
        <source>Playing the runs to compare…</source>
        <translation>Идут расчёты для сравнения…</translation>
    </message>
    <message>
        <source>Running average V</source>
        <translation>Средняя оценка V</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Что показывает график</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Число партий</translation>
    </message>
    <message>
        <source>Chart of the compared runs</source>
        <translation>График сравниваемых расчётов</translation>
    </message>
    <message>
        <source>Compared runs</source>
        <translation>Сравниваемые расчёты</translation>
    </message>
    <message>
        <source>Add a run with these settings; the chart holds up to %1</source>
        <translation>Добавить расчёт с этими настройками; на графике их помещается не больше %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Remove the selected run</source>
        <translation>Убрать выделенный расчёт</translation>
    </message>
    <message>
        <source>A run with these settings is already on the chart.</source>
        <translation>Расчёт с такими настройками уже есть на графике.</translation>
    </message>
    <message>
        <source>A logarithmic axis has no 0, so such a curve ends at a circle.</source>
        <translation>На логарифмической оси нуля нет, поэтому такая кривая заканчивается кружком.</translation>
    </message>
    <message>
        <source>The runs are being played.</source>
        <translation>Идут расчёты.</translation>
    </message>
    <message>
        <source>The comparison was stopped. Change the number of steps or the runs to start it again.</source>
        <translation>Сравнение остановлено. Чтобы запустить его снова, измените число партий или список расчётов.</translation>
    </message>
    <message>
        <source>change the comparison</source>
        <translation>изменение сравнения</translation>
    </message>
    <message>
        <source>add a run</source>
        <translation>добавление расчёта</translation>
    </message>
    <message>
        <source>remove a run</source>
        <translation>удаление расчёта</translation>
    </message>
    <message>
        <source>Other learners</source>
        <translation>Другие алгоритмы</translation>
    </message>
    <message>
        <source>Error δ, log–log</source>
        <translation>Погрешность δ</translation>
    </message>
    <message>
        <source>Add such a run</source>
        <translation>Добавить такой расчёт</translation>
    </message>
</context>
<context>
    <name>maximin::RunForm</name>
    <message>
        <source>Players move</source>
        <translation>Игроки ходят</translation>
    </message>
    <message>
        <source>At a tie take</source>
        <translation>При равенстве</translation>
    </message>
    <message>
        <source>the previous</source>
        <translation>прежняя</translation>
    </message>
    <message>
        <source>another</source>
        <translation>другая</translation>
    </message>
    <message>
        <source>a random one</source>
        <translation>случайная</translation>
    </message>
    <message>
        <source>the lowest number</source>
        <translation>наименьший номер</translation>
    </message>
    <message>
        <source>the highest number</source>
        <translation>наибольший номер</translation>
    </message>
</context>
</TS>
