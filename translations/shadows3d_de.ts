<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BackdropBlur3DSpecifics</name>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
</context>
<context>
    <name>BackdropBlurSpecifics</name>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>What lies behind. By default, the items that are drawn before it.</source>
        <translation>Was dahinter liegt. Standardmäßig die Elemente, die davor gezeichnet werden.</translation>
    </message>
</context>
<context>
    <name>BlendRow</name>
    <message>
        <source>Blend mode</source>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Screen and Add make a glow.</source>
        <translation>Screen und Add erzeugen ein Leuchten.</translation>
    </message>
</context>
<context>
    <name>BoxShadowSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a box-shadow. It takes the place of the other values in this section.</source>
        <translation>Fügen Sie einen box-shadow ein. Er ersetzt die anderen Werte in diesem Abschnitt.</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>Die Farbe des Schattens. Ihr Alphawert ist die Stärke.</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Draws it inside the box.</source>
        <translation>Zeichnet ihn innerhalb des Rechtecks.</translation>
    </message>
</context>
<context>
    <name>BoxShapes</name>
    <message>
        <source>A text-shadow follows the letters and not the box, so it is left out. Give the Text an ItemShadow.</source>
        <translation>Ein text-shadow folgt den Buchstaben und nicht der Box, daher wird er weggelassen. Geben Sie dem Text einen ItemShadow.</translation>
    </message>
</context>
<context>
    <name>CastShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How fast the edge softens with distance. It stays sharp at contact.</source>
        <translation>Wie schnell die Kante mit dem Abstand weich wird. Bei Berührung bleibt sie scharf.</translation>
    </message>
    <message>
        <source>The light that throws it. With none, the light that it is under, or the view&apos;s first visible one.</source>
        <translation>Das Licht, das ihn wirft. Ohne Angabe das Licht, unter dem er liegt, sonst das erste sichtbare der Ansicht.</translation>
    </message>
    <message>
        <source>Form shade</source>
        <translation>Eigenschatten</translation>
    </message>
    <message>
        <source>In the scene: how much of it also covers the sides that are turned away from the light.</source>
        <translation>In der Szene: wie stark er auch die vom Licht abgewandten Seiten bedeckt.</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>The nodes that catch it. With none, every model does.</source>
        <translation>Die Knoten, die ihn empfangen. Ohne Angabe jedes Modell.</translation>
    </message>
    <message>
        <source>Overpaint</source>
        <translation>Übermalen</translation>
    </message>
    <message>
        <source>In the scene: paints the colour and the fill over the finished picture, whatever the lights.</source>
        <translation>In der Szene: malt Farbe und Füllung über das fertige Bild, unabhängig von den Lichtern.</translation>
    </message>
</context>
<context>
    <name>CastersRow</name>
    <message>
        <source>Casters</source>
        <translation>Schattenwerfer</translation>
    </message>
    <message>
        <source>In the scene: the nodes that cast it. With none, all under its parent does.</source>
        <translation>In der Szene: die Knoten, die ihn werfen. Ohne Angabe alles unter seinem Elternknoten.</translation>
    </message>
</context>
<context>
    <name>Casting3DSpecifics</name>
    <message>
        <source>Casting</source>
        <translation>Schattenwurf</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Whether its parent, and all under that, casts shadows and is inked. The nearest one above a node wins.</source>
        <translation>Ob sein Elternknoten und alles darunter Schatten wirft und umrandet wird. Es gilt das nächste über einem Knoten.</translation>
    </message>
</context>
<context>
    <name>ClipRow</name>
    <message>
        <source>Clip to scene</source>
        <translation>Auf Szene begrenzen</translation>
    </message>
    <message>
        <source>Falls only on what the scene drew, never on the sky.</source>
        <translation>Fällt nur auf das, was die Szene zeichnet, nie auf den Himmel.</translation>
    </message>
</context>
<context>
    <name>ContactShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The height in scene units at which it is gone. 0 takes the layer&apos;s height.</source>
        <translation>Die Höhe in Szeneneinheiten, bei der er verschwunden ist. 0 nimmt die Höhe der Ebene.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>How fast the edge softens with distance. It stays sharp at contact.</source>
        <translation>Wie schnell die Kante mit dem Abstand weich wird. Bei Berührung bleibt sie scharf.</translation>
    </message>
</context>
<context>
    <name>CornersSection</name>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>By default, the parent&apos;s.</source>
        <translation>Standardmäßig der des übergeordneten Elements.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
