<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AwayDialog</name>
    <message>
        <source>Switch all devices off?</source>
        <translation>すべての機器をオフにしますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>オフにする</translation>
    </message>
</context>
<context>
    <name>BackdropBlur3DPage</name>
    <message>
        <source>Frosted glass: what lies behind the layer&apos;s content is blurred, and the content stays sharp.</source>
        <translation>すりガラス。レイヤーのコンテンツの背後をぼかし、コンテンツは鮮明なままです。</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Frosted</source>
        <translation>すりガラス</translation>
    </message>
    <message>
        <source>Smoked</source>
        <translation>スモーク</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>もや</translation>
    </message>
</context>
<context>
    <name>BackdropBlurPage</name>
    <message>
        <source>Frosted glass for a 2D item, such as a Popup or a toolbar. Drag the pane.</source>
        <translation>Popup やツールバーなどの 2D アイテム用のすりガラス。ガラスをドラッグしてください。</translation>
    </message>
    <message>
        <source>Put this in a 2D item.</source>
        <translation>これを 2D アイテムの中に置きます。</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Frosted</source>
        <translation>すりガラス</translation>
    </message>
    <message>
        <source>Smoked</source>
        <translation>スモーク</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>霧</translation>
    </message>
</context>
<context>
    <name>BoxShadowPage</name>
    <message>
        <source>CSS&apos;s box-shadow for any 2D item. It needs no layer and no texture, so each row of a list can have one.</source>
        <translation>あらゆる 2D アイテムに使える CSS の box-shadow です。レイヤーもテクスチャも不要なので、リストの各行に付けられます。</translation>
    </message>
    <message>
        <source>Make this the first child of a Rectangle.</source>
        <translation>Rectangle の最初の子にしてください。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>ポスター</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>クレイ</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>くぼみ</translation>
    </message>
</context>
<context>
    <name>CastShadow3DPage</name>
    <message>
        <source>Thrown by a light onto the real shape of what is behind: sharp at contact, softer with distance.</source>
        <translation>光源から背後の実際の形状に落ちる影です。接する所は鋭く、離れるほど柔らかくなります。</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>午後</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>曇り</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>版画風</translation>
    </message>
    <message>
        <source>The first light</source>
        <translation>最初のライト</translation>
    </message>
    <message>
        <source>A point light</source>
        <translation>ポイントライト</translation>
    </message>
    <message>
        <source>A spot light</source>
        <translation>スポットライト</translation>
    </message>
    <message>
        <source>Put this in a light, or in any node that should cast.</source>
        <translation>ライトの中か、影を落とすノードの中に置いてください。</translation>
    </message>
</context>
<context>
    <name>Casting3DPage</name>
    <message>
        <source>Says how its parent casts and is inked. Here it is in the canopy, which the last preset hides.</source>
        <translation>親ノードの影の落とし方と輪郭線を決めます。ここでは日よけの中にあり、最後のプリセットで日よけが隠れます。</translation>
    </message>
    <message>
        <source>Put this in a model, an import or a node of 2D items.</source>
        <translation>モデル、インポートしたもの、または 2D アイテムのノードの中に置いてください。</translation>
    </message>
    <message>
        <source>No shadow</source>
        <translation>影なし</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>日よけ</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>取り外し</translation>
    </message>
</context>
<context>
    <name>CodePane</name>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy QML</source>
        <translation>QML をコピー</translation>
    </message>
</context>
<context>
    <name>ColorSetting</name>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
</context>
<context>
    <name>ContactShadow3DPage</name>
    <message>
        <source>Grounds an object with no light and no floor: dark where it touches, fainter with height.</source>
        <translation>ライトも床もなしで物体を接地させます。触れる所は濃く、高いほど薄くなります。</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>スタジオ</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>タイト</translation>
    </message>
    <message>
        <source>Underglow</source>
        <translation>アンダーグロー</translation>
    </message>
    <message>
        <source>Put this in any node that should cast.</source>
        <translation>影を落とすノードの中に置いてください。</translation>
    </message>
</context>
<context>
    <name>CssShadow3DPage</name>
    <message>
        <source>Paste a box-shadow, a text-shadow or a drop-shadow() from Figma, Tailwind or a browser.</source>
        <translation>Figma、Tailwind、ブラウザーから box-shadow、text-shadow、drop-shadow() を貼り付けられます。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>ポスター</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>クレイ</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>グロー</translation>
    </message>
