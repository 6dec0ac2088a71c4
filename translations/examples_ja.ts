<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Launcher</name>
    <message>
        <source>Shadows3D example: %1</source>
        <translation>Shadows3D のサンプル: %1</translation>
    </message>
</context>
</TS>
