<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>Make %n step(s) of the Brown–Robinson method, and write them as a table.</source>
        <translation>
            <numerusform>Make %n step of the Brown–Robinson method, and write it as a table.</numerusform>
            <numerusform>Make %n steps of the Brown–Robinson method, and write them as a table.</numerusform>
        </translation>
    </message>
</context>
</TS>