</context>
<context>
    <name>CssBackdropReader</name>
    <message>
        <source>Paste a backdrop-filter with blur() or saturate(), and no negative value.</source>
        <translation>Fügen Sie einen backdrop-filter mit blur() oder saturate() und ohne negativen Wert ein.</translation>
    </message>
</context>
<context>
    <name>CssMath</name>
    <message>
        <source>Calculate with px, pt, em or rem, and put spaces round + and -.</source>
        <translation>Rechnen Sie mit px, pt, em oder rem, und setzen Sie Leerzeichen um + und -.</translation>
    </message>
    <message>
        <source>Write a length as a number of px, em or rem.</source>
        <translation>Schreiben Sie eine Länge als Zahl in px, em oder rem.</translation>
    </message>
</context>
<context>
    <name>CssRule</name>
    <message>
        <source>css has several rules or tokens, so nothing is drawn. Paste only one.</source>
        <translation>css enthält mehrere Regeln oder Tokens, daher wird nichts gezeichnet. Fügen Sie nur eines ein.</translation>
    </message>
    <message>
        <source>css is a design token in JSON, so nothing is drawn. Export the token as CSS.</source>
        <translation>css ist ein Design-Token in JSON, daher wird nichts gezeichnet. Exportieren Sie das Token als CSS.</translation>
    </message>
</context>
<context>
    <name>CssShadow3D</name>
    <message>
        <source>Its inset shadows need a ShadowLayer to be drawn over, so they are left out. Move it into the ShadowLayer that holds the content.</source>
        <translation>Die inset-Schatten brauchen einen ShadowLayer, über den sie gezeichnet werden, und entfallen daher. Verschieben Sie den Schatten in den ShadowLayer mit dem Inhalt.</translation>
    </message>
</context>
<context>
    <name>CssShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.</source>
        <translation>Fügen Sie einen box-shadow, einen text-shadow oder einen filter aus drop-shadow()-Funktionen ein.</translation>
    </message>
</context>
<context>
    <name>CssShadowReader</name>
    <message>
        <source>Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.</source>
        <translation>Fügen Sie einen box-shadow, einen text-shadow oder einen filter aus drop-shadow()-Funktionen ein.</translation>
    </message>
    <message>
        <source>css has %1 shadows, so nothing is drawn. Keep it to %2.</source>
        <translation>css hat %1 Schatten, daher wird nichts gezeichnet. Erlaubt sind %2.</translation>
    </message>
    <message>
        <source>A box-shadow is two to four lengths, and may have a colour and inset.</source>
        <translation>Ein box-shadow besteht aus zwei bis vier Längen und kann eine Farbe und inset haben.</translation>
    </message>
    <message>
        <source>A text-shadow or a drop-shadow() is two or three lengths, and may have a colour.</source>
        <translation>Ein text-shadow oder drop-shadow() besteht aus zwei oder drei Längen und kann eine Farbe haben.</translation>
    </message>
    <message>
        <source>The third length is the blur, which cannot be negative.</source>
        <translation>Die dritte Länge ist die Unschärfe, die nicht negativ sein kann.</translation>
    </message>
    <message>
        <source>Write a colour as a name, in hex, or with rgb(), hsl() or oklch().</source>
        <translation>Schreiben Sie eine Farbe als Namen, hexadezimal oder mit rgb(), hsl() oder oklch().</translation>
    </message>
</context>
<context>
    <name>CssSyntax</name>
    <message>
        <source>css cannot be read at &quot;%2&quot;, so nothing is drawn. %1</source>
        <translation>css ist bei „%2“ nicht lesbar, daher wird nichts gezeichnet. %1</translation>
    </message>
    <message>
        <source>Close its bracket.</source>
        <translation>Schließen Sie die Klammer.</translation>
    </message>
    <message>
        <source>Nest brackets and variables at most %1 deep.</source>
        <translation>Verschachteln Sie Klammern und Variablen höchstens %1 Ebenen tief.</translation>
    </message>
</context>
<context>
    <name>CssVariables</name>
    <message>
        <source>Paste the variable&apos;s value, or give var() a fallback.</source>
        <translation>Fügen Sie den Wert der Variablen ein, oder geben Sie var() einen Ersatzwert.</translation>
    </message>
</context>
<context>
    <name>DropShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Show behind</source>
        <translation>Dahinter zeigen</translation>
    </message>
    <message>
        <source>Off leaves no shadow under translucent content.</source>
        <translation>Ausgeschaltet bleibt unter durchscheinendem Inhalt kein Schatten.</translation>
    </message>
