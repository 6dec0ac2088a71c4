<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Shadows3D::Report</name>
    <message>
        <source>%1 is not a number, so it is drawn as %2. Check its binding.</source>
        <translation>%1 が数値ではないため、%2 として描画します。バインディングを確認してください。</translation>
    </message>
    <message>
        <source>%1 is %2, so it is drawn as %3. Keep it between %4 and %5.</source>
        <translation>%1 が %2 のため、%3 として描画します。%4 から %5 の範囲にしてください。</translation>
    </message>
</context>
</TS>
