<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>maximin</name>
    <message>
        <source>Usage: maximin [FILE] [--lang ru|en]
Opens the window, with the game from FILE if one is given.</source>
        <translation>Использование: maximin [ФАЙЛ] [--lang ru|en]
Открывает окно; если указан ФАЙЛ, то с игрой из него.</translation>
    </message>
</context>
</TS>
