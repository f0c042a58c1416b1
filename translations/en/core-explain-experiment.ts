<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>The gain over %n round(s)</source>
        <translation>
            <numerusform>The gain over %n round</numerusform>
            <numerusform>The gain over %n rounds</numerusform>
        </translation>
    </message>
</context>
</TS>