</context>
<context>
    <name>CustomFillPage</name>
    <message>
        <source>A fill of your own in GLSL. The properties that you declare on it are the shader&apos;s uniforms.</source>
        <translation>GLSL で書く独自のフィルです。宣言したプロパティがシェーダーの uniform になります。</translation>
    </message>
    <message>
        <source>Copy the shader from examples/gallery/shaders too.</source>
        <translation>examples/gallery/shaders のシェーダーもコピーしてください。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>さざ波</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>スプレー</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>粒子</translation>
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
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>DropShadow3DPage</name>
    <message>
        <source>The layer&apos;s silhouette, moved, grown and blurred. The numbers are those of CSS and Figma.</source>
        <translation>レイヤーのシルエットをずらし、広げ、ぼかします。数値は CSS や Figma と同じです。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>ポスター</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>グロー</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>コミック</translation>
    </message>
</context>
<context>
    <name>DropShadowMaterialPage</name>
    <message>
        <source>A drop shadow confined to one mesh, for when only some surfaces should catch it: here, the panel on the right.</source>
        <translation>1 つのメッシュだけに落ちるドロップシャドウです。一部の面だけで影を受けたいときに使います。ここでは右のパネルです。</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>これを Model の materials に指定します。</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>ポスター</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>コミック</translation>
    </message>
    <message>
        <source>The only layer</source>
        <translation>唯一のレイヤー</translation>
    </message>
    <message>
        <source>A layer by its id</source>
        <translation>id で指定したレイヤー</translation>
    </message>
</context>
<context>
    <name>ElevationShadow3DPage</name>
    <message>
        <source>Material 3&apos;s key and ambient shadows, at any level from 0 to 5.</source>
        <translation>Material 3 のキーシャドウとアンビエントシャドウです。レベルは 0 から 5 まで自由です。</translation>
    </message>
    <message>
        <source>Dialog</source>
        <translation>ダイアログ</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation>ドラッグ中</translation>
    </message>
</context>
<context>
    <name>FillSetting</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Halftone</source>
        <translation>ハーフトーン</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>ハッチング</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
</context>
<context>
    <name>GradientFillPage</name>
    <message>
        <source>Colours the shadow by its depth: position 0 is the deepest, and 1 the rim. Hard stops give cel bands.</source>
        <translation>影の深さに応じて色を付けます。位置 0 が最も深く、1 が縁です。色を急に切り替えるとセル調の帯になります。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>これを fill または shadowFill プロパティに指定します。</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>夕焼け</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高線</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>オーラ</translation>
    </message>
    <message>
        <source>Grey bands</source>
        <translation>グレーの帯</translation>
    </message>
</context>
<context>
    <name>HalftoneFillPage</name>
    <message>
        <source>A grid of dots, as in print. They shrink as the shadow thins.</source>
        <translation>印刷のような網点です。影が薄くなると点が小さくなります。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>これを fill または shadowFill プロパティに指定します。</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>コミック</translation>
    </message>
    <message>
        <source>Newsprint</source>
        <translation>新聞</translation>
    </message>
    <message>
        <source>Polka</source>
        <translation>水玉</translation>
    </message>
</context>
<context>
    <name>HatchFillPage</name>
    <message>
        <source>Parallel or crossed lines. They get thinner as the shadow does.</source>
        <translation>平行線または交差線です。影が薄くなると線が細くなります。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>これを fill または shadowFill プロパティに指定します。</translation>
    </message>
    <message>
        <source>Engraving</source>
        <translation>銅版画</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>スケッチ</translation>
    </message>
    <message>
        <source>Blinds</source>
        <translation>ブラインド</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Its root is not a Node.</source>
        <translation>ルートが Node ではありません。</translation>
    </message>
    <message>
        <source>Cannot show %1.</source>
        <translation>%1 を表示できません。</translation>
    </message>
    <message>
        <source>Qt says: %1</source>
        <translation>Qt のメッセージ: %1</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Qt %1 has no importer here. Install Qt Quick 3D&apos;s asset importer plugin, or convert the file with the balsam of a Qt that has it and open the .qml.</source>
        <translation>この Qt %1 にはインポーターがありません。Qt Quick 3D のアセットインポータープラグインをインストールするか、それがある Qt の balsam でファイルを変換して .qml を開いてください。</translation>
    </message>
    <message>
        <source>It must be converted, and there is no balsam in %1. Install Qt Quick 3D&apos;s tools.</source>
        <translation>変換が必要ですが、%1 に balsam がありません。Qt Quick 3D のツールをインストールしてください。</translation>
    </message>
    <message>
        <source>balsam crashes on it.</source>
        <translation>balsam がこのファイルでクラッシュします。</translation>
    </message>
    <message>
        <source>balsam says: %1</source>
        <translation>balsam のメッセージ: %1</translation>
    </message>
