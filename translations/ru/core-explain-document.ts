<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>A report on matrix games</source>
        <translation>Отчёт по теме «Матричные игры»</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Учебное заведение</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Дисциплина</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Instructor</source>
        <translation>Преподаватель</translation>
    </message>
    <message>
        <source>Aim of the work</source>
        <translation>Цель работы</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Заключение</translation>
    </message>
    <message>
        <source>Student of group %1</source>
        <translation>Студент группы %1</translation>
    </message>
    <message>
        <source>Ministry</source>
        <translation>Министерство</translation>
    </message>
    <message>
        <source>Faculty</source>
        <translation>Факультет</translation>
    </message>
    <message>
        <source>Department</source>
        <translation>Кафедра</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Вид работы</translation>
    </message>
    <message>
        <source>Laboratory report</source>
        <translation>Отчёт по лабораторной работе</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>Номер работы</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Студенты</translation>
    </message>
    <message>
        <source>Put ; between the names</source>
        <translation>Несколько имён — через ;</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Год</translation>
    </message>
    <message>
        <source>%1 No.&#xa0;%2</source>
        <translation>%1 №&#xa0;%2</translation>
    </message>
    <message>
        <source>Faculty: %1</source>
        <translation>Факультет %1</translation>
    </message>
    <message>
        <source>Department: %1</source>
        <translation>Кафедра %1</translation>
    </message>
    <message>
        <source>for the course “%1”</source>
        <translation>по дисциплине «%1»</translation>
    </message>
    <message>
        <source>Topic: “%1”</source>
        <translation>на тему «%1»</translation>
    </message>
    <message>
        <source>The matrix is empty: type the payoffs first.</source>
        <translation>Матрица пуста: сначала введите выигрыши.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Список использованных источников</translation>
    </message>
    <message>
        <source>A matrix game</source>
        <translation>Матричная игра</translation>
    </message>
    <message>
        <source>A game against nature</source>
        <translation>Игра с природой</translation>
    </message>
    <message>
        <source>A bimatrix game</source>
        <translation>Биматричная игра</translation>
    </message>
    <message>
        <source>Task %1. %2</source>
        <translation>Задание %1. %2</translation>
    </message>
    <message>
        <source>The test has not begun.</source>
        <translation>Контрольная работа ещё не начата.</translation>
    </message>
</context>
</TS>
