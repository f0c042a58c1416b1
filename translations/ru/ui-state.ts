<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::IterationController</name>
    <message>
        <source>Playing…</source>
        <translation>Разыгрываются партии…</translation>
    </message>
</context>
<context>
    <name>maximin::SolutionController</name>
    <message>
        <source>Solving the game exactly…</source>
        <translation>Поиск точного решения…</translation>
    </message>
</context>
<context>
    <name>maximin::Workspace</name>
    <message>
        <source>The work could not be finished: %1</source>
        <translation>Не удалось закончить работу: %1</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Запись файла «%1»…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>Файл «%1» сохранён.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>“%1” is not saved. %2</source>
        <translation>Файл «%1» не сохранён. %2</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Отменено. Файлы не изменены.</translation>
    </message>
    <message>
        <source>drag a payoff</source>
        <translation>перетаскивание выигрыша</translation>
    </message>
    <message>
        <source>The test is over, so its entries stay as they are.</source>
        <translation>Контрольная окончена, и записи изменить нельзя.</translation>
    </message>
    <message>
        <source>This work is set by hand. Its games, what is asked, the conventions and the entries that were checked cannot be changed.</source>
        <translation>Эту работу задано решить вручную. Игры, требования, правила курса и уже проверенные записи изменить нельзя.</translation>
    </message>
</context>
</TS>
