<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AwayDialog</name>
    <message>
        <source>Switch all devices off?</source>
        <translation>Alle Geräte ausschalten?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
</context>
<context>
    <name>BackdropBlur3DPage</name>
    <message>
        <source>Frosted glass: what lies behind the layer&apos;s content is blurred, and the content stays sharp.</source>
        <translation>Milchglas: Was hinter dem Inhalt der Ebene liegt, wird unscharf, und der Inhalt bleibt scharf.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Frosted</source>
        <translation>Milchglas</translation>
    </message>
    <message>
        <source>Smoked</source>
        <translation>Rauchglas</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Dunst</translation>
    </message>
</context>
<context>
    <name>BackdropBlurPage</name>
    <message>
        <source>Frosted glass for a 2D item, such as a Popup or a toolbar. Drag the pane.</source>
        <translation>Milchglas für ein 2D-Element, etwa ein Popup oder eine Werkzeugleiste. Ziehen Sie die Scheibe.</translation>
    </message>
    <message>
        <source>Put this in a 2D item.</source>
        <translation>Setzen Sie dies in ein 2D-Element.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Frosted</source>
        <translation>Milchglas</translation>
    </message>
    <message>
        <source>Smoked</source>
        <translation>Rauchglas</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Nebel</translation>
    </message>
</context>
<context>
    <name>BoxShadowPage</name>
    <message>
        <source>CSS&apos;s box-shadow for any 2D item. It needs no layer and no texture, so each row of a list can have one.</source>
        <translation>Der box-shadow aus CSS für jedes 2D-Element. Er braucht weder Ebene noch Textur, daher kann jede Zeile einer Liste einen haben.</translation>
    </message>
    <message>
        <source>Make this the first child of a Rectangle.</source>
        <translation>Als erstes Kind in ein Rectangle einfügen.</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Mulde</translation>
    </message>
</context>
<context>
    <name>CastShadow3DPage</name>
    <message>
        <source>Thrown by a light onto the real shape of what is behind: sharp at contact, softer with distance.</source>
        <translation>Von einem Licht auf die echte Form dahinter geworfen: scharf an der Berührung, weicher mit dem Abstand.</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>Nachmittag</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bewölkt</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>Graviert</translation>
    </message>
    <message>
        <source>The first light</source>
        <translation>Das erste Licht</translation>
    </message>
    <message>
        <source>A point light</source>
        <translation>Ein Punktlicht</translation>
    </message>
    <message>
        <source>A spot light</source>
        <translation>Ein Spotlicht</translation>
    </message>
    <message>
        <source>Put this in a light, or in any node that should cast.</source>
        <translation>In ein Licht einfügen oder in einen Knoten, der Schatten werfen soll.</translation>
    </message>
</context>
<context>
    <name>Casting3DPage</name>
    <message>
        <source>Says how its parent casts and is inked. Here it is in the canopy, which the last preset hides.</source>
        <translation>Legt fest, wie sein Elternknoten Schatten wirft und umrandet wird. Hier steckt es im Sonnendach, das die letzte Vorgabe ausblendet.</translation>
    </message>
    <message>
        <source>Put this in a model, an import or a node of 2D items.</source>
        <translation>In ein Modell, einen Import oder einen Knoten mit 2D-Elementen einfügen.</translation>
    </message>
    <message>
        <source>No shadow</source>
        <translation>Kein Schatten</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Sonnendach</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Ausgeblendet</translation>
    </message>
</context>
<context>
    <name>CodePane</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy QML</source>
        <translation>QML kopieren</translation>
    </message>
</context>
<context>
    <name>ColorSetting</name>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
</context>
<context>
    <name>ContactShadow3DPage</name>
    <message>
        <source>Grounds an object with no light and no floor: dark where it touches, fainter with height.</source>
        <translation>Erdet ein Objekt ohne Licht und Boden: dunkel, wo es aufliegt, blasser mit der Höhe.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Underglow</source>
        <translation>Unterlicht</translation>
    </message>
    <message>
        <source>Put this in any node that should cast.</source>
        <translation>In einen Knoten einfügen, der Schatten werfen soll.</translation>
    </message>
</context>
<context>
    <name>CssShadow3DPage</name>
    <message>
        <source>Paste a box-shadow, a text-shadow or a drop-shadow() from Figma, Tailwind or a browser.</source>
        <translation>Fügen Sie einen box-shadow, text-shadow oder drop-shadow() aus Figma, Tailwind oder einem Browser ein.</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
