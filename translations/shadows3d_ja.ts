<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>BackdropBlur3DSpecifics</name>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
</context>
<context>
    <name>BackdropBlurSpecifics</name>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>What lies behind. By default, the items that are drawn before it.</source>
        <translation>背後にあるもの。既定では、先に描画されるアイテムです。</translation>
    </message>
</context>
<context>
    <name>BlendRow</name>
    <message>
        <source>Blend mode</source>
        <translation>描画モード</translation>
    </message>
    <message>
        <source>Screen and Add make a glow.</source>
        <translation>Screen と Add は光彩になります。</translation>
    </message>
</context>
<context>
    <name>BoxShadowSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a box-shadow. It takes the place of the other values in this section.</source>
        <translation>box-shadow を貼り付けてください。このセクションの他の値の代わりに使われます。</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>シャドウの色。アルファが濃さになります。</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>Draws it inside the box.</source>
        <translation>ボックスの内側に描きます。</translation>
    </message>
</context>
<context>
    <name>BoxShapes</name>
    <message>
        <source>A text-shadow follows the letters and not the box, so it is left out. Give the Text an ItemShadow.</source>
        <translation>text-shadow はボックスではなく文字の形に沿うため、省略されます。Text に ItemShadow を付けてください。</translation>
    </message>
</context>
<context>
    <name>CastShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>How fast the edge softens with distance. It stays sharp at contact.</source>
        <translation>距離に応じて輪郭がぼける速さ。接する部分はくっきりしたままです。</translation>
    </message>
    <message>
        <source>The light that throws it. With none, the light that it is under, or the view&apos;s first visible one.</source>
        <translation>シャドウを落とすライト。未指定なら親のライト、それもなければビューの最初の可視ライト。</translation>
    </message>
    <message>
        <source>Form shade</source>
        <translation>陰の強さ</translation>
    </message>
    <message>
        <source>In the scene: how much of it also covers the sides that are turned away from the light.</source>
        <translation>シーン内：ライトと反対を向く面をどれだけ覆うか。</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>受けるノード</translation>
    </message>
    <message>
        <source>The nodes that catch it. With none, every model does.</source>
        <translation>影を受けるノード。未指定ならすべてのモデル。</translation>
    </message>
    <message>
        <source>Overpaint</source>
        <translation>上塗り</translation>
    </message>
    <message>
        <source>In the scene: paints the colour and the fill over the finished picture, whatever the lights.</source>
        <translation>シーン内：ライトに関係なく、完成した絵の上に色と塗りを重ねます。</translation>
    </message>
</context>
<context>
    <name>CastersRow</name>
    <message>
        <source>Casters</source>
        <translation>落とすノード</translation>
    </message>
    <message>
        <source>In the scene: the nodes that cast it. With none, all under its parent does.</source>
        <translation>シーン内：影を落とすノード。未指定なら親の下にあるすべて。</translation>
    </message>
</context>
<context>
    <name>Casting3DSpecifics</name>
    <message>
        <source>Casting</source>
        <translation>影の落とし方</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Whether its parent, and all under that, casts shadows and is inked. The nearest one above a node wins.</source>
        <translation>親ノードとその下のすべてが影を落とし、輪郭線を持つかどうか。ノードの上で最も近いものが優先されます。</translation>
    </message>
</context>
<context>
    <name>ClipRow</name>
    <message>
        <source>Clip to scene</source>
        <translation>シーンでクリップ</translation>
    </message>
    <message>
        <source>Falls only on what the scene drew, never on the sky.</source>
        <translation>シーンが描いたものにだけ落ち、空には落ちません。</translation>
    </message>
</context>
<context>
    <name>ContactShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>The height in scene units at which it is gone. 0 takes the layer&apos;s height.</source>
        <translation>シャドウが消える高さ（シーン単位）。0 ではレイヤーの高さになります。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>How fast the edge softens with distance. It stays sharp at contact.</source>
        <translation>距離に応じて輪郭がぼける速さ。接する部分はくっきりしたままです。</translation>
    </message>
</context>
<context>
    <name>CornersSection</name>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>By default, the parent&apos;s.</source>
        <translation>既定では親の値です。</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
</context>
<context>
    <name>CssBackdropReader</name>
    <message>
        <source>Paste a backdrop-filter with blur() or saturate(), and no negative value.</source>
        <translation>blur() または saturate() を含み、負の値のない backdrop-filter を貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>CssMath</name>
    <message>
        <source>Calculate with px, pt, em or rem, and put spaces round + and -.</source>
        <translation>px、pt、em、rem で計算し、+ と - の前後に空白を入れてください。</translation>
    </message>
    <message>
        <source>Write a length as a number of px, em or rem.</source>
        <translation>長さは px、em、rem の数値で書いてください。</translation>
    </message>