</context>
<context>
    <name>DropShadowMaterialSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The layer that casts. With none, the view&apos;s only layer.</source>
        <translation>Die Ebene, die den Schatten wirft. Ohne Angabe die einzige Ebene der Ansicht.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
</context>
<context>
    <name>ElevationShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The Material 3 level. 0 has no shadow.</source>
        <translation>Die Stufe nach Material 3. 0 hat keinen Schatten.</translation>
    </message>
</context>
<context>
    <name>GlassRows</name>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>As in Figma. Double the length in CSS&apos;s blur().</source>
        <translation>Wie in Figma. Verdoppeln Sie die Länge aus blur() in CSS.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>0 is gray, and 1 leaves the colors as they are.</source>
        <translation>0 ist grau, und 1 lässt die Farben unverändert.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Painted over what is blurred.</source>
        <translation>Wird über das Weichgezeichnete gemalt.</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a backdrop-filter. It takes the place of the blur and the saturation.</source>
        <translation>Fügen Sie einen backdrop-filter ein. Er ersetzt Unschärfe und Sättigung.</translation>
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
    <name>GradientFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Position 0 is the deepest shadow and 1 its rim. With none, three bands.</source>
        <translation>Position 0 ist der tiefste Schatten, 1 sein Rand. Ohne Angabe drei Stufen.</translation>
    </message>
</context>
<context>
    <name>HalftoneFillSpecifics</name>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>HatchFillSpecifics</name>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>Gekreuzt</translation>
    </message>
    <message>
        <source>Adds a second set of lines, at a right angle.</source>
        <translation>Fügt eine zweite Linienschar im rechten Winkel hinzu.</translation>
    </message>
</context>
<context>
    <name>InkRows</name>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Clockwise from the right.</source>
        <translation>Im Uhrzeigersinn, von rechts aus.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Flächendeckung</translation>
    </message>
    <message>
        <source>The inked share in full shadow.</source>
        <translation>Der bedruckte Anteil im vollen Schatten.</translation>
    </message>
</context>
<context>
    <name>InnerShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
</context>
<context>
    <name>ItemShadow</name>
    <message>
        <source>An ItemShadow lies under its item, so its inset shadows are left out. Use a BoxShadow for those.</source>
        <translation>Ein ItemShadow liegt unter seinem Element, daher werden seine inset-Schatten weggelassen. Verwenden Sie dafür einen BoxShadow.</translation>
    </message>
</context>
<context>
    <name>ItemShadowSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The item whose shape casts the shadow. By default, the parent.</source>
        <translation>Das Element, dessen Form den Schatten wirft. Standardmäßig das übergeordnete.</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a text-shadow or a drop-shadow(). It takes the place of the values below.</source>
        <translation>Fügen Sie einen text-shadow oder drop-shadow() ein. Er ersetzt die Werte darunter.</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>Die Farbe des Schattens. Ihr Alphawert ist die Stärke.</translation>
    </message>
</context>
<context>
    <name>LongShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Clockwise from the right.</source>
        <translation>Im Uhrzeigersinn, von rechts aus.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How far the silhouette is swept.</source>
        <translation>Wie weit die Silhouette gezogen wird.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>How much is gone at the far end.</source>
        <translation>Wie viel am fernen Ende verschwunden ist.</translation>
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
    <name>Outline3DSpecifics</name>
    <message>
        <source>Ink</source>
        <translation>Druckfarbe</translation>
    </message>
    <message>
        <source>Hidden color</source>
        <translation>Verdeckte Farbe</translation>
    </message>
    <message>
        <source>The lines where something else hides them.</source>
        <translation>Die Linien dort, wo etwas anderes sie verdeckt.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How wide the lines are.</source>
        <translation>Wie breit die Linien sind.</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>Knickwinkel</translation>
    </message>
    <message>
        <source>Faces that meet at more than this get a line.</source>
        <translation>Flächen, die stärker abknicken, bekommen eine Linie.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Multiplies the ink by the color of what it outlines.</source>
        <translation>Multipliziert die Linienfarbe mit der Farbe des Umrandeten.</translation>
    </message>
    <message>
        <source>Silhouette only</source>
        <translation>Nur Silhouette</translation>
    </message>
    <message>
        <source>Draws only around the casters as a whole.</source>
        <translation>Zeichnet nur um alle Schattenwerfer als Ganzes.</translation>
    </message>
</context>
<context>
    <name>PaintRows</name>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>Die Farbe des Schattens. Ihr Alphawert ist die Stärke.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>A pattern painted over the color.</source>
        <translation>Ein Muster, das über die Farbe gemalt wird.</translation>
    </message>
