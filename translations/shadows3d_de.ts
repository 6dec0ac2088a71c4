<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CastShadow3D</name>
    <message>
        <source>Its light is hidden or in another view, so there is no shadow. Choose a visible light of this ShadowView.</source>
        <translation>Das Licht ist ausgeblendet oder gehört zu einer anderen Ansicht, deshalb gibt es keinen Schatten. Wählen Sie ein sichtbares Licht dieser ShadowView.</translation>
    </message>
    <message>
        <source>The ShadowView has no visible light, so there is no shadow. Add one, or use a DropShadow3D.</source>
        <translation>Die ShadowView hat kein sichtbares Licht, deshalb gibt es keinen Schatten. Fügen Sie eines hinzu oder verwenden Sie einen DropShadow3D.</translation>
    </message>
    <message>
        <source>Its light is within the layer&apos;s bounds, so only part of the shadow is drawn. Move the light away from the layer.</source>
        <translation>Das Licht liegt innerhalb der Ebene, deshalb wird nur ein Teil des Schattens gezeichnet. Rücken Sie das Licht von der Ebene ab.</translation>
    </message>
</context>
<context>
    <name>GradientFill</name>
    <message>
        <source>The gradient has %1 stops, and only the first 16 are drawn.</source>
        <translation>Der Verlauf hat %1 Farbstopps; nur die ersten 16 werden gezeichnet.</translation>
    </message>
</context>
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
    <name>Shadows3D::Layer</name>
    <message>
        <source>It is not inside a ShadowView, so it draws as a plain Node, with no shadows. Replace the View3D around it with a ShadowView.</source>
        <translation>Die Ebene liegt in keiner ShadowView und wird deshalb als einfacher Node ohne Schatten gezeichnet. Ersetzen Sie die umgebende View3D durch eine ShadowView.</translation>
    </message>
    <message>
        <source>A layer draws its first %1 shadows only. Remove some.</source>
        <translation>Eine Ebene zeichnet nur ihre ersten %1 Schatten. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>It is used inside its own source, so it stays empty. Move the model that uses it out of that ShadowLayer.</source>
        <translation>Das Objekt wird innerhalb seiner eigenen Quelle verwendet und bleibt deshalb leer. Verschieben Sie das Modell, das es verwendet, aus diesem ShadowLayer heraus.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Pass</name>
    <message>
        <source>It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the ShadowLayer that casts.</source>
        <translation>Das Material liegt in keiner ShadowView mit genau einer Ebene und zeigt deshalb keinen Schatten. Setzen Sie source auf den ShadowLayer, der den Schatten wirft.</translation>
    </message>
    <message>
        <source>It is not inside a ShadowLayer, so nothing casts it. Move it into the ShadowLayer that holds the content.</source>
        <translation>Der Schatten liegt in keinem ShadowLayer, deshalb wirft ihn nichts. Verschieben Sie ihn in den ShadowLayer mit dem Inhalt.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Picker</name>
    <message>
        <source>A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true.</source>
        <translation>Ein Modell in einem ShadowLayer lässt sich nur auswählen, wenn es pickable ist. Setzen Sie pickable: true.</translation>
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
<context>
    <name>Shadows3D::Stage</name>
    <message>
        <source>Qt Quick&apos;s software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform.</source>
        <translation>Der Software-Renderer von Qt Quick zeichnet weder 3D noch Schatten. Verwenden Sie OpenGL, Vulkan, Metal oder Direct3D: Entfernen Sie QT_QUICK_BACKEND und verzichten Sie auf die Plattform offscreen.</translation>
    </message>
    <message>
        <source>Its layers draw as plain Nodes, with no shadows. Set renderMode to View3D.Offscreen.</source>
        <translation>Die Ebenen werden als einfache Nodes ohne Schatten gezeichnet. Setzen Sie renderMode auf View3D.Offscreen.</translation>
    </message>
    <message>
        <source>Only its first %1 layers have shadows; the others draw as plain Nodes. Put more content in fewer layers.</source>
        <translation>Nur die ersten %1 Ebenen haben Schatten; die übrigen werden als einfache Nodes gezeichnet. Fassen Sie den Inhalt in weniger Ebenen zusammen.</translation>
    </message>
    <message>
        <source>Layers nested more than %1 deep draw as plain Nodes, with no shadows. Nest them less.</source>
        <translation>Ebenen, die tiefer als %1 Stufen verschachtelt sind, werden als einfache Nodes ohne Schatten gezeichnet. Verschachteln Sie sie weniger tief.</translation>
    </message>
    <message>
        <source>It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an OrthographicCamera, outside its layers.</source>
        <translation>Die Ansicht hat keine sichtbare Kamera, deshalb wird nichts gezeichnet. Fügen Sie außerhalb der Ebenen eine PerspectiveCamera oder OrthographicCamera hinzu.</translation>
    </message>
</context>
<context>
    <name>VolumeFill</name>
    <message>
        <source>The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.</source>
        <translation>Die Textur misst %1 x %2 Pixel und ist damit kein Streifen quadratischer Schichten. Eine Seite muss ein Vielfaches der anderen sein. Es wird nur die Farbe gezeichnet.</translation>
    </message>
</context>
</TS>