</context>
<context>
    <name>CustomFillPage</name>
    <message>
        <source>A fill of your own in GLSL. The properties that you declare on it are the shader&apos;s uniforms.</source>
        <translation>Eine eigene Füllung in GLSL. Die darauf deklarierten Eigenschaften sind die Uniforms des Shaders.</translation>
    </message>
    <message>
        <source>Copy the shader from examples/gallery/shaders too.</source>
        <translation>Kopieren Sie auch den Shader aus examples/gallery/shaders.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Kräuselung</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Sprühnebel</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Körnung</translation>
    </message>
</context>
<context>
    <name>DeviceRow</name>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>DropShadow3DPage</name>
    <message>
        <source>The layer&apos;s silhouette, moved, grown and blurred. The numbers are those of CSS and Figma.</source>
        <translation>Die Silhouette der Ebene, verschoben, vergrößert und weichgezeichnet. Die Werte sind die von CSS und Figma.</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>Comic</translation>
    </message>
</context>
<context>
    <name>DropShadowMaterialPage</name>
    <message>
        <source>A drop shadow confined to one mesh, for when only some surfaces should catch it: here, the panel on the right.</source>
        <translation>Ein Schlagschatten auf nur einem Mesh, wenn ihn nur manche Flächen auffangen sollen: hier die Tafel rechts.</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>Weisen Sie dies den materials eines Model zu.</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>Comic</translation>
    </message>
    <message>
        <source>The only layer</source>
        <translation>Die einzige Ebene</translation>
    </message>
    <message>
        <source>A layer by its id</source>
        <translation>Eine Ebene nach ihrer id</translation>
    </message>
</context>
<context>
    <name>ElevationShadow3DPage</name>
    <message>
        <source>Material 3&apos;s key and ambient shadows, at any level from 0 to 5.</source>
        <translation>Haupt- und Umgebungsschatten von Material 3, auf jeder Stufe von 0 bis 5.</translation>
    </message>
    <message>
        <source>Dialog</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation>Gezogen</translation>
    </message>
</context>
<context>
    <name>FillSetting</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Halftone</source>
        <translation>Punktraster</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Schraffur</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>GradientFillPage</name>
    <message>
        <source>Colours the shadow by its depth: position 0 is the deepest, and 1 the rim. Hard stops give cel bands.</source>
        <translation>Färbt den Schatten nach seiner Tiefe: Position 0 ist am tiefsten, 1 der Rand. Harte Stopps ergeben Cel-Stufen.</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>Weisen Sie dies einer Eigenschaft fill oder shadowFill zu.</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>Aura</translation>
    </message>
    <message>
        <source>Grey bands</source>
        <translation>Graustufen</translation>
    </message>
</context>
<context>
    <name>HalftoneFillPage</name>
    <message>
        <source>A grid of dots, as in print. They shrink as the shadow thins.</source>
        <translation>Ein Punktraster wie im Druck. Die Punkte schrumpfen, wo der Schatten dünner wird.</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>Weisen Sie dies einer Eigenschaft fill oder shadowFill zu.</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>Comic</translation>
    </message>
    <message>
        <source>Newsprint</source>
        <translation>Zeitungsdruck</translation>
    </message>
    <message>
        <source>Polka</source>
        <translation>Tupfen</translation>
    </message>
</context>
<context>
    <name>HatchFillPage</name>
    <message>
        <source>Parallel or crossed lines. They get thinner as the shadow does.</source>
        <translation>Parallele oder gekreuzte Linien. Sie werden mit dem Schatten dünner.</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>Weisen Sie dies einer Eigenschaft fill oder shadowFill zu.</translation>
    </message>
    <message>
        <source>Engraving</source>
        <translation>Kupferstich</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Blinds</source>
        <translation>Jalousie</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Its root is not a Node.</source>
        <translation>Das Wurzelobjekt ist kein Node.</translation>
    </message>
    <message>
        <source>Cannot show %1.</source>
        <translation>%1 kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>Qt says: %1</source>
        <translation>Qt meldet: %1</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Qt %1 has no importer here. Install Qt Quick 3D&apos;s asset importer plugin, or convert the file with the balsam of a Qt that has it and open the .qml.</source>
        <translation>Qt %1 hat hier keinen Importer. Installieren Sie das Asset-Importer-Plugin von Qt Quick 3D, oder konvertieren Sie die Datei mit dem balsam eines Qt, das es hat, und öffnen Sie die .qml-Datei.</translation>
    </message>
    <message>
        <source>It must be converted, and there is no balsam in %1. Install Qt Quick 3D&apos;s tools.</source>
        <translation>Die Datei muss konvertiert werden, aber in %1 gibt es kein balsam. Installieren Sie die Werkzeuge von Qt Quick 3D.</translation>
    </message>
    <message>
        <source>balsam crashes on it.</source>
        <translation>balsam stürzt dabei ab.</translation>
    </message>
    <message>
        <source>balsam says: %1</source>
        <translation>balsam meldet: %1</translation>
    </message>