</context>
<context>
    <name>PatternSection</name>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Druckfarbe</translation>
    </message>
    <message>
        <source>The pattern&apos;s color. It tints a texture.</source>
        <translation>Die Farbe des Musters. Sie tönt eine Textur.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>What the pattern is fixed to.</source>
        <translation>Woran das Muster befestigt ist.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>One tile or cell, in pixels on screen and otherwise in scene units.</source>
        <translation>Eine Kachel oder Zelle, auf dem Bildschirm in Pixeln, sonst in Szeneneinheiten.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Moves the pattern.</source>
        <translation>Verschiebt das Muster.</translation>
    </message>
</context>
<context>
    <name>S3dCasterWatch</name>
    <message>
        <source>The preview cannot draw the shadow of an item whose layer is enabled.</source>
        <translation>Die Vorschau kann den Schatten eines Elements mit aktiviertem layer nicht zeichnen.</translation>
    </message>
</context>
<context>
    <name>S3dCss</name>
    <message>
        <source>css has %1 characters, so nothing is drawn. Keep it to %2.</source>
        <translation>css hat %1 Zeichen, daher wird nichts gezeichnet. Erlaubt sind %2.</translation>
    </message>
</context>
<context>
    <name>S3dFillBinder</name>
    <message>
        <source>The preview cannot compile a fill&apos;s own shader, so it draws the plain colour. The app draws the fill.</source>
        <translation>Die Vorschau kann den eigenen Shader einer Füllung nicht kompilieren und zeichnet daher die reine Farbe. Die App zeichnet die Füllung.</translation>
    </message>
</context>
<context>
    <name>ScreenAnchor3DSpecifics</name>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The 2D item at whose middle it stands. By default, the view.</source>
        <translation>Das 2D-Element, in dessen Mitte er steht. Standardmäßig die Ansicht.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>From the camera, in scene units. Its size on screen stays the same.</source>
        <translation>Von der Kamera, in Szeneneinheiten. Die Größe auf dem Bildschirm bleibt gleich.</translation>
    </message>
</context>
<context>
    <name>ShaderFileSection</name>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>GLSL that defines vec4 fill(ShadowPoint p). It is drawn in the app only.</source>
        <translation>GLSL, das vec4 fill(ShadowPoint p) definiert. Es wird nur in der App gezeichnet.</translation>
    </message>
</context>
<context>
    <name>ShadowCatcherMaterialSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
</context>
<context>
    <name>ShadowLayerSpecifics</name>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Off makes it a plain node, with no shadows and no cost.</source>
        <translation>Ausgeschaltet ist sie ein einfacher Knoten, ohne Schatten und ohne Kosten.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Higher layers are on top. Equal ones stack from far to near.</source>
        <translation>Höhere Ebenen liegen oben. Gleiche stapeln sich von fern nach nah.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Off draws the shadows alone.</source>
        <translation>Ausgeschaltet werden nur die Schatten gezeichnet.</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Tiefentest</translation>
    </message>
    <message>
        <source>Lets nearer background geometry hide the layer and its shadows.</source>
        <translation>Lässt nähere Hintergrundgeometrie die Ebene und ihre Schatten verdecken.</translation>
    </message>
    <message>
        <source>Solid alpha</source>
        <translation>Deckendes Alpha</translation>
    </message>
    <message>
        <source>Content of this alpha or more casts a whole shadow.</source>
        <translation>Inhalt mit mindestens diesem Alpha wirft einen vollen Schatten.</translation>
    </message>
</context>
<context>
    <name>ShadowMaskSpecifics</name>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The layer whose coverage is the texture.</source>
        <translation>Die Ebene, deren Abdeckung die Textur ist.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>How far the texture reaches past the view on every side.</source>
        <translation>Wie weit die Textur auf jeder Seite über die Ansicht hinausreicht.</translation>
    </message>
