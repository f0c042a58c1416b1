<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maximin</name>
    <message numerus="yes">
        <source>%1: %n saddle point(s)</source>
        <translation>
            <numerusform>%1: %n saddle point</numerusform>
            <numerusform>%1: %n saddle points</numerusform>
        </translation>
    </message>
</context>
</TS>
