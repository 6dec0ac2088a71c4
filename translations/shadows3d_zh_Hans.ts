<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CastShadow3D</name>
    <message>
        <source>Its light is hidden or in another view, so there is no shadow. Choose a visible light of this ShadowView.</source>
        <translation>其光源已隐藏或位于另一个视图中，因此没有阴影。请选择此 ShadowView 中的可见光源。</translation>
    </message>
    <message>
        <source>The ShadowView has no visible light, so there is no shadow. Add one, or use a DropShadow3D.</source>
        <translation>ShadowView 中没有可见光源，因此没有阴影。请添加光源，或使用 DropShadow3D。</translation>
    </message>
    <message>
        <source>Its light is within the layer&apos;s bounds, so only part of the shadow is drawn. Move the light away from the layer.</source>
        <translation>其光源位于图层范围之内，因此只能绘制部分阴影。请将光源移离该图层。</translation>
    </message>
</context>
<context>
    <name>GradientFill</name>
    <message>
        <source>The gradient has %1 stops, and only the first 16 are drawn.</source>
        <translation>该渐变有 %1 个色标，只绘制前 16 个。</translation>
    </message>
</context>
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
    <name>Shadows3D::Layer</name>
    <message>
        <source>It is not inside a ShadowView, so it draws as a plain Node, with no shadows. Replace the View3D around it with a ShadowView.</source>
        <translation>它不在 ShadowView 内，因此按普通 Node 绘制，没有阴影。请将外层的 View3D 替换为 ShadowView。</translation>
    </message>
    <message>
        <source>A layer draws its first %1 shadows only. Remove some.</source>
        <translation>一个图层只绘制其前 %1 个阴影。请移除一些阴影。</translation>
    </message>
    <message>
        <source>It is used inside its own source, so it stays empty. Move the model that uses it out of that ShadowLayer.</source>
        <translation>它在自己的 source 内部被使用，因此始终为空。请将使用它的模型移出该 ShadowLayer。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Pass</name>
    <message>
        <source>It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the ShadowLayer that casts.</source>
        <translation>它不在恰好只有一个图层的 ShadowView 中，因此不显示阴影。请将 source 设为投射阴影的 ShadowLayer。</translation>
    </message>
    <message>
        <source>It is not inside a ShadowLayer, so nothing casts it. Move it into the ShadowLayer that holds the content.</source>
        <translation>它不在 ShadowLayer 内，因此没有物体投射它。请将其移入包含内容的 ShadowLayer。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Picker</name>
    <message>
        <source>A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true.</source>
        <translation>ShadowLayer 中的模型只有在可拾取时才能被拾取。请设置 pickable: true。</translation>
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
<context>
    <name>Shadows3D::Stage</name>
    <message>
        <source>Qt Quick&apos;s software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform.</source>
        <translation>Qt Quick 的软件渲染器不绘制 3D 内容和阴影。请使用 OpenGL、Vulkan、Metal 或 Direct3D 运行：取消设置 QT_QUICK_BACKEND，且不要使用 offscreen 平台。</translation>
    </message>
    <message>
        <source>Its layers draw as plain Nodes, with no shadows. Set renderMode to View3D.Offscreen.</source>
        <translation>其图层按普通 Node 绘制，没有阴影。请将 renderMode 设为 View3D.Offscreen。</translation>
    </message>
    <message>
        <source>Only its first %1 layers have shadows; the others draw as plain Nodes. Put more content in fewer layers.</source>
        <translation>只有前 %1 个图层有阴影，其余图层按普通 Node 绘制。请将内容合并到更少的图层中。</translation>
    </message>
    <message>
        <source>Layers nested more than %1 deep draw as plain Nodes, with no shadows. Nest them less.</source>
        <translation>嵌套超过 %1 层的图层按普通 Node 绘制，没有阴影。请减少嵌套。</translation>
    </message>
    <message>
        <source>It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an OrthographicCamera, outside its layers.</source>
        <translation>它没有可见的相机，因此不绘制任何内容。请在其图层之外添加 PerspectiveCamera 或 OrthographicCamera。</translation>
    </message>
</context>
<context>
    <name>VolumeFill</name>
    <message>
        <source>The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.</source>
        <translation>纹理为 %1 x %2 像素，不是由正方形切片组成的条带。请使一边的长度为另一边的整数倍。将以纯色绘制。</translation>
    </message>
</context>
</TS>