</context>
<context>
    <name>ShadowViewSpecifics</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>The camera of the background and of every layer.</source>
        <translation>Die Kamera des Hintergrunds und aller Ebenen.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>The sky, antialiasing and tone mapping.</source>
        <translation>Himmel, Kantenglättung und Tonemapping.</translation>
    </message>
    <message>
        <source>Import scene</source>
        <translation>Szene importieren</translation>
    </message>
    <message>
        <source>A node from elsewhere to draw as well.</source>
        <translation>Ein Knoten von anderer Stelle, der mitgezeichnet wird.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::BackdropWatch</name>
    <message>
        <source>Its Popup is a window of its own, and cannot see what is behind it. Set the Popup&apos;s popupType to Popup.Item.</source>
        <translation>Sein Popup ist ein eigenes Fenster und sieht nicht, was dahinter liegt. Setzen Sie popupType des Popups auf Popup.Item.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::CastShadowPass</name>
    <message>
        <source>Its light is within the layer&apos;s bounds, so only part of the shadow is drawn. Move the light away from the layer.</source>
        <translation>Das Licht liegt innerhalb der Ebene, deshalb wird nur ein Teil des Schattens gezeichnet. Rücken Sie das Licht von der Ebene ab.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Device</name>
    <message>
        <source>This GPU cannot draw into textures of floats, so ContactShadow3D and Outline3D are left out, and CastShadow3D is drawn only in the scene, hard and from opaque models. It needs EXT_color_buffer_half_float or OpenGL ES 3.2.</source>
        <translation>Diese GPU kann nicht in Gleitkomma-Texturen zeichnen. Daher entfallen ContactShadow3D und Outline3D, und CastShadow3D wird nur in der Szene, hart und von deckenden Modellen gezeichnet. Nötig ist EXT_color_buffer_half_float oder OpenGL ES 3.2.</translation>
    </message>
    <message>
        <source>OpenGL 2 and ES 2 draw no fills and no shadows but BoxShadow, so layers draw as plain Nodes. Before Qt 6.8 they draw no toon shading either. Ask for version 3.0 or later.</source>
        <translation>OpenGL 2 und ES 2 zeichnen keine Füllungen und außer BoxShadow keine Schatten, daher werden Ebenen als einfache Nodes gezeichnet. Vor Qt 6.8 zeichnen sie auch kein Toon-Shading. Fordern Sie Version 3.0 oder neuer an.</translation>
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
    <name>Shadows3D::ItemWatch</name>
    <message>
        <source>Its source is not another item of the same window or 3D panel, so nothing is drawn. Move it next to its source.</source>
        <translation>source ist kein anderes Element desselben Fensters oder 3D-Panels, daher wird nichts gezeichnet. Verschieben Sie es neben seine Quelle.</translation>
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
</context>
<context>
    <name>Shadows3D::LayerStack</name>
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
</context>
<context>
    <name>Shadows3D::MaskEffect</name>
    <message>
        <source>It is used inside its own source, so it stays empty. Move the model that uses it out of that ShadowLayer.</source>
        <translation>Das Objekt wird innerhalb seiner eigenen Quelle verwendet und bleibt deshalb leer. Verschieben Sie das Modell, das es verwendet, aus diesem ShadowLayer heraus.</translation>
    </message>
    <message>
        <source>It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the ShadowLayer that casts.</source>
        <translation>Das Material liegt in keiner ShadowView mit genau einer Ebene und zeigt deshalb keinen Schatten. Setzen Sie source auf den ShadowLayer, der den Schatten wirft.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Picker</name>
    <message>
        <source>A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true.</source>
        <translation>Ein Modell in einem ShadowLayer lässt sich nur auswählen, wenn es pickable ist. Setzen Sie pickable: true.</translation>
    </message>
    <message>
        <source>%1 finds nothing, since View3D has it only from Qt 6.11.</source>
        <translation>%1 findet nichts, da View3D diese Funktion erst ab Qt 6.11 hat.</translation>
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
    <name>Shadows3D::Restyler</name>
    <message>
        <source>Its models have only CustomMaterials, which stay as they are. Give them a PrincipledMaterial or a ToonMaterial, or remove the style.</source>
        <translation>Seine Modelle haben nur CustomMaterials, die bleiben, wie sie sind. Geben Sie ihnen ein PrincipledMaterial oder ein ToonMaterial, oder entfernen Sie den Stil.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::SceneLights</name>
    <message>
        <source>Its light is hidden or in another view, so there is no shadow. Choose a visible light of this view.</source>
        <translation>Das Licht ist ausgeblendet oder gehört zu einer anderen Ansicht, deshalb gibt es keinen Schatten. Wählen Sie ein sichtbares Licht dieser Ansicht.</translation>
    </message>
    <message>
        <source>The view has no visible light, so there is no shadow. Add one, or use a DropShadow3D.</source>
        <translation>Die Ansicht hat kein sichtbares Licht, deshalb gibt es keinen Schatten. Fügen Sie eines hinzu oder verwenden Sie einen DropShadow3D.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::SceneShadowList</name>
    <message>
        <source>It has more than %1 shadows in its scene, so the rest are left out. Give a group of models one shadow.</source>
        <translation>Die Szene hat mehr als %1 Schatten; die übrigen entfallen. Geben Sie einer Gruppe von Modellen einen gemeinsamen Schatten.</translation>
    </message>
    <message>
        <source>More than %1 shadows in its scene need hidden views of their own, so the rest are left out. Give a group of models one shadow.</source>
        <translation>Mehr als %1 Schatten der Szene brauchen eigene verborgene Ansichten; die übrigen entfallen. Geben Sie einer Gruppe von Modellen einen gemeinsamen Schatten.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ScreenAnchor</name>
    <message>
        <source>It holds the view&apos;s camera, and so cannot follow it. Move the camera out of it.</source>
        <translation>Er enthält die Kamera der Ansicht und kann ihr daher nicht folgen. Verschieben Sie die Kamera hinaus.</translation>
    </message>
    <message>
        <source>Its target is in another window, so it stays where it is. Choose an item of its view&apos;s window.</source>
        <translation>target liegt in einem anderen Fenster, daher bleibt er, wo er ist. Wählen Sie ein Element im Fenster seiner Ansicht.</translation>
    </message>
    <message>
        <source>distance is %1, so it is drawn as %2. Keep it between the camera&apos;s clipNear and clipFar.</source>
        <translation>distance ist %1 und wird daher als %2 gezeichnet. Halten Sie den Wert zwischen clipNear und clipFar der Kamera.</translation>
    </message>
    <message>
        <source>It sets its own position, rotation and scale, so yours are ignored. Set them on a Node inside it.</source>
        <translation>Er setzt Position, Drehung und Skalierung selbst, daher werden Ihre ignoriert. Setzen Sie sie an einem Node darin.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShaderSource</name>
    <message>
        <source>The shader %1 cannot be read. It must be a local file or a resource.</source>
        <translation>Der Shader %1 kann nicht gelesen werden. Er muss eine lokale Datei oder eine Ressource sein.</translation>
    </message>
    <message>
        <source>see that each function has a body, and that none calls itself</source>
        <translation>prüfen Sie, dass jede Funktion einen Rumpf hat und keine sich selbst aufruft</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShadowEffect</name>
    <message>
        <source>It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content.</source>
        <translation>Der Schatten braucht einen ShadowLayer, über den er gezeichnet wird. Verschieben Sie ihn in den ShadowLayer mit dem Inhalt.</translation>
    </message>
    <message>
        <source>It is in a ShadowLayer, whose whole content casts it, so casters is ignored. Clear casters, or move the shadow out of the layer.</source>
        <translation>Der Schatten liegt in einem ShadowLayer, dessen ganzer Inhalt ihn wirft, deshalb wird casters ignoriert. Leeren Sie casters oder verschieben Sie ihn aus dem ShadowLayer.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ViewState</name>
    <message>
        <source>It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an OrthographicCamera.</source>
        <translation>Die Ansicht hat keine sichtbare Kamera, deshalb wird nichts gezeichnet. Fügen Sie eine PerspectiveCamera oder OrthographicCamera hinzu.</translation>
    </message>
    <message>
        <source>A node in its %1 is in a ShadowLayer or in another view, so it is left out. List only nodes of this view&apos;s scene.</source>
        <translation>Ein Knoten in %1 liegt in einem ShadowLayer oder in einer anderen Ansicht und wird deshalb ausgelassen. Geben Sie nur Knoten aus der Szene dieser Ansicht an.</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Views</name>
    <message>
        <source>Qt Quick&apos;s software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform.</source>
        <translation>Der Software-Renderer von Qt Quick zeichnet weder 3D noch Schatten. Verwenden Sie OpenGL, Vulkan, Metal oder Direct3D: Entfernen Sie QT_QUICK_BACKEND und verzichten Sie auf die Plattform offscreen.</translation>
    </message>
    <message>
        <source>An XrView shows no shadows of Shadows3D, and draws each ShadowLayer as a plain Node. Use a light&apos;s castsShadow there.</source>
        <translation>Ein XrView zeigt keine Schatten von Shadows3D und zeichnet jeden ShadowLayer als einfachen Node. Verwenden Sie dort castsShadow eines Lichts.</translation>
    </message>