</context>
<context>
    <name>CssRule</name>
    <message>
        <source>css has several rules or tokens, so nothing is drawn. Paste only one.</source>
        <translation>css に複数のルールまたはトークンがあるため、何も描画されません。1 つだけ貼り付けてください。</translation>
    </message>
    <message>
        <source>css is a design token in JSON, so nothing is drawn. Export the token as CSS.</source>
        <translation>css が JSON のデザイントークンであるため、何も描画されません。トークンを CSS として書き出してください。</translation>
    </message>
</context>
<context>
    <name>CssShadow3D</name>
    <message>
        <source>Its inset shadows need a ShadowLayer to be drawn over, so they are left out. Move it into the ShadowLayer that holds the content.</source>
        <translation>inset の影を重ねて描くには ShadowLayer が必要なため、省略されます。コンテンツを含む ShadowLayer の中に移動してください。</translation>
    </message>
</context>
<context>
    <name>CssShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.</source>
        <translation>box-shadow、text-shadow、または drop-shadow() 関数の filter を貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>CssShadowReader</name>
    <message>
        <source>Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.</source>
        <translation>box-shadow、text-shadow、または drop-shadow() 関数の filter を貼り付けてください。</translation>
    </message>
    <message>
        <source>css has %1 shadows, so nothing is drawn. Keep it to %2.</source>
        <translation>css に影が %1 個あるため、何も描かれません。%2 個以内にしてください。</translation>
    </message>
    <message>
        <source>A box-shadow is two to four lengths, and may have a colour and inset.</source>
        <translation>box-shadow は 2～4 個の長さからなり、色と inset を付けられます。</translation>
    </message>
    <message>
        <source>A text-shadow or a drop-shadow() is two or three lengths, and may have a colour.</source>
        <translation>text-shadow と drop-shadow() は 2 個か 3 個の長さからなり、色を付けられます。</translation>
    </message>
    <message>
        <source>The third length is the blur, which cannot be negative.</source>
        <translation>3 番目の長さはぼかしで、負の値にはできません。</translation>
    </message>
    <message>
        <source>Write a colour as a name, in hex, or with rgb(), hsl() or oklch().</source>
        <translation>色は名前、16 進数、または rgb()、hsl()、oklch() で書いてください。</translation>
    </message>
</context>
<context>
    <name>CssSyntax</name>
    <message>
        <source>css cannot be read at &quot;%2&quot;, so nothing is drawn. %1</source>
        <translation>css の「%2」を読み取れないため、何も描かれません。%1</translation>
    </message>
    <message>
        <source>Close its bracket.</source>
        <translation>括弧を閉じてください。</translation>
    </message>
    <message>
        <source>Nest brackets and variables at most %1 deep.</source>
        <translation>括弧と変数の入れ子は %1 段までにしてください。</translation>
    </message>
</context>
<context>
    <name>CssVariables</name>
    <message>
        <source>Paste the variable&apos;s value, or give var() a fallback.</source>
        <translation>変数の値を貼り付けるか、var() に代替値を指定してください。</translation>
    </message>
</context>
<context>
    <name>DropShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Show behind</source>
        <translation>背後に表示</translation>
    </message>
    <message>
        <source>Off leaves no shadow under translucent content.</source>
        <translation>オフにすると半透明の内容の下にシャドウを残しません。</translation>
    </message>
</context>
<context>
    <name>DropShadowMaterialSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>The layer that casts. With none, the view&apos;s only layer.</source>
        <translation>シャドウを落とすレイヤー。未指定ならビューの唯一のレイヤー。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
</context>
<context>
    <name>ElevationShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>エレベーション</translation>
    </message>
    <message>
        <source>The Material 3 level. 0 has no shadow.</source>
        <translation>Material 3 のレベル。0 ではシャドウがありません。</translation>
    </message>
</context>
<context>
    <name>GlassRows</name>
    <message>
        <source>Blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>As in Figma. Double the length in CSS&apos;s blur().</source>
        <translation>Figma と同じ値です。CSS の blur() の長さは 2 倍にしてください。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>0 is gray, and 1 leaves the colors as they are.</source>
        <translation>0 でグレーになり、1 で色はそのままです。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Painted over what is blurred.</source>
        <translation>ぼかした部分の上に塗られます。</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a backdrop-filter. It takes the place of the blur and the saturation.</source>
        <translation>backdrop-filter を貼り付けます。ぼかしと彩度の代わりに使われます。</translation>
    </message>