</context>
<context>
    <name>InnerShadow3DPage</name>
    <message>
        <source>A shadow inside the silhouette, above the content, as CSS inset.</source>
        <translation>Ein Schatten innerhalb der Silhouette, über dem Inhalt, wie inset in CSS.</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Ausgestanzt</translation>
    </message>
    <message>
        <source>Rim light</source>
        <translation>Kantenlicht</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>Innenkontur</translation>
    </message>
</context>
<context>
    <name>ItemShadowPage</name>
    <message>
        <source>CSS&apos;s text-shadow and drop-shadow() for any 2D item. It has the shape of what the item draws.</source>
        <translation>text-shadow und drop-shadow() aus CSS für jedes 2D-Element. Er hat die Form dessen, was das Element zeichnet.</translation>
    </message>
    <message>
        <source>Put this in a 2D item.</source>
        <translation>Setzen Sie dies in ein 2D-Element.</translation>
    </message>
    <message>
        <source>Shadow</source>
        <extracomment>A word in large type that casts a shadow.</extracomment>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Shadows3D example: %1</source>
        <translation>Shadows3D-Beispiel: %1</translation>
    </message>
</context>
<context>
    <name>LongShadow3DPage</name>
    <message>
        <source>The silhouette swept along a line, with no steps or gaps.</source>
        <translation>Die Silhouette, entlang einer Linie gezogen, ohne Stufen und Lücken.</translation>
    </message>
    <message>
        <source>Late sun</source>
        <translation>Tiefe Sonne</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Lichtstrahl</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Halftone</source>
        <translation>Punktraster</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>Schraffur</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Custom: waves</source>
        <translation>Eigene: Wellen</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Fixed to the object</source>
        <translation>Am Objekt fixiert</translation>
    </message>
    <message>
        <source>Fixed to the world</source>
        <translation>In der Welt fixiert</translation>
    </message>
    <message>
        <source>Fixed to the screen</source>
        <translation>Am Bildschirm fixiert</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Bezugsraum</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Flächendeckung</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Dark band</source>
        <translation>Dunkler Streifen</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>Gekreuzt</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schattenfarbe</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Weiche Kante</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>Kernschatten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Good evening</source>
        <translation>Guten Abend</translation>
    </message>
    <message>
        <source>Heating</source>
        <translation>Heizung</translation>
    </message>
    <message>
        <source>Eco</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>Wohnzimmer</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Solar today</source>
        <translation>Solar heute</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1 kWh</translation>
    </message>
    <message>
        <source>Remove your model</source>
        <translation>Ihr Modell entfernen</translation>
    </message>
    <message>
        <source>Load a glTF model…</source>
        <translation>glTF-Modell laden …</translation>
    </message>
    <message>
        <source>Load a glTF model</source>
        <translation>glTF-Modell laden</translation>
    </message>
    <message>
        <source>glTF models (*.gltf *.glb)</source>
        <translation>glTF-Modelle (*.gltf *.glb)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>LONG</source>
        <extracomment>A short word in large type, with a long shadow.</extracomment>
        <translation>LANG</translation>
    </message>
    <message>
        <source>Two long shadows: a short solid one over one that fades</source>
        <translation>Zwei lange Schatten: ein kurzer, voller über einem auslaufenden</translation>
    </message>
    <message>
        <source>DEEP</source>
        <extracomment>A short word in large type, which seems cut out of paper.</extracomment>
        <translation>TIEF</translation>
    </message>
    <message>
        <source>Inner shadows cut the word out of the paper</source>
        <translation>Innere Schatten stanzen das Wort aus dem Papier</translation>
    </message>
    <message>
        <source>Glow</source>
        <extracomment>A short word in large type, drawn as a neon sign.</extracomment>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Blurred shadows, blended with Screen and Add</source>
        <translation>Weiche Schatten, gemischt mit Screen und Add</translation>
    </message>
    <message>
        <source>POP!</source>
        <extracomment>A short word in large type, outlined like a sticker.</extracomment>
        <translation>PENG!</translation>
    </message>
    <message>
        <source>Spread makes the outlines, and a fill the dots</source>
        <translation>Die Ausdehnung macht die Konturen, eine Füllung die Punkte</translation>
    </message>
    <message>
        <source>EARLY BIRD</source>
        <translation>FRÜHAUFSTEHER</translation>
    </message>
    <message>
        <source>Up before you are.</source>
        <translation>Vor Ihnen wach.</translation>
    </message>
    <message>
        <source>The alarm clock that hops out of reach. Two bells, brass feet and no snooze button.</source>
        <translation>Der Wecker, der davonhüpft. Zwei Glocken, Messingfüße und keine Schlummertaste.</translation>
    </message>
    <message>
        <source>Tomato</source>
        <translation>Tomate</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>Cornflower</source>
        <translation>Kornblume</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>Wecker stoppen</translation>
    </message>
    <message>
        <source>Ring the alarm</source>
        <translation>Wecker klingeln lassen</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>MUSEUM</source>
        <extracomment>The word on a sign at the foot of some steps.</extracomment>
        <translation>MUSEUM</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>Qt&apos;s shadow map</source>
        <translation>Shadow Map von Qt</translation>
    </message>
    <message>
        <source>Cannot show %1.</source>
        <translation>%1 kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>It has no mesh, or Qt can load none of its meshes.</source>
        <translation>Die Datei enthält kein Mesh, oder Qt kann keines ihrer Meshes laden.</translation>
    </message>
    <message>
        <source>Drag to orbit. Scroll to zoom.</source>
        <translation>Ziehen zum Drehen. Scrollen zum Zoomen.</translation>
    </message>
    <message>
        <source>One letter left, and a whole planet to go…</source>
        <translation>Noch ein Brief, und ein ganzer Planet liegt vor ihm …</translation>
    </message>
    <message>
        <source>Cel shading</source>
        <translation>Cel-Shading</translation>
    </message>
    <message>
        <source>Porch light</source>
        <translation>Türlicht</translation>
    </message>
    <message>
        <source>Heat pump</source>
        <translation>Wärmepumpe</translation>
    </message>
    <message>
        <source>Car charger</source>
        <translation>Wallbox</translation>
    </message>
    <message>
        <source>Dishwasher</source>
        <translation>Spülmaschine</translation>
    </message>
    <message>
        <source>Sprinklers</source>
        <translation>Bewässerung</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zuhause</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Guten Morgen</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No device matches.</source>
        <translation>Kein Gerät gefunden.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Leave home</source>
        <translation>Haus verlassen</translation>
    </message>
