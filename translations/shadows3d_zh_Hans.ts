<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Shadows3D::Report</name>
    <message>
        <source>%1 is not a number, so it is drawn as %2. Check its binding.</source>
        <translation>%1 不是数字，因此按 %2 绘制。请检查其绑定。</translation>
    </message>
    <message>
        <source>%1 is %2, so it is drawn as %3. Keep it between %4 and %5.</source>
        <translation>%1 为 %2，因此按 %3 绘制。请使其介于 %4 和 %5 之间。</translation>
    </message>
</context>
</TS>
