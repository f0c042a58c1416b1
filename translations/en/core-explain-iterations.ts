<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>After %n step(s) the frequencies are %1 and %2.</source>
        <translation>
            <numerusform>After %n step the frequencies are %1 and %2.</numerusform>
            <numerusform>After %n steps the frequencies are %1 and %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We play %n step(s).</source>
        <translation>
            <numerusform>We play %n step.</numerusform>
            <numerusform>We play %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) the Brown–Robinson method gives the estimate %1.</source>
        <translation>
            <numerusform>In %n step the Brown–Robinson method gives the estimate %1.</numerusform>
            <numerusform>In %n steps the Brown–Robinson method gives the estimate %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
