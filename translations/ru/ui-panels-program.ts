<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin::ProgramForm</name>
    <message>
        <source>open the symmetric game</source>
        <translation>открытие симметричной игры</translation>
    </message>
    <message>
        <source>The symmetric game is in the matrix. In fictitious play, divide the frequencies of x by that of t to approach the optimum.</source>
        <translation>Симметричная игра перенесена в матрицу. В методе итераций разделите частоты x на частоту t: получится приближение к оптимальному плану.</translation>
    </message>
    <message>
        <source>Variables:</source>
        <translation>Переменных:</translation>
    </message>
    <message>
        <source>Constraints:</source>
        <translation>Ограничений:</translation>
    </message>
    <message>
        <source>Open the game in the matrix</source>
        <translation>Перенести игру в матрицу</translation>
    </message>
    <message>
        <source>Replace the open game with this program’s symmetric game. Undo brings it back.</source>
        <translation>Заменить открытую игру симметричной игрой этой задачи. Замену можно отменить.</translation>
    </message>
    <message>
        <source>Coefficients of the linear program</source>
        <translation>Коэффициенты задачи линейного программирования</translation>
    </message>
    <message>
        <source>One row for each constraint, then the objective. Ctrl+V pastes a block.</source>
        <translation>По строке на каждое ограничение, затем целевая функция. Ctrl+V вставляет блок чисел.</translation>
    </message>
</context>
</TS>