</context>
<context>
    <name>ModelFile</name>
    <message>
        <source>It is not a glTF file. Choose one that ends in .gltf or .glb.</source>
        <translation>Das ist keine glTF-Datei. Wählen Sie eine mit der Endung .gltf oder .glb.</translation>
    </message>
    <message>
        <source>It is not on this computer. Download it first.</source>
        <translation>Die Datei liegt nicht auf diesem Computer. Laden Sie sie zuerst herunter.</translation>
    </message>
    <message>
        <source>It has no mesh to show.</source>
        <translation>Die Datei enthält kein Mesh.</translation>
    </message>
    <message>
        <source>This Qt has no glTF importer. Install Qt Quick 3D&apos;s asset importer plugin.</source>
        <translation>Dieses Qt hat keinen glTF-Importer. Installieren Sie das Asset-Importer-Plugin von Qt Quick 3D.</translation>
    </message>
    <message>
        <source>It is missing, damaged or not glTF 2.0. Qt says: %1</source>
        <translation>Die Datei fehlt, ist beschädigt oder kein glTF 2.0. Qt meldet: %1</translation>
    </message>
    <message>
        <source>Cannot load %1.</source>
        <translation>%1 lässt sich nicht laden.</translation>
    </message>
</context>
<context>
    <name>Outline3DPage</name>
    <message>
        <source>Ink lines on the silhouette, where parts pass before each other, and on creases.</source>
        <translation>Tuschelinien am Umriss, wo Teile voreinander liegen, und an Knicken.</translation>
    </message>
    <message>
        <source>Put this in the node that should have lines.</source>
        <translation>In den Knoten setzen, der Linien bekommen soll.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Sticker</source>
        <translation>Aufkleber</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>Hinter einer Wand</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>SLEEP HERE, WAKE THERE</source>
        <translation>IM SCHLAF ANS ZIEL</translation>
    </message>
    <message>
        <source>EVERY EVENING AT NINE · PLATFORM 3</source>
        <translation>JEDEN ABEND UM NEUN · GLEIS 3</translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Shadow</source>
        <extracomment>A word in large type that casts a shadow.</extracomment>
        <translation>Schatten</translation>
    </message>
