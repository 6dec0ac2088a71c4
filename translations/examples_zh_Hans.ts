<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Launcher</name>
    <message>
        <source>Shadows3D example: %1</source>
        <translation>Shadows3D 示例：%1</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>SLEEP HERE, WAKE THERE</source>
        <translation>今夜入梦，明晨抵达</translation>
    </message>
    <message>
        <source>EVERY EVENING AT NINE · PLATFORM 3</source>
        <translation>每晚九点发车 · 3号站台</translation>
    </message>
</context>
</TS>
