<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
</TS>