</context>
<context>
    <name>GradientFill</name>
    <message>
        <source>The gradient has %1 stops, and only the first 16 are drawn.</source>
        <translation>グラデーションのストップは %1 個ありますが、描画されるのは最初の 16 個だけです。</translation>
    </message>
</context>
<context>
    <name>GradientFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Position 0 is the deepest shadow and 1 its rim. With none, three bands.</source>
        <translation>位置 0 が最も濃い部分、1 が縁です。未指定なら 3 段階。</translation>
    </message>
</context>
<context>
    <name>HalftoneFillSpecifics</name>
    <message>
        <source>Dots</source>
        <translation>ドット</translation>
    </message>
</context>
<context>
    <name>HatchFillSpecifics</name>
    <message>
        <source>Lines</source>
        <translation>線</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>クロス</translation>
    </message>
    <message>
        <source>Adds a second set of lines, at a right angle.</source>
        <translation>直角に交わる線を加えます。</translation>
    </message>
</context>
<context>
    <name>InkRows</name>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Clockwise from the right.</source>
        <translation>右方向から時計回り。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>被覆率</translation>
    </message>
    <message>
        <source>The inked share in full shadow.</source>
        <translation>最も濃い部分でインクが占める割合。</translation>
    </message>
</context>
<context>
    <name>InnerShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
</context>
<context>
    <name>ItemShadow</name>
    <message>
        <source>An ItemShadow lies under its item, so its inset shadows are left out. Use a BoxShadow for those.</source>
        <translation>ItemShadow はアイテムの下にあるため、inset の影は省略されます。それには BoxShadow を使ってください。</translation>
    </message>
</context>
<context>
    <name>ItemShadowSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>The item whose shape casts the shadow. By default, the parent.</source>
        <translation>その形が影を落とすアイテム。既定では親です。</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a text-shadow or a drop-shadow(). It takes the place of the values below.</source>
        <translation>text-shadow または drop-shadow() を貼り付けます。下の値の代わりに使われます。</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>シャドウの色。アルファが濃さになります。</translation>
    </message>
</context>
<context>
    <name>LongShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Clockwise from the right.</source>
        <translation>右方向から時計回り。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>How far the silhouette is swept.</source>
        <translation>シルエットを伸ばす距離。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>How much is gone at the far end.</source>
        <translation>末端で消える割合。</translation>
    </message>
</context>
<context>
    <name>MapSlot</name>
    <message>
        <source>The texture %1 is missing, or is not an image. It is left out.</source>
        <translation>テクスチャ %1 が見つからないか、画像ではありません。このテクスチャは使用しません。</translation>
    </message>
</context>
<context>
    <name>Outline3DSpecifics</name>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Hidden color</source>
        <translation>隠れた線の色</translation>
    </message>
    <message>
        <source>The lines where something else hides them.</source>
        <translation>ほかの物に隠れている所の線です。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>How wide the lines are.</source>
        <translation>線の太さです。</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>折り目の角度</translation>
    </message>
    <message>
        <source>Faces that meet at more than this get a line.</source>
        <translation>これより大きな角度で接する面に線が付きます。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Multiplies the ink by the color of what it outlines.</source>
        <translation>線の色に、囲んでいる物の色を乗算します。</translation>
    </message>
    <message>
        <source>Silhouette only</source>
        <translation>シルエットのみ</translation>
    </message>
    <message>
        <source>Draws only around the casters as a whole.</source>
        <translation>影を落とす物全体の外周だけに描きます。</translation>
    </message>
</context>
<context>
    <name>PaintRows</name>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>シャドウの色。アルファが濃さになります。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>A pattern painted over the color.</source>
        <translation>色の上に描くパターン。</translation>
    </message>
</context>
<context>
    <name>PatternSection</name>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>The pattern&apos;s color. It tints a texture.</source>
        <translation>パターンの色。テクスチャには色を重ねます。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空間</translation>
    </message>
    <message>
        <source>What the pattern is fixed to.</source>
        <translation>パターンを固定する対象。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>One tile or cell, in pixels on screen and otherwise in scene units.</source>
        <translation>タイルまたはセル 1 つの大きさ。画面上ではピクセル、それ以外はシーン単位。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Moves the pattern.</source>
        <translation>パターンを移動します。</translation>
    </message>
