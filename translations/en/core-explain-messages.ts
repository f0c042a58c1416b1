<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>There must be %n number(s), one for each strategy.</source>
        <translation>
            <numerusform>There must be %n number, one for each strategy.</numerusform>
            <numerusform>There must be %n numbers, one for each strategy.</numerusform>
        </translation>
    </message>
</context>
</TS>