</context>
<context>
    <name>SofteningRows</name>
    <message>
        <source>Offset X</source>
        <translation>Versatz X</translation>
    </message>
    <message>
        <source>Moves the shadow to the right.</source>
        <translation>Verschiebt den Schatten nach rechts.</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Versatz Y</translation>
    </message>
    <message>
        <source>Moves the shadow down.</source>
        <translation>Verschiebt den Schatten nach unten.</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>As in CSS and Figma. 0 gives a hard edge.</source>
        <translation>Wie in CSS und Figma. 0 ergibt eine harte Kante.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>Grows the shadow, or shrinks it if negative.</source>
        <translation>Vergrößert den Schatten oder verkleinert ihn, wenn negativ.</translation>
    </message>
</context>
<context>
    <name>TextureFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>One tile. With none, small crosses.</source>
        <translation>Eine Kachel. Ohne Angabe kleine Kreuze.</translation>
    </message>
</context>
<context>
    <name>ToonMaterialSpecifics</name>
    <message>
        <source>Lit side</source>
        <translation>Beleuchtete Seite</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The color in full light.</source>
        <translation>Die Farbe bei vollem Licht.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Multiplies the color.</source>
        <translation>Wird mit der Farbe multipliziert.</translation>
    </message>
    <message>
        <source>Vertex colors</source>
        <translation>Vertexfarben</translation>
    </message>
    <message>
        <source>Multiplies the color by the mesh&apos;s own.</source>
        <translation>Multipliziert die Farbe mit der des Netzes.</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schattenseite</translation>
    </message>
    <message>
        <source>The shade. Its alpha mixes it with the lit color.</source>
        <translation>Die Schattenfarbe. Ihr Alphawert mischt sie mit der beleuchteten Farbe.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>A pattern painted over the color.</source>
        <translation>Ein Muster, das über die Farbe gemalt wird.</translation>
    </message>
    <message>
        <source>Cast shadow</source>
        <translation>Schlagschatten</translation>
    </message>
    <message>
        <source>The shade where a light is blocked.</source>
        <translation>Die Schattenfarbe, wo ein Licht verdeckt ist.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Where the shade ends. Higher gives more shade.</source>
        <translation>Wo der Schatten endet. Höhere Werte ergeben mehr Schatten.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Weiche Kante</translation>
    </message>
    <message>
        <source>The width of the edge. 0 is hard.</source>
        <translation>Die Breite der Kante. 0 ist hart.</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>Kernschatten</translation>
    </message>
    <message>
        <source>Darkens the band between light and shade.</source>
        <translation>Dunkelt den Streifen zwischen Licht und Schatten ab.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normalen-Map</translation>
    </message>
    <message>
        <source>Adds fine relief.</source>
        <translation>Fügt feines Relief hinzu.</translation>
    </message>
    <message>
        <source>Normal strength</source>
        <translation>Normalenstärke</translation>
    </message>
    <message>
        <source>How much of the relief shows.</source>
        <translation>Wie stark das Relief zu sehen ist.</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emission</translation>
    </message>
    <message>
        <source>The red, green and blue light that it gives off.</source>
        <translation>Das rote, grüne und blaue Licht, das es abgibt.</translation>
    </message>
    <message>
        <source>Emission map</source>
        <translation>Emissions-Map</translation>
    </message>
    <message>
        <source>Multiplies the emission.</source>
        <translation>Wird mit der Emission multipliziert.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>From 0 (clear) to 1 (solid).</source>
        <translation>Von 0 (durchsichtig) bis 1 (deckend).</translation>
    </message>
    <message>
        <source>Alpha mode</source>
        <translation>Alphamodus</translation>
    </message>
    <message>
        <source>How the color&apos;s alpha is used.</source>
        <translation>Wie der Alphawert der Farbe verwendet wird.</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation>Alphagrenze</translation>
    </message>
    <message>
        <source>With Mask, less alpha than this is a hole.</source>
        <translation>Bei Mask ist ein geringerer Alphawert ein Loch.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Multiply keeps a texture readable in the shade.</source>
        <translation>Mit Multiply bleibt eine Textur auf der Schattenseite erkennbar.</translation>
    </message>
    <message>
        <source>Threshold map</source>
        <translation>Schwellentextur</translation>
    </message>
    <message>
        <source>Black stays in shade, and white stays lit.</source>
        <translation>Schwarz bleibt im Schatten, Weiß bleibt im Licht.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>The steps from shade to light.</source>
        <translation>Die Stufen vom Schatten zum Licht.</translation>
    </message>
    <message>
        <source>Rim and highlight</source>
        <translation>Lichtsaum und Glanzlicht</translation>
    </message>
    <message>
        <source>Rim color</source>
        <translation>Saumfarbe</translation>
    </message>
    <message>
        <source>Painted along the outline, on the lit side.</source>
        <translation>Wird auf der Lichtseite am Umriss entlang gemalt.</translation>
    </message>
    <message>
        <source>Rim width</source>
        <translation>Saumbreite</translation>
    </message>
    <message>
        <source>How far in the rim reaches.</source>
        <translation>Wie weit der Saum nach innen reicht.</translation>
    </message>
    <message>
        <source>Highlight color</source>
        <translation>Glanzfarbe</translation>
    </message>
    <message>
        <source>Painted where a light is mirrored.</source>
        <translation>Wird gemalt, wo sich ein Licht spiegelt.</translation>
    </message>
    <message>
        <source>Highlight size</source>
        <translation>Glanzgröße</translation>
    </message>
    <message>
        <source>How large that spot is.</source>
        <translation>Wie groß dieser Fleck ist.</translation>
    </message>
    <message>
        <source>The shade&apos;s own picture, in place of the lit color.</source>
        <translation>Das eigene Bild der Schattenseite, anstelle der Lichtfarbe.</translation>
    </message>
    <message>
        <source>Self shadow</source>
        <translation>Selbstschattierung</translation>
    </message>
    <message>
        <source>Lets the model cast a shadow on itself. Only the app shows it switched off.</source>
        <translation>Lässt das Modell Schatten auf sich selbst werfen. Nur die App zeigt es ausgeschaltet.</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>Konturbreite</translation>
    </message>
    <message>
        <source>Black has no ink, and white has the full width.</source>
        <translation>Schwarz hat keine Linie, Weiß die volle Breite.</translation>
    </message>