</context>
<context>
    <name>S3dCasterWatch</name>
    <message>
        <source>The preview cannot draw the shadow of an item whose layer is enabled.</source>
        <translation>プレビューでは、layer が有効なアイテムの影を描画できません。</translation>
    </message>
</context>
<context>
    <name>S3dCss</name>
    <message>
        <source>css has %1 characters, so nothing is drawn. Keep it to %2.</source>
        <translation>css が %1 文字あるため、何も描かれません。%2 文字以内にしてください。</translation>
    </message>
</context>
<context>
    <name>S3dFillBinder</name>
    <message>
        <source>The preview cannot compile a fill&apos;s own shader, so it draws the plain colour. The app draws the fill.</source>
        <translation>プレビューではフィル独自のシェーダーをコンパイルできないため、単色で描画します。アプリではフィルが描画されます。</translation>
    </message>
</context>
<context>
    <name>ScreenAnchor3DSpecifics</name>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>The 2D item at whose middle it stands. By default, the view.</source>
        <translation>この 2D アイテムの中央に位置します。既定ではビューです。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>From the camera, in scene units. Its size on screen stays the same.</source>
        <translation>カメラからの距離（シーン単位）。画面上の大きさは変わりません。</translation>
    </message>
</context>
<context>
    <name>ShaderFileSection</name>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>シェーダー</translation>
    </message>
    <message>
        <source>GLSL that defines vec4 fill(ShadowPoint p). It is drawn in the app only.</source>
        <translation>vec4 fill(ShadowPoint p) を定義する GLSL。アプリでのみ描画されます。</translation>
    </message>
</context>
<context>
    <name>ShadowCatcherMaterialSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>シャドウ</translation>
    </message>
</context>
<context>
    <name>ShadowLayerSpecifics</name>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Off makes it a plain node, with no shadows and no cost.</source>
        <translation>オフにすると、シャドウも負荷もない通常のノードになります。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Higher layers are on top. Equal ones stack from far to near.</source>
        <translation>値の大きいレイヤーが上になります。同じ値なら奥から手前の順です。</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Off draws the shadows alone.</source>
        <translation>オフにするとシャドウだけを描きます。</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度テスト</translation>
    </message>
    <message>
        <source>Lets nearer background geometry hide the layer and its shadows.</source>
        <translation>手前にある背景の形状がレイヤーとそのシャドウを隠します。</translation>
    </message>
    <message>
        <source>Solid alpha</source>
        <translation>不透明とみなすアルファ</translation>
    </message>
    <message>
        <source>Content of this alpha or more casts a whole shadow.</source>
        <translation>アルファがこの値以上のコンテンツは完全な影を落とします。</translation>
    </message>
</context>
<context>
    <name>ShadowMaskSpecifics</name>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>The layer whose coverage is the texture.</source>
        <translation>カバレッジをテクスチャにするレイヤー。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>How far the texture reaches past the view on every side.</source>
        <translation>テクスチャがビューの各辺からはみ出す幅。</translation>
    </message>
