<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Shadows3D::Report</name>
    <message>
        <source>%1 is not a number, so it is drawn as %2. Check its binding.</source>
        <translation>%1 ist keine Zahl und wird deshalb als %2 gezeichnet. Prüfen Sie die Bindung.</translation>
    </message>
    <message>
        <source>%1 is %2, so it is drawn as %3. Keep it between %4 and %5.</source>
        <translation>%1 ist %2 und wird deshalb als %3 gezeichnet. Wählen Sie einen Wert zwischen %4 und %5.</translation>
    </message>
</context>
</TS>