</context>
<context>
    <name>ToonStyleSpecifics</name>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Off gives every model its own materials back.</source>
        <translation>Aus gibt jedem Modell seine eigenen Materialien zurück.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>The Toon Material that gives the shade, the rim and the highlight.</source>
        <translation>Das Toon Material, das Schattenseite, Lichtsaum und Glanzlicht vorgibt.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The nodes to restyle. With none, all under its parent is.</source>
        <translation>Die Knoten, die den Stil bekommen. Ohne Angabe alles unter dem Elternknoten.</translation>
    </message>
</context>
<context>
    <name>TransformSection</name>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>In scene units, relative to the parent.</source>
        <translation>In Szeneneinheiten, relativ zum übergeordneten Knoten.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>In degrees about each axis.</source>
        <translation>In Grad um jede Achse.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>A factor along each axis.</source>
        <translation>Ein Faktor entlang jeder Achse.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>The point that it turns and scales about.</source>
        <translation>Der Punkt, um den gedreht und skaliert wird.</translation>
    </message>
</context>
<context>
    <name>TransitionSection</name>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long a change of the CSS takes.</source>
        <translation>Wie lange eine Änderung des CSS dauert.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>BezierSpline is CSS&apos;s ease.</source>
        <translation>BezierSpline entspricht ease in CSS.</translation>
    </message>