</context>
<context>
    <name>ShadowViewSpecifics</name>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>The camera of the background and of every layer.</source>
        <translation>背景とすべてのレイヤーのカメラ。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>The sky, antialiasing and tone mapping.</source>
        <translation>空、アンチエイリアス、トーンマッピング。</translation>
    </message>
    <message>
        <source>Import scene</source>
        <translation>シーンのインポート</translation>
    </message>
    <message>
        <source>A node from elsewhere to draw as well.</source>
        <translation>あわせて描画する、別の場所のノード。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::BackdropWatch</name>
    <message>
        <source>Its Popup is a window of its own, and cannot see what is behind it. Set the Popup&apos;s popupType to Popup.Item.</source>
        <translation>Popup が独立したウィンドウのため、背後のものが見えません。Popup の popupType を Popup.Item にしてください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::CastShadowPass</name>
    <message>
        <source>Its light is within the layer&apos;s bounds, so only part of the shadow is drawn. Move the light away from the layer.</source>
        <translation>ライトがレイヤーの範囲内にあるため、影の一部しか描画されません。ライトをレイヤーから離してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Device</name>
    <message>
        <source>This GPU cannot draw into textures of floats, so ContactShadow3D and Outline3D are left out, and CastShadow3D is drawn only in the scene, hard and from opaque models. It needs EXT_color_buffer_half_float or OpenGL ES 3.2.</source>
        <translation>この GPU は浮動小数点テクスチャに描画できないため、ContactShadow3D と Outline3D は省かれ、CastShadow3D はシーン内でのみ、不透明なモデルの硬い影として描かれます。EXT_color_buffer_half_float または OpenGL ES 3.2 が必要です。</translation>
    </message>
    <message>
        <source>OpenGL 2 and ES 2 draw no fills and no shadows but BoxShadow, so layers draw as plain Nodes. Before Qt 6.8 they draw no toon shading either. Ask for version 3.0 or later.</source>
        <translation>OpenGL 2 と ES 2 では塗りと BoxShadow 以外の影を描けないため、レイヤーは通常の Node として描かれます。Qt 6.8 より前ではトゥーンシェーディングも描けません。バージョン 3.0 以降を指定してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::FillBinder</name>
    <message>
        <source>The shader uses %1, which is null. Give it a Texture.</source>
        <translation>シェーダーが使用する %1 が null です。Texture を指定してください。</translation>
    </message>
    <message>
        <source>Its Texture has no image. Set the source, sourceItem or textureData.</source>
        <translation>Texture に画像がありません。source、sourceItem、textureData のいずれかを設定してください。</translation>
    </message>
    <message>
        <source>The texture %1 is missing, or is not an image.</source>
        <translation>テクスチャ %1 が見つからないか、画像ではありません。</translation>
    </message>
    <message>
        <source>%1 The plain colour is drawn.</source>
        <translation>%1 単色で描画します。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::FillProgram</name>
    <message>
        <source>The shader %1 must define vec4 fill(ShadowPoint p).</source>
        <translation>シェーダー %1 には vec4 fill(ShadowPoint p) の定義が必要です。</translation>
    </message>
    <message>
        <source>A fill&apos;s shader can use %1 textures, and %2 is one more.</source>
        <translation>フィルのシェーダーで使用できるテクスチャは %1 個までで、%2 はその上限を超えています。</translation>
    </message>
    <message>
        <source>The shader uses %1, whose type cannot be a uniform. Declare it as real, int, bool, color, point, size, rect, vector2d, vector3d, vector4d, quaternion, matrix4x4 or Texture.</source>
        <translation>シェーダーが使用する %1 の型は uniform にできません。real、int、bool、color、point、size、rect、vector2d、vector3d、vector4d、quaternion、matrix4x4、Texture のいずれかで宣言してください。</translation>
    </message>
    <message>
        <source>A fill&apos;s shader can use %1 values (a matrix4x4 counts as 4), and %2 is beyond that.</source>
        <translation>フィルのシェーダーで使用できる値は %1 個まで（matrix4x4 は 4 個分）で、%2 はその上限を超えています。</translation>
    </message>
    <message>
        <source>The shader does not compile: %1.</source>
        <translation>シェーダーをコンパイルできません: %1。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ItemWatch</name>
    <message>
        <source>Its source is not another item of the same window or 3D panel, so nothing is drawn. Move it next to its source.</source>
        <translation>source が同じウィンドウまたは 3D パネルの別のアイテムではないため、何も描画されません。source の隣に移動してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Layer</name>
    <message>
        <source>It is not inside a ShadowView, so it draws as a plain Node, with no shadows. Replace the View3D around it with a ShadowView.</source>
        <translation>ShadowView の中にないため、影のない通常の Node として描画されます。外側の View3D を ShadowView に置き換えてください。</translation>
    </message>
    <message>
        <source>A layer draws its first %1 shadows only. Remove some.</source>
        <translation>レイヤーが描画する影は最初の %1 個までです。影を減らしてください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::LayerStack</name>
    <message>
        <source>Its layers draw as plain Nodes, with no shadows. Set renderMode to View3D.Offscreen.</source>
        <translation>レイヤーは影のない通常の Node として描画されます。renderMode を View3D.Offscreen に設定してください。</translation>
    </message>
    <message>
        <source>Only its first %1 layers have shadows; the others draw as plain Nodes. Put more content in fewer layers.</source>
        <translation>影が付くのは最初の %1 個のレイヤーだけで、残りは通常の Node として描画されます。コンテンツをより少ないレイヤーにまとめてください。</translation>
    </message>
    <message>
        <source>Layers nested more than %1 deep draw as plain Nodes, with no shadows. Nest them less.</source>
        <translation>%1 段より深く入れ子になったレイヤーは、影のない通常の Node として描画されます。入れ子を浅くしてください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::MaskEffect</name>
    <message>
        <source>It is used inside its own source, so it stays empty. Move the model that uses it out of that ShadowLayer.</source>
        <translation>自身の source の中で使用されているため、空のままになります。これを使用するモデルをその ShadowLayer の外に移動してください。</translation>
    </message>
    <message>
        <source>It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the ShadowLayer that casts.</source>
        <translation>レイヤーが 1 つだけの ShadowView の中にないため、影は表示されません。影を落とす ShadowLayer を source に設定してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Picker</name>
    <message>
        <source>A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true.</source>
        <translation>ShadowLayer 内のモデルは pickable の場合にのみピックできます。pickable: true を設定してください。</translation>
    </message>
    <message>
        <source>%1 finds nothing, since View3D has it only from Qt 6.11.</source>
        <translation>View3D では Qt 6.11 以降でのみ使えるため、%1 は何も見つけません。</translation>
    </message>
