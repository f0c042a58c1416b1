<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>The table has %n more mistake(s).</source>
        <translation>
            <numerusform>The table has %n more mistake.</numerusform>
            <numerusform>The table has %n more mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s):</source>
        <translation>
            <numerusform>%n student:</numerusform>
            <numerusform>%n students:</numerusform>
        </translation>
    </message>
</context>
</TS>