</context>
<context>
    <name>UnitsRow</name>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Pixels keep their size. Scene units shrink with distance.</source>
        <translation>Pixel behalten ihre Größe. Szeneneinheiten schrumpfen mit der Entfernung.</translation>
    </message>
</context>
<context>
    <name>VisibilitySection</name>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Shows or hides it, with all that it holds.</source>
        <translation>Zeigt oder verbirgt es samt Inhalt.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>From 0 (clear) to 1 (solid).</source>
        <translation>Von 0 (durchsichtig) bis 1 (deckend).</translation>
    </message>
</context>
<context>
    <name>VolumeFill</name>
    <message>
        <source>The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.</source>
        <translation>Die Textur misst %1 x %2 Pixel und ist damit kein Streifen quadratischer Schichten. Eine Seite muss ein Vielfaches der anderen sein. Es wird nur die Farbe gezeichnet.</translation>
    </message>
</context>
<context>
    <name>VolumeFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>One cell, as a strip of square slices. With none, spheres.</source>
        <translation>Eine Zelle als Streifen quadratischer Schichten. Ohne Angabe Kugeln.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Samples of the texture along the view ray. The cost is in proportion.</source>
        <translation>Abtastungen der Textur entlang des Sehstrahls. Die Kosten sind proportional.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How far the ray goes, in cells.</source>
        <translation>Wie weit der Strahl reicht, in Zellen.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>How opaque the ink is.</source>
        <translation>Wie deckend die Druckfarbe ist.</translation>
    </message>
</context>
</TS>