</context>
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
<context>
    <name>Shadows3D::Restyler</name>
    <message>
        <source>Its models have only CustomMaterials, which stay as they are. Give them a PrincipledMaterial or a ToonMaterial, or remove the style.</source>
        <translation>モデルには CustomMaterial しかなく、これは変更されません。PrincipledMaterial か ToonMaterial を設定するか、スタイルを削除してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::SceneLights</name>
    <message>
        <source>Its light is hidden or in another view, so there is no shadow. Choose a visible light of this view.</source>
        <translation>ライトが非表示か別のビューにあるため、影は描画されません。このビューの表示中のライトを指定してください。</translation>
    </message>
    <message>
        <source>The view has no visible light, so there is no shadow. Add one, or use a DropShadow3D.</source>
        <translation>ビューに表示中のライトがないため、影は描画されません。ライトを追加するか、DropShadow3D を使用してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::SceneShadowList</name>
    <message>
        <source>It has more than %1 shadows in its scene, so the rest are left out. Give a group of models one shadow.</source>
        <translation>シーン内の影が %1 個を超えているため、残りは描画されません。複数のモデルに 1 つの影をまとめて付けてください。</translation>
    </message>
    <message>
        <source>More than %1 shadows in its scene need hidden views of their own, so the rest are left out. Give a group of models one shadow.</source>
        <translation>専用の非表示ビューを必要とする影がシーン内で %1 個を超えているため、残りは描画されません。複数のモデルに 1 つの影をまとめて付けてください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ScreenAnchor</name>
    <message>
        <source>It holds the view&apos;s camera, and so cannot follow it. Move the camera out of it.</source>
        <translation>ビューのカメラを含んでいるため、カメラに追従できません。カメラを外に移動してください。</translation>
    </message>
    <message>
        <source>Its target is in another window, so it stays where it is. Choose an item of its view&apos;s window.</source>
        <translation>target が別のウィンドウにあるため、位置は変わりません。ビューと同じウィンドウのアイテムを選んでください。</translation>
    </message>
    <message>
        <source>distance is %1, so it is drawn as %2. Keep it between the camera&apos;s clipNear and clipFar.</source>
        <translation>distance が %1 のため、%2 として描画されます。カメラの clipNear と clipFar の間にしてください。</translation>
    </message>
    <message>
        <source>It sets its own position, rotation and scale, so yours are ignored. Set them on a Node inside it.</source>
        <translation>位置、回転、スケールは自動で設定されるため、指定した値は無視されます。内側の Node に設定してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShaderSource</name>
    <message>
        <source>The shader %1 cannot be read. It must be a local file or a resource.</source>
        <translation>シェーダー %1 を読み込めません。ローカルファイルまたはリソースを指定してください。</translation>
    </message>
    <message>
        <source>see that each function has a body, and that none calls itself</source>
        <translation>各関数に本体があり、自分自身を呼び出していないことを確認してください</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShadowEffect</name>
    <message>
        <source>It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content.</source>
        <translation>この影を重ねて描くには ShadowLayer が必要です。コンテンツを含む ShadowLayer の中に移動してください。</translation>
    </message>
    <message>
        <source>It is in a ShadowLayer, whose whole content casts it, so casters is ignored. Clear casters, or move the shadow out of the layer.</source>
        <translation>ShadowLayer の中ではコンテンツ全体が影を落とすため、casters は無視されます。casters を空にするか、影をレイヤーの外に移動してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ViewState</name>
    <message>
        <source>It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an OrthographicCamera.</source>
        <translation>表示中のカメラがないため、何も描画されません。PerspectiveCamera または OrthographicCamera を追加してください。</translation>
    </message>
    <message>
        <source>A node in its %1 is in a ShadowLayer or in another view, so it is left out. List only nodes of this view&apos;s scene.</source>
        <translation>%1 のノードが ShadowLayer の中か別のビューにあるため、除外されます。このビューのシーンのノードだけを指定してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Views</name>
    <message>
        <source>Qt Quick&apos;s software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform.</source>
        <translation>Qt Quick のソフトウェアレンダラーは 3D も影も描画しません。OpenGL、Vulkan、Metal、Direct3D のいずれかで実行してください。QT_QUICK_BACKEND の設定を解除し、offscreen プラットフォームは使用しないでください。</translation>
    </message>
    <message>
        <source>An XrView shows no shadows of Shadows3D, and draws each ShadowLayer as a plain Node. Use a light&apos;s castsShadow there.</source>
        <translation>XrView では Shadows3D の影は表示されず、各 ShadowLayer は通常の Node として描かれます。ライトの castsShadow を使用してください。</translation>
    </message>
