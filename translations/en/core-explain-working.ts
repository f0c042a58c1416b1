<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>Over the %n round(s) of the experiment, the mean gain of player $A$ is %1.</source>
        <translation>
            <numerusform>Over the %n round of the experiment, the mean gain of player $A$ is %1.</numerusform>
            <numerusform>Over the %n rounds of the experiment, the mean gain of player $A$ is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over the %n round(s) of experiment %2, the mean gain of player $A$ is %1.</source>
        <translation>
            <numerusform>Over the %n round of experiment %2, the mean gain of player $A$ is %1.</numerusform>
            <numerusform>Over the %n rounds of experiment %2, the mean gain of player $A$ is %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