</context>
<context>
    <name>InnerShadow3DPage</name>
    <message>
        <source>A shadow inside the silhouette, above the content, as CSS inset.</source>
        <translation>シルエットの内側、コンテンツの上に描く影です。CSS の inset に当たります。</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>切り抜き</translation>
    </message>
    <message>
        <source>Rim light</source>
        <translation>リムライト</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>内側の線</translation>
    </message>
</context>
<context>
    <name>ItemShadowPage</name>
    <message>
        <source>CSS&apos;s text-shadow and drop-shadow() for any 2D item. It has the shape of what the item draws.</source>
        <translation>あらゆる 2D アイテム用の CSS の text-shadow と drop-shadow()。アイテムが描くものの形になります。</translation>
    </message>
    <message>
        <source>Put this in a 2D item.</source>
        <translation>これを 2D アイテムの中に置きます。</translation>
    </message>
    <message>
        <source>Shadow</source>
        <extracomment>A word in large type that casts a shadow.</extracomment>
        <translation>影</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>ポスター</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>グロー</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Shadows3D example: %1</source>
        <translation>Shadows3D のサンプル: %1</translation>
    </message>
</context>
<context>
    <name>LongShadow3DPage</name>
    <message>
        <source>The silhouette swept along a line, with no steps or gaps.</source>
        <translation>シルエットを直線に沿って伸ばします。段差も隙間もありません。</translation>
    </message>
    <message>
        <source>Late sun</source>
        <translation>西日</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>ビーム</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Halftone</source>
        <translation>ハーフトーン</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>ハッチング</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ボリューム</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Custom: waves</source>
        <translation>カスタム：波</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>単色</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>Fixed to the object</source>
        <translation>オブジェクトに固定</translation>
    </message>
    <message>
        <source>Fixed to the world</source>
        <translation>ワールドに固定</translation>
    </message>
    <message>
        <source>Fixed to the screen</source>
        <translation>画面に固定</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>被覆率</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Dark band</source>
        <translation>暗い帯</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>うねり</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>交差</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>陰の色</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>境界のぼかし</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>コアシャドウ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>動かす</translation>
    </message>
    <message>
        <source>Good evening</source>
        <translation>こんばんは</translation>
    </message>
    <message>
        <source>Heating</source>
        <translation>暖房</translation>
    </message>
    <message>
        <source>Eco</source>
        <translation>エコ</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>快適</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>リビング</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>キッチン</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>庭</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>ラジオ</translation>
    </message>
    <message>
        <source>Solar today</source>
        <translation>本日の発電量</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1 kWh</translation>
    </message>
    <message>
        <source>Remove your model</source>
        <translation>モデルを取り除く</translation>
    </message>
    <message>
        <source>Load a glTF model…</source>
        <translation>glTF モデルを読み込む…</translation>
    </message>
    <message>
        <source>Load a glTF model</source>
        <translation>glTF モデルの読み込み</translation>
    </message>
    <message>
        <source>glTF models (*.gltf *.glb)</source>
        <translation>glTF モデル (*.gltf *.glb)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>LONG</source>
        <extracomment>A short word in large type, with a long shadow.</extracomment>
        <translation>長い影</translation>
    </message>
    <message>
        <source>Two long shadows: a short solid one over one that fades</source>
        <translation>2 つのロングシャドウ：消えていく影の上に短く濃い影</translation>
    </message>
    <message>
        <source>DEEP</source>
        <extracomment>A short word in large type, which seems cut out of paper.</extracomment>
        <translation>深い</translation>
    </message>
    <message>
        <source>Inner shadows cut the word out of the paper</source>
        <translation>インナーシャドウで紙から文字を切り抜きます</translation>
    </message>
    <message>
        <source>Glow</source>
        <extracomment>A short word in large type, drawn as a neon sign.</extracomment>
        <translation>グロー</translation>
    </message>
    <message>
        <source>Blurred shadows, blended with Screen and Add</source>
        <translation>ぼかした影を Screen と Add で合成</translation>
    </message>
    <message>
        <source>POP!</source>
        <extracomment>A short word in large type, outlined like a sticker.</extracomment>
        <translation>ポン！</translation>
    </message>
    <message>
        <source>Spread makes the outlines, and a fill the dots</source>
        <translation>輪郭はスプレッド、網点はフィルです</translation>
    </message>
    <message>
        <source>EARLY BIRD</source>
        <translation>早起き</translation>
    </message>
    <message>
        <source>Up before you are.</source>
        <translation>あなたより早起き。</translation>
    </message>
    <message>
        <source>The alarm clock that hops out of reach. Two bells, brass feet and no snooze button.</source>
        <translation>手の届かない所へ跳ねていく目覚まし時計。ベルが 2 つ、真鍮の脚、スヌーズはありません。</translation>
    </message>
    <message>
        <source>Tomato</source>
        <translation>トマト</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>ラグーン</translation>
    </message>
    <message>
        <source>Cornflower</source>
        <translation>ヤグルマギク</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>ミッドナイト</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>アラームを止める</translation>
    </message>
    <message>
        <source>Ring the alarm</source>
        <translation>アラームを鳴らす</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>MUSEUM</source>
        <extracomment>The word on a sign at the foot of some steps.</extracomment>
        <translation>美術館</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>Qt&apos;s shadow map</source>
        <translation>Qt のシャドウマップ</translation>
    </message>
    <message>
        <source>Cannot show %1.</source>
        <translation>%1 を表示できません。</translation>
    </message>
    <message>
        <source>It has no mesh, or Qt can load none of its meshes.</source>
        <translation>メッシュがないか、Qt がどのメッシュも読み込めません。</translation>
    </message>
    <message>
        <source>Drag to orbit. Scroll to zoom.</source>
        <translation>ドラッグで回転、スクロールでズーム。</translation>
    </message>
    <message>
        <source>One letter left, and a whole planet to go…</source>
        <translation>手紙はあと一通。道のりは星ひとつぶん……</translation>
    </message>
    <message>
        <source>Cel shading</source>
        <translation>セルシェーディング</translation>
    </message>
    <message>
        <source>Porch light</source>
        <translation>玄関灯</translation>
    </message>
    <message>
        <source>Heat pump</source>
        <translation>ヒートポンプ</translation>
    </message>
    <message>
        <source>Car charger</source>
        <translation>EV 充電器</translation>
    </message>
    <message>
        <source>Dishwasher</source>
        <translation>食洗機</translation>
    </message>
    <message>
        <source>Sprinklers</source>
        <translation>散水</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>おはよう</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>No device matches.</source>
        <translation>該当するデバイスはありません。</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Leave home</source>
        <translation>外出する</translation>
    </message>