</context>
<context>
    <name>SofteningRows</name>
    <message>
        <source>Offset X</source>
        <translation>オフセット X</translation>
    </message>
    <message>
        <source>Moves the shadow to the right.</source>
        <translation>シャドウを右に移動します。</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>オフセット Y</translation>
    </message>
    <message>
        <source>Moves the shadow down.</source>
        <translation>シャドウを下に移動します。</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>As in CSS and Figma. 0 gives a hard edge.</source>
        <translation>CSS や Figma と同じです。0 でくっきりした輪郭になります。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>スプレッド</translation>
    </message>
    <message>
        <source>Grows the shadow, or shrinks it if negative.</source>
        <translation>シャドウを広げます。負の値では縮めます。</translation>
    </message>
</context>
<context>
    <name>TextureFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>One tile. With none, small crosses.</source>
        <translation>タイル 1 枚。未指定なら小さな十字。</translation>
    </message>
</context>
<context>
    <name>ToonMaterialSpecifics</name>
    <message>
        <source>Lit side</source>
        <translation>明るい面</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The color in full light.</source>
        <translation>光が十分に当たる部分の色。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Multiplies the color.</source>
        <translation>色に乗算されます。</translation>
    </message>
    <message>
        <source>Vertex colors</source>
        <translation>頂点カラー</translation>
    </message>
    <message>
        <source>Multiplies the color by the mesh&apos;s own.</source>
        <translation>メッシュ自身の色を乗算します。</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>陰</translation>
    </message>
    <message>
        <source>The shade. Its alpha mixes it with the lit color.</source>
        <translation>陰の色。アルファで明るい面の色と混ざります。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>A pattern painted over the color.</source>
        <translation>色の上に描くパターン。</translation>
    </message>
    <message>
        <source>Cast shadow</source>
        <translation>落ち影</translation>
    </message>
    <message>
        <source>The shade where a light is blocked.</source>
        <translation>光が遮られた部分の色。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Where the shade ends. Higher gives more shade.</source>
        <translation>陰が終わる位置。大きいほど陰が広がります。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>境界のぼかし</translation>
    </message>
    <message>
        <source>The width of the edge. 0 is hard.</source>
        <translation>境界の幅。0 でくっきりします。</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>明暗境界</translation>
    </message>
    <message>
        <source>Darkens the band between light and shade.</source>
        <translation>光と陰の間の帯を暗くします。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法線マップ</translation>
    </message>
    <message>
        <source>Adds fine relief.</source>
        <translation>細かな凹凸を加えます。</translation>
    </message>
    <message>
        <source>Normal strength</source>
        <translation>法線の強さ</translation>
    </message>
    <message>
        <source>How much of the relief shows.</source>
        <translation>凹凸の強さ。</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>The red, green and blue light that it gives off.</source>
        <translation>発する赤、緑、青の光。</translation>
    </message>
    <message>
        <source>Emission map</source>
        <translation>発光マップ</translation>
    </message>
    <message>
        <source>Multiplies the emission.</source>
        <translation>発光に乗算されます。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0 (clear) to 1 (solid).</source>
        <translation>0（透明）から 1（不透明）まで。</translation>
    </message>
    <message>
        <source>Alpha mode</source>
        <translation>アルファモード</translation>
    </message>
    <message>
        <source>How the color&apos;s alpha is used.</source>
        <translation>色のアルファの使い方。</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation>アルファのしきい値</translation>
    </message>
    <message>
        <source>With Mask, less alpha than this is a hole.</source>
        <translation>Mask では、これより小さいアルファが穴になります。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Multiply keeps a texture readable in the shade.</source>
        <translation>Multiply なら陰の中でもテクスチャが見えます。</translation>
    </message>
    <message>
        <source>Threshold map</source>
        <translation>しきい値マップ</translation>
    </message>
    <message>
        <source>Black stays in shade, and white stays lit.</source>
        <translation>黒は陰のまま、白は明るいままになります。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>階調数</translation>
    </message>
    <message>
        <source>The steps from shade to light.</source>
        <translation>陰から明部までの段数です。</translation>
    </message>
    <message>
        <source>Rim and highlight</source>
        <translation>リムとハイライト</translation>
    </message>
    <message>
        <source>Rim color</source>
        <translation>リムの色</translation>
    </message>
    <message>
        <source>Painted along the outline, on the lit side.</source>
        <translation>明るい側の輪郭に沿って塗られます。</translation>
    </message>
    <message>
        <source>Rim width</source>
        <translation>リムの幅</translation>
    </message>
    <message>
        <source>How far in the rim reaches.</source>
        <translation>リムが内側に届く範囲です。</translation>
    </message>
    <message>
        <source>Highlight color</source>
        <translation>ハイライトの色</translation>
    </message>
    <message>
        <source>Painted where a light is mirrored.</source>
        <translation>ライトが映り込む所に塗られます。</translation>
    </message>
    <message>
        <source>Highlight size</source>
        <translation>ハイライトの大きさ</translation>
    </message>
    <message>
        <source>How large that spot is.</source>
        <translation>その部分の大きさです。</translation>
    </message>
    <message>
        <source>The shade&apos;s own picture, in place of the lit color.</source>
        <translation>明部の色の代わりに使う、陰専用の画像です。</translation>
    </message>
    <message>
        <source>Self shadow</source>
        <translation>セルフシャドウ</translation>
    </message>
    <message>
        <source>Lets the model cast a shadow on itself. Only the app shows it switched off.</source>
        <translation>モデルが自身に影を落とします。オフの状態はアプリでのみ表示されます。</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>輪郭線の幅</translation>
    </message>
    <message>
        <source>Black has no ink, and white has the full width.</source>
        <translation>黒は線なし、白は最大の幅になります。</translation>
    </message>
