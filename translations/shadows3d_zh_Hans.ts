<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>MapSlot</name>
    <message>
        <source>The texture %1 is missing, or is not an image. It is left out.</source>
        <translation>纹理 %1 不存在或不是图像，已将其忽略。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::FillBinder</name>
    <message>
        <source>The shader uses %1, which is null. Give it a Texture.</source>
        <translation>着色器使用了 %1，但其值为 null。请为其指定一个 Texture。</translation>
    </message>
    <message>
        <source>Its Texture has no image. Set the source, sourceItem or textureData.</source>
        <translation>其 Texture 没有图像。请设置 source、sourceItem 或 textureData。</translation>
    </message>
    <message>
        <source>The texture %1 is missing, or is not an image.</source>
        <translation>纹理 %1 不存在或不是图像。</translation>
    </message>
    <message>
        <source>%1 The plain colour is drawn.</source>
        <translation>%1 将以纯色绘制。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::FillProgram</name>
    <message>
        <source>The shader %1 must define vec4 fill(ShadowPoint p).</source>
        <translation>着色器 %1 必须定义 vec4 fill(ShadowPoint p)。</translation>
    </message>
    <message>
        <source>A fill&apos;s shader can use %1 textures, and %2 is one more.</source>
        <translation>填充的着色器最多可使用 %1 个纹理，%2 超出了此限制。</translation>
    </message>
    <message>
        <source>The shader uses %1, whose type cannot be a uniform. Declare it as real, int, bool, color, point, size, rect, vector2d, vector3d, vector4d, quaternion, matrix4x4 or Texture.</source>
        <translation>着色器使用了 %1，但其类型不能用作 uniform。请将其声明为 real、int、bool、color、point、size、rect、vector2d、vector3d、vector4d、quaternion、matrix4x4 或 Texture。</translation>
    </message>
    <message>
        <source>A fill&apos;s shader can use %1 values (a matrix4x4 counts as 4), and %2 is beyond that.</source>
        <translation>填充的着色器最多可使用 %1 个值（一个 matrix4x4 计为 4 个），%2 超出了此限制。</translation>
    </message>
    <message>
        <source>The shader does not compile: %1.</source>
        <translation>着色器无法编译：%1。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Report</name>
    <message>
        <source>%1 is not a number, so it is drawn as %2. Check its binding.</source>
        <translation>%1 不是数字，因此按 %2 绘制。请检查其绑定。</translation>
    </message>
    <message>
        <source>%1 is %2, so it is drawn as %3. Keep it between %4 and %5.</source>
        <translation>%1 为 %2，因此按 %3 绘制。请使其介于 %4 和 %5 之间。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShaderSource</name>
    <message>
        <source>The shader %1 cannot be read. It must be a local file or a resource.</source>
        <translation>无法读取着色器 %1。它必须是本地文件或资源。</translation>
    </message>
</context>
</TS>
