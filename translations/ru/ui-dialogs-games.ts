<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::GamesDialog</name>
    <message>
        <source>Choose the games</source>
        <translation>Выбор игр</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>&amp;Снять отметки</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Each &amp;block that you tick becomes a task. If a number was misread, type over it.</source>
        <translation>Каждый отмеченный &amp;блок станет задачей. Если число прочитано неверно, исправьте его.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>Tick &amp;all games</source>
        <translation>Отметить &amp;все игры</translation>
    </message>
    <message>
        <source>Save the &amp;key…</source>
        <translation>Со&amp;хранить ответы…</translation>
    </message>
    <message>
        <source>The answers to all the ticked games</source>
        <translation>Ответы ко всем отмеченным играм</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>This block is too large to be taken here. Copy it, and paste it into the window.</source>
        <translation>Этот блок слишком велик для этого окна. Скопируйте его и вставьте в главное окно.</translation>
    </message>
    <message>
        <source>Type a pair, such as 3; 1.</source>
        <translation>Введите пару выигрышей, например 3; 1.</translation>
    </message>
    <message>
        <source>A zero-sum game, %1×%2.</source>
        <translation>Матричная игра %1×%2.</translation>
    </message>
    <message>
        <source>A game against nature, %1×%2.</source>
        <translation>Игра с природой %1×%2.</translation>
    </message>
    <message>
        <source>A bimatrix game, %1×%2.</source>
        <translation>Биматричная игра %1×%2.</translation>
    </message>
    <message>
        <source>A ticked block does not read as a game: %1.</source>
        <translation>Отмеченный блок не читается как игра: %1.</translation>
    </message>
    <message>
        <source>Save the key</source>
        <translation>Сохранить ответы</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ответы</translation>
    </message>
</context>
<context>
    <name>maximin::SourceView</name>
    <message>
        <source>The place in the document</source>
        <translation>Место в документе</translation>
    </message>
</context>
</TS>