</context>
<context>
    <name>ToonStyleSpecifics</name>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Off gives every model its own materials back.</source>
        <translation>オフにすると各モデルが元のマテリアルに戻ります。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>The Toon Material that gives the shade, the rim and the highlight.</source>
        <translation>陰、リム、ハイライトを決める Toon Material です。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The nodes to restyle. With none, all under its parent is.</source>
        <translation>スタイルを適用するノードです。空なら親の配下すべてです。</translation>
    </message>
</context>
<context>
    <name>TransformSection</name>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In scene units, relative to the parent.</source>
        <translation>親を基準としたシーン単位。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>In degrees about each axis.</source>
        <translation>各軸まわりの角度（度）。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>A factor along each axis.</source>
        <translation>各軸方向の倍率。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>The point that it turns and scales about.</source>
        <translation>回転と拡大縮小の中心点。</translation>
    </message>
</context>
<context>
    <name>TransitionSection</name>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>How long a change of the CSS takes.</source>
        <translation>CSS の変更にかかる時間。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>BezierSpline is CSS&apos;s ease.</source>
        <translation>BezierSpline は CSS の ease です。</translation>
    </message>
</context>
<context>
    <name>UnitsRow</name>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Pixels keep their size. Scene units shrink with distance.</source>
        <translation>ピクセルは大きさを保ち、シーン単位は距離に応じて縮みます。</translation>
    </message>
</context>
<context>
    <name>VisibilitySection</name>
    <message>
        <source>Visibility</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示する</translation>
    </message>
    <message>
        <source>Shows or hides it, with all that it holds.</source>
        <translation>内容とともに表示または非表示にします。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0 (clear) to 1 (solid).</source>
        <translation>0（透明）から 1（不透明）まで。</translation>
    </message>
</context>
<context>
    <name>VolumeFill</name>
    <message>
        <source>The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.</source>
        <translation>テクスチャは %1 x %2 ピクセルで、正方形のスライスを並べた帯になっていません。一方の辺をもう一方の辺の倍数にしてください。単色で描画します。</translation>
    </message>
</context>
<context>
    <name>VolumeFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>One cell, as a strip of square slices. With none, spheres.</source>
        <translation>正方形のスライスを並べたセル 1 つ。未指定なら球。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Samples of the texture along the view ray. The cost is in proportion.</source>
        <translation>視線に沿ったテクスチャのサンプル数。負荷はこれに比例します。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>How far the ray goes, in cells.</source>
        <translation>視線が進む距離（セル数）。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>How opaque the ink is.</source>
        <translation>インクの不透明さ。</translation>
    </message>
</context>
</TS>
