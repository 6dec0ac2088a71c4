<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>MapSlot</name>
    <message>
        <source>The texture %1 is missing, or is not an image. It is left out.</source>
        <translation>Die Textur %1 fehlt oder ist kein Bild. Sie wird weggelassen.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::FillBinder</name>
    <message>
        <source>The shader uses %1, which is null. Give it a Texture.</source>
        <translation>Der Shader verwendet %1, dessen Wert null ist. Weisen Sie eine Texture zu.</translation>
    </message>
    <message>
        <source>Its Texture has no image. Set the source, sourceItem or textureData.</source>
        <translation>Die Texture hat kein Bild. Setzen Sie source, sourceItem oder textureData.</translation>
    </message>
    <message>
        <source>The texture %1 is missing, or is not an image.</source>
        <translation>Die Textur %1 fehlt oder ist kein Bild.</translation>
    </message>
    <message>
        <source>%1 The plain colour is drawn.</source>
        <translation>%1 Es wird nur die Farbe gezeichnet.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::FillProgram</name>
    <message>
        <source>The shader %1 must define vec4 fill(ShadowPoint p).</source>
        <translation>Der Shader %1 muss vec4 fill(ShadowPoint p) definieren.</translation>
    </message>
    <message>
        <source>A fill&apos;s shader can use %1 textures, and %2 is one more.</source>
        <translation>Der Shader einer Füllung kann %1 Texturen verwenden; %2 ist eine zu viel.</translation>
    </message>
    <message>
        <source>The shader uses %1, whose type cannot be a uniform. Declare it as real, int, bool, color, point, size, rect, vector2d, vector3d, vector4d, quaternion, matrix4x4 or Texture.</source>
        <translation>Der Shader verwendet %1, dessen Typ kein Uniform sein kann. Deklarieren Sie die Eigenschaft als real, int, bool, color, point, size, rect, vector2d, vector3d, vector4d, quaternion, matrix4x4 oder Texture.</translation>
    </message>
    <message>
        <source>A fill&apos;s shader can use %1 values (a matrix4x4 counts as 4), and %2 is beyond that.</source>
        <translation>Der Shader einer Füllung kann %1 Werte verwenden (eine matrix4x4 zählt als 4); %2 liegt darüber.</translation>
    </message>
    <message>
        <source>The shader does not compile: %1.</source>
        <translation>Der Shader lässt sich nicht kompilieren: %1.</translation>
    </message>
</context>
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
<context>
    <name>Shadows3D::ShaderSource</name>
    <message>
        <source>The shader %1 cannot be read. It must be a local file or a resource.</source>
        <translation>Der Shader %1 kann nicht gelesen werden. Er muss eine lokale Datei oder eine Ressource sein.</translation>
    </message>
</context>
</TS>