</context>
<context>
    <name>ModelFile</name>
    <message>
        <source>It is not a glTF file. Choose one that ends in .gltf or .glb.</source>
        <translation>glTF ファイルではありません。拡張子が .gltf または .glb のファイルを選んでください。</translation>
    </message>
    <message>
        <source>It is not on this computer. Download it first.</source>
        <translation>このコンピューター上にありません。先にダウンロードしてください。</translation>
    </message>
    <message>
        <source>It has no mesh to show.</source>
        <translation>表示できるメッシュがありません。</translation>
    </message>
    <message>
        <source>This Qt has no glTF importer. Install Qt Quick 3D&apos;s asset importer plugin.</source>
        <translation>この Qt には glTF インポーターがありません。Qt Quick 3D のアセットインポータープラグインをインストールしてください。</translation>
    </message>
    <message>
        <source>It is missing, damaged or not glTF 2.0. Qt says: %1</source>
        <translation>ファイルが見つからないか、壊れているか、glTF 2.0 ではありません。Qt のメッセージ：%1</translation>
    </message>
    <message>
        <source>Cannot load %1.</source>
        <translation>%1 を読み込めません。</translation>
    </message>
</context>
<context>
    <name>Outline3DPage</name>
    <message>
        <source>Ink lines on the silhouette, where parts pass before each other, and on creases.</source>
        <translation>シルエット、部品が重なる所、折り目に引かれるインクの線です。</translation>
    </message>
    <message>
        <source>Put this in the node that should have lines.</source>
        <translation>線を付けたいノードの中に置きます。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Sticker</source>
        <translation>ステッカー</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>壁の向こう</translation>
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
<context>
    <name>Poster</name>
    <message>
        <source>Shadow</source>
        <extracomment>A word in large type that casts a shadow.</extracomment>
        <translation>影</translation>
    </message>
