<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CastShadow3D</name>
    <message>
        <source>Its light is hidden or in another view, so there is no shadow. Choose a visible light of this ShadowView.</source>
        <translation>ライトが非表示か別のビューにあるため、影は描画されません。この ShadowView の表示中のライトを指定してください。</translation>
    </message>
    <message>
        <source>The ShadowView has no visible light, so there is no shadow. Add one, or use a DropShadow3D.</source>
        <translation>ShadowView に表示中のライトがないため、影は描画されません。ライトを追加するか、DropShadow3D を使用してください。</translation>
    </message>
    <message>
        <source>Its light is within the layer&apos;s bounds, so only part of the shadow is drawn. Move the light away from the layer.</source>
        <translation>ライトがレイヤーの範囲内にあるため、影の一部しか描画されません。ライトをレイヤーから離してください。</translation>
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
    <name>MapSlot</name>
    <message>
        <source>The texture %1 is missing, or is not an image. It is left out.</source>
        <translation>テクスチャ %1 が見つからないか、画像ではありません。このテクスチャは使用しません。</translation>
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
    <name>Shadows3D::Layer</name>
    <message>
        <source>It is not inside a ShadowView, so it draws as a plain Node, with no shadows. Replace the View3D around it with a ShadowView.</source>
        <translation>ShadowView の中にないため、影のない通常の Node として描画されます。外側の View3D を ShadowView に置き換えてください。</translation>
    </message>
    <message>
        <source>A layer draws its first %1 shadows only. Remove some.</source>
        <translation>レイヤーが描画する影は最初の %1 個までです。影を減らしてください。</translation>
    </message>
    <message>
        <source>It is used inside its own source, so it stays empty. Move the model that uses it out of that ShadowLayer.</source>
        <translation>自身の source の中で使用されているため、空のままになります。これを使用するモデルをその ShadowLayer の外に移動してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Pass</name>
    <message>
        <source>It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the ShadowLayer that casts.</source>
        <translation>レイヤーが 1 つだけの ShadowView の中にないため、影は表示されません。影を落とす ShadowLayer を source に設定してください。</translation>
    </message>
    <message>
        <source>It is not inside a ShadowLayer, so nothing casts it. Move it into the ShadowLayer that holds the content.</source>
        <translation>ShadowLayer の中にないため、この影を落とすものがありません。コンテンツを含む ShadowLayer の中に移動してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Picker</name>
    <message>
        <source>A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true.</source>
        <translation>ShadowLayer 内のモデルは pickable の場合にのみピックできます。pickable: true を設定してください。</translation>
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
    <name>Shadows3D::ShaderSource</name>
    <message>
        <source>The shader %1 cannot be read. It must be a local file or a resource.</source>
        <translation>シェーダー %1 を読み込めません。ローカルファイルまたはリソースを指定してください。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Stage</name>
    <message>
        <source>Qt Quick&apos;s software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform.</source>
        <translation>Qt Quick のソフトウェアレンダラーは 3D も影も描画しません。OpenGL、Vulkan、Metal、Direct3D のいずれかで実行してください。QT_QUICK_BACKEND の設定を解除し、offscreen プラットフォームは使用しないでください。</translation>
    </message>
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
    <message>
        <source>It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an OrthographicCamera, outside its layers.</source>
        <translation>表示中のカメラがないため、何も描画されません。レイヤーの外に PerspectiveCamera または OrthographicCamera を追加してください。</translation>
    </message>
</context>
<context>
    <name>VolumeFill</name>
    <message>
        <source>The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.</source>
        <translation>テクスチャは %1 x %2 ピクセルで、正方形のスライスを並べた帯になっていません。一方の辺をもう一方の辺の倍数にしてください。単色で描画します。</translation>
    </message>
</context>
</TS>