</context>
<context>
    <name>ScreenAnchor3DPage</name>
    <message>
        <source>Lays 3D content out with a 2D item. Drag the scene: the panel keeps to its frame.</source>
        <translation>Ordnet 3D-Inhalt mit einem 2D-Element an. Ziehen Sie die Szene: Das Panel bleibt in seinem Rahmen.</translation>
    </message>
    <message>
        <source>Put this in a view, and your content in it. One unit is then one px.</source>
        <translation>Setzen Sie dies in eine Ansicht und Ihren Inhalt hinein. Eine Einheit ist dann ein px.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
</context>
<context>
    <name>ShadowCatcherMaterialPage</name>
    <message>
        <source>Invisible but for the shadows that Qt&apos;s own lights throw on it: a floor over a photo or a 2D page.</source>
        <translation>Unsichtbar bis auf die Schatten, die die Lichter von Qt darauf werfen: ein Boden über einem Foto oder einer 2D-Seite.</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>Weisen Sie dies den materials eines Model zu.</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Kühl</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>Graviert</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Füllungen</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Plakat</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>Comic</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Bedienfeld</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Schriftzüge</translation>
    </message>
    <message>
        <source>Signage</source>
        <translation>Beschilderung</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Betrachter</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Configurator</source>
        <translation>Konfigurator</translation>
    </message>
    <message>
        <source>Cel shading</source>
        <translation>Cel-Shading</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Zimmer</translation>
    </message>
</context>
<context>
    <name>TextureFillPage</name>
    <message>
        <source>An image, tiled over the shadow. The model needs no UVs.</source>
        <translation>Ein Bild, über den Schatten gekachelt. Das Modell braucht keine UVs.</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>Weisen Sie dies einer Eigenschaft fill oder shadowFill zu.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>Vichykaro</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Stiche</translation>
    </message>
</context>
<context>
    <name>TextureSetting</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
</context>
<context>
    <name>Thermostat</name>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>ToonMaterialPage</name>
    <message>
        <source>Flat lighting whose shade is a colour or a fill of your choice. It works in any View3D.</source>
        <translation>Flächige Beleuchtung, deren Schatten eine Farbe oder Füllung Ihrer Wahl ist. Sie funktioniert in jeder View3D.</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>Weisen Sie dies den materials eines Model zu.</translation>
    </message>
    <message>
        <source>Two inks</source>
        <translation>Zweifarbdruck</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>Comic</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>Kernschatten</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Rillen</translation>
    </message>
    <message>
        <source>Anime</source>
        <translation>Anime</translation>
    </message>
</context>
<context>
    <name>ToonStylePage</name>
    <message>
        <source>Cel-shades every model under it, in that model&apos;s own colours and textures.</source>
        <translation>Zeichnet jedes Modell darunter im Cel-Stil, in dessen eigenen Farben und Texturen.</translation>
    </message>
    <message>
        <source>Put this in an imported model, or at the top of the view.</source>
        <translation>In ein importiertes Modell oder ganz oben in die Ansicht setzen.</translation>
    </message>
    <message>
        <source>Anime</source>
        <translation>Anime</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>Comic</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Two tones</source>
        <translation>Zwei Töne</translation>
    </message>
</context>
<context>
    <name>TypePage</name>
    <message>
        <source>Put this in a ShadowLayer.</source>
        <translation>Setzen Sie dies in einen ShadowLayer.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
</context>
<context>
    <name>VolumeFillPage</name>
    <message>
        <source>A 3D pattern under the surface, with depth and parallax. Drag the scene to see it move.</source>
        <translation>Ein 3D-Muster unter der Oberfläche, mit Tiefe und Parallaxe. Ziehen Sie die Szene, um es in Bewegung zu sehen.</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>Weisen Sie dies einer Eigenschaft fill oder shadowFill zu.</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Blasen</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>Kugeln</translation>
    </message>
</context>
</TS>