</context>
<context>
    <name>ScreenAnchor3DPage</name>
    <message>
        <source>Lays 3D content out with a 2D item. Drag the scene: the panel keeps to its frame.</source>
        <translation>2D アイテムで 3D コンテンツを配置します。シーンをドラッグしても、パネルは枠に留まります。</translation>
    </message>
    <message>
        <source>Put this in a view, and your content in it. One unit is then one px.</source>
        <translation>これをビューに置き、その中にコンテンツを入れます。1 単位が 1 px になります。</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>サイドバー</translation>
    </message>
</context>
<context>
    <name>ShadowCatcherMaterialPage</name>
    <message>
        <source>Invisible but for the shadows that Qt&apos;s own lights throw on it: a floor over a photo or a 2D page.</source>
        <translation>Qt のライトが落とす影だけが見えます。写真や 2D ページの上に敷く床に使います。</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>これを Model の materials に指定します。</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>寒色</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>版画風</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>フィル</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>ポスター</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>コミック</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>ダッシュボード</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>レタリング</translation>
    </message>
    <message>
        <source>Signage</source>
        <translation>サイネージ</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>製品</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>ビューアー</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最小構成</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Configurator</source>
        <translation>コンフィギュレーター</translation>
    </message>
    <message>
        <source>Cel shading</source>
        <translation>セルシェーディング</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>インターフェース</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>部屋</translation>
    </message>
</context>
<context>
    <name>TextureFillPage</name>
    <message>
        <source>An image, tiled over the shadow. The model needs no UVs.</source>
        <translation>画像を影の上に敷き詰めます。モデルに UV は要りません。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>これを fill または shadowFill プロパティに指定します。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>ギンガム</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>ステッチ</translation>
    </message>
</context>
<context>
    <name>TextureSetting</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>ストライプ</translation>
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
        <translation>陰を好きな色やフィルにできるフラットなライティングです。どの View3D でも使えます。</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>これを Model の materials に指定します。</translation>
    </message>
    <message>
        <source>Two inks</source>
        <translation>2 色刷り</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>コミック</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>コアシャドウ</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>ビーチ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>畝</translation>
    </message>
    <message>
        <source>Anime</source>
        <translation>アニメ</translation>
    </message>
</context>
<context>
    <name>ToonStylePage</name>
    <message>
        <source>Cel-shades every model under it, in that model&apos;s own colours and textures.</source>
        <translation>配下のすべてのモデルを、元の色とテクスチャのままセル調にします。</translation>
    </message>
    <message>
        <source>Put this in an imported model, or at the top of the view.</source>
        <translation>インポートしたモデルの中か、ビューの最上位に置きます。</translation>
    </message>
    <message>
        <source>Anime</source>
        <translation>アニメ</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>コミック</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Two tones</source>
        <translation>2 階調</translation>
    </message>
</context>
<context>
    <name>TypePage</name>
    <message>
        <source>Put this in a ShadowLayer.</source>
        <translation>これを ShadowLayer の中に置きます。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
</context>
<context>
    <name>VolumeFillPage</name>
    <message>
        <source>A 3D pattern under the surface, with depth and parallax. Drag the scene to see it move.</source>
        <translation>表面の下にある 3D パターンで、奥行きと視差があります。シーンをドラッグすると動きが分かります。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>これを fill または shadowFill プロパティに指定します。</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>棒</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球</translation>
    </message>
</context>
</TS>
