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
<context>
    <name>Platform</name>
    <message>
        <source>SLEEP HERE, WAKE THERE</source>
        <translation>眠っている間に、あの街へ</translation>
    </message>
    <message>
        <source>EVERY EVENING AT NINE · PLATFORM 3</source>
        <translation>毎晩9時発 · 3番線</translation>
    </message>
</context>
</TS>
