<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BackdropBlur3DSpecifics</name>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
</context>
<context>
    <name>BackdropBlurSpecifics</name>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>What lies behind. By default, the items that are drawn before it.</source>
        <translation>位于其后的内容。默认为先于它绘制的项。</translation>
    </message>
</context>
<context>
    <name>BlendRow</name>
    <message>
        <source>Blend mode</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>Screen and Add make a glow.</source>
        <translation>Screen 和 Add 会产生发光效果。</translation>
    </message>
</context>
<context>
    <name>BoxShadowSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a box-shadow. It takes the place of the other values in this section.</source>
        <translation>粘贴 box-shadow。它将取代本节中的其他值。</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>阴影的颜色，其 Alpha 值即强度。</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>内阴影</translation>
    </message>
    <message>
        <source>Draws it inside the box.</source>
        <translation>绘制在框的内部。</translation>
    </message>
</context>
<context>
    <name>BoxShapes</name>
    <message>
        <source>A text-shadow follows the letters and not the box, so it is left out. Give the Text an ItemShadow.</source>
        <translation>text-shadow 跟随文字而非方框，因此被略去。请给 Text 添加 ItemShadow。</translation>
    </message>
</context>
<context>
    <name>CastShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How fast the edge softens with distance. It stays sharp at contact.</source>
        <translation>边缘随距离变柔和的速度，接触处保持清晰。</translation>
    </message>
    <message>
        <source>The light that throws it. With none, the light that it is under, or the view&apos;s first visible one.</source>
        <translation>投射阴影的灯光。未指定时为其所在的灯光，否则为视图中第一个可见灯光。</translation>
    </message>
    <message>
        <source>Form shade</source>
        <translation>背光面阴影</translation>
    </message>
    <message>
        <source>In the scene: how much of it also covers the sides that are turned away from the light.</source>
        <translation>在场景中：阴影同时覆盖背光面的程度。</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>接收者</translation>
    </message>
    <message>
        <source>The nodes that catch it. With none, every model does.</source>
        <translation>接收阴影的节点。未指定时为所有模型。</translation>
    </message>
    <message>
        <source>Overpaint</source>
        <translation>覆盖绘制</translation>
    </message>
    <message>
        <source>In the scene: paints the colour and the fill over the finished picture, whatever the lights.</source>
        <translation>在场景中：无论光源如何，都将颜色和填充绘制在最终画面之上。</translation>
    </message>
</context>
<context>
    <name>CastersRow</name>
    <message>
        <source>Casters</source>
        <translation>投射者</translation>
    </message>
    <message>
        <source>In the scene: the nodes that cast it. With none, all under its parent does.</source>
        <translation>在场景中：投射阴影的节点。未指定时为其父节点下的全部内容。</translation>
    </message>
</context>
<context>
    <name>Casting3DSpecifics</name>
    <message>
        <source>Casting</source>
        <translation>投射</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Whether its parent, and all under that, casts shadows and is inked. The nearest one above a node wins.</source>
        <translation>其父节点及其下的全部内容是否投射阴影并描边。以节点上方最近的一个为准。</translation>
    </message>
</context>
<context>
    <name>ClipRow</name>
    <message>
        <source>Clip to scene</source>
        <translation>裁剪到场景</translation>
    </message>
    <message>
        <source>Falls only on what the scene drew, never on the sky.</source>
        <translation>只落在场景绘制的内容上，不落在天空上。</translation>
    </message>
</context>
<context>
    <name>ContactShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The height in scene units at which it is gone. 0 takes the layer&apos;s height.</source>
        <translation>阴影消失的高度（场景单位）。0 表示使用图层的高度。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How fast the edge softens with distance. It stays sharp at contact.</source>
        <translation>边缘随距离变柔和的速度，接触处保持清晰。</translation>
    </message>
</context>
<context>
    <name>CornersSection</name>
    <message>
        <source>Corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>By default, the parent&apos;s.</source>
        <translation>默认使用父项的值。</translation>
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
        <translation>请粘贴含有 blur() 或 saturate() 且没有负值的 backdrop-filter。</translation>
    </message>
</context>
<context>
    <name>CssMath</name>
    <message>
        <source>Calculate with px, pt, em or rem, and put spaces round + and -.</source>
        <translation>请用 px、pt、em 或 rem 计算，并在 + 和 - 两侧加空格。</translation>
    </message>
    <message>
        <source>Write a length as a number of px, em or rem.</source>
        <translation>请用以 px、em 或 rem 为单位的数字书写长度。</translation>
    </message>
</context>
<context>
    <name>CssRule</name>
    <message>
        <source>css has several rules or tokens, so nothing is drawn. Paste only one.</source>
        <translation>css 含有多条规则或多个令牌，因此不绘制任何内容。请只粘贴一个。</translation>
    </message>
    <message>
        <source>css is a design token in JSON, so nothing is drawn. Export the token as CSS.</source>
        <translation>css 是 JSON 格式的设计令牌，因此不绘制任何内容。请将令牌导出为 CSS。</translation>
    </message>
</context>
<context>
    <name>CssShadow3D</name>
    <message>
        <source>Its inset shadows need a ShadowLayer to be drawn over, so they are left out. Move it into the ShadowLayer that holds the content.</source>
        <translation>其 inset 阴影需要绘制在 ShadowLayer 之上，因此已被略去。请将其移入包含内容的 ShadowLayer。</translation>
    </message>
</context>
<context>
    <name>CssShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.</source>
        <translation>请粘贴 box-shadow、text-shadow 或由 drop-shadow() 函数组成的 filter。</translation>
    </message>
</context>
<context>
    <name>CssShadowReader</name>
    <message>
        <source>Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.</source>
        <translation>请粘贴 box-shadow、text-shadow 或由 drop-shadow() 函数组成的 filter。</translation>
    </message>
    <message>
        <source>css has %1 shadows, so nothing is drawn. Keep it to %2.</source>
        <translation>css 有 %1 个阴影，因此不绘制任何内容。请不要超过 %2 个。</translation>
    </message>
    <message>
        <source>A box-shadow is two to four lengths, and may have a colour and inset.</source>
        <translation>box-shadow 由二至四个长度组成，可带颜色和 inset。</translation>
    </message>
    <message>
        <source>A text-shadow or a drop-shadow() is two or three lengths, and may have a colour.</source>
        <translation>text-shadow 或 drop-shadow() 由两个或三个长度组成，可带颜色。</translation>
    </message>
    <message>
        <source>The third length is the blur, which cannot be negative.</source>
        <translation>第三个长度是模糊值，不能为负。</translation>
    </message>
    <message>
        <source>Write a colour as a name, in hex, or with rgb(), hsl() or oklch().</source>
        <translation>请用名称、十六进制或 rgb()、hsl()、oklch() 书写颜色。</translation>
    </message>
</context>
<context>
    <name>CssSyntax</name>
    <message>
        <source>css cannot be read at &quot;%2&quot;, so nothing is drawn. %1</source>
        <translation>无法读取 css 中的“%2”，因此不绘制任何内容。%1</translation>
    </message>
    <message>
        <source>Close its bracket.</source>
        <translation>请补上右括号。</translation>
    </message>
    <message>
        <source>Nest brackets and variables at most %1 deep.</source>
        <translation>括号和变量最多嵌套 %1 层。</translation>
    </message>
</context>
<context>
    <name>CssVariables</name>
    <message>
        <source>Paste the variable&apos;s value, or give var() a fallback.</source>
        <translation>请粘贴变量的值，或为 var() 提供回退值。</translation>
    </message>
</context>
<context>
    <name>DropShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Show behind</source>
        <translation>在背后显示</translation>
    </message>
    <message>
        <source>Off leaves no shadow under translucent content.</source>
        <translation>关闭后，半透明内容下方不留阴影。</translation>
    </message>
</context>
<context>
    <name>DropShadowMaterialSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>The layer that casts. With none, the view&apos;s only layer.</source>
        <translation>投射阴影的图层。未指定时为视图中唯一的图层。</translation>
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
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The Material 3 level. 0 has no shadow.</source>
        <translation>Material 3 的层级。0 表示没有阴影。</translation>
    </message>
</context>
<context>
    <name>GlassRows</name>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>As in Figma. Double the length in CSS&apos;s blur().</source>
        <translation>与 Figma 相同。CSS blur() 中的长度需加倍。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>0 is gray, and 1 leaves the colors as they are.</source>
        <translation>0 为灰色，1 保持颜色不变。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Painted over what is blurred.</source>
        <translation>绘制在模糊内容之上。</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a backdrop-filter. It takes the place of the blur and the saturation.</source>
        <translation>粘贴 backdrop-filter。它会取代模糊和饱和度。</translation>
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
    <name>GradientFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Position 0 is the deepest shadow and 1 its rim. With none, three bands.</source>
        <translation>位置 0 为阴影最深处，1 为边缘。未指定时为三级色带。</translation>
    </message>
</context>
<context>
    <name>HalftoneFillSpecifics</name>
    <message>
        <source>Dots</source>
        <translation>网点</translation>
    </message>
</context>
<context>
    <name>HatchFillSpecifics</name>
    <message>
        <source>Lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Adds a second set of lines, at a right angle.</source>
        <translation>添加一组与之垂直的线条。</translation>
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
        <translation>从右侧起顺时针。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>The inked share in full shadow.</source>
        <translation>完全阴影中着墨的比例。</translation>
    </message>
</context>
<context>
    <name>InnerShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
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
        <translation>ItemShadow 位于其项的下方，因此 inset 阴影被略去。请改用 BoxShadow。</translation>
    </message>
</context>
<context>
    <name>ItemShadowSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The item whose shape casts the shadow. By default, the parent.</source>
        <translation>以其形状投射阴影的项。默认为父项。</translation>
    </message>
    <message>
        <source>CSS</source>
        <translation>CSS</translation>
    </message>
    <message>
        <source>Paste a text-shadow or a drop-shadow(). It takes the place of the values below.</source>
        <translation>粘贴 text-shadow 或 drop-shadow()。它会取代下面的值。</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>阴影的颜色，其 Alpha 值即强度。</translation>
    </message>
</context>
<context>
    <name>LongShadow3DSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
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
        <translation>从右侧起顺时针。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How far the silhouette is swept.</source>
        <translation>轮廓延伸的距离。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>渐隐</translation>
    </message>
    <message>
        <source>How much is gone at the far end.</source>
        <translation>远端消失的程度。</translation>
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
    <name>Outline3DSpecifics</name>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Hidden color</source>
        <translation>被遮挡的颜色</translation>
    </message>
    <message>
        <source>The lines where something else hides them.</source>
        <translation>被其他物体遮挡处的线条。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>How wide the lines are.</source>
        <translation>线条的宽度。</translation>
    </message>
    <message>
        <source>Crease angle</source>
        <translation>折痕角度</translation>
    </message>
    <message>
        <source>Faces that meet at more than this get a line.</source>
        <translation>夹角大于此值的面之间会勾线。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Multiplies the ink by the color of what it outlines.</source>
        <translation>将线条颜色与所描物体的颜色相乘。</translation>
    </message>
    <message>
        <source>Silhouette only</source>
        <translation>仅外轮廓</translation>
    </message>
    <message>
        <source>Draws only around the casters as a whole.</source>
        <translation>只沿所有投射物的整体外缘绘制。</translation>
    </message>
</context>
<context>
    <name>PaintRows</name>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The shadow&apos;s color. Its alpha is the strength.</source>
        <translation>阴影的颜色，其 Alpha 值即强度。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>A pattern painted over the color.</source>
        <translation>绘制在颜色之上的图案。</translation>
    </message>
</context>
<context>
    <name>PatternSection</name>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>The pattern&apos;s color. It tints a texture.</source>
        <translation>图案的颜色，用于纹理时为其着色。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>What the pattern is fixed to.</source>
        <translation>图案固定于何处。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>One tile or cell, in pixels on screen and otherwise in scene units.</source>
        <translation>一个图块或单元的大小，屏幕上以像素计，否则以场景单位计。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Moves the pattern.</source>
        <translation>移动图案。</translation>
    </message>
</context>
<context>
    <name>S3dCasterWatch</name>
    <message>
        <source>The preview cannot draw the shadow of an item whose layer is enabled.</source>
        <translation>预览无法绘制已启用 layer 的项的阴影。</translation>
    </message>
</context>
<context>
    <name>S3dCss</name>
    <message>
        <source>css has %1 characters, so nothing is drawn. Keep it to %2.</source>
        <translation>css 有 %1 个字符，因此不绘制任何内容。请不要超过 %2 个。</translation>
    </message>
</context>
<context>
    <name>S3dFillBinder</name>
    <message>
        <source>The preview cannot compile a fill&apos;s own shader, so it draws the plain colour. The app draws the fill.</source>
        <translation>预览无法编译填充自带的着色器，因此绘制纯色。应用中会绘制该填充。</translation>
    </message>
</context>
<context>
    <name>ScreenAnchor3DSpecifics</name>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The 2D item at whose middle it stands. By default, the view.</source>
        <translation>它位于该 2D 项的中心。默认为视图。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>From the camera, in scene units. Its size on screen stays the same.</source>
        <translation>与相机的距离，以场景单位计。屏幕上的大小保持不变。</translation>
    </message>
</context>
<context>
    <name>ShaderFileSection</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>GLSL that defines vec4 fill(ShadowPoint p). It is drawn in the app only.</source>
        <translation>定义 vec4 fill(ShadowPoint p) 的 GLSL，仅在应用中绘制。</translation>
    </message>
</context>
<context>
    <name>ShadowCatcherMaterialSpecifics</name>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
</context>
<context>
    <name>ShadowLayerSpecifics</name>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Off makes it a plain node, with no shadows and no cost.</source>
        <translation>关闭后成为普通节点，没有阴影，也没有开销。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Higher layers are on top. Equal ones stack from far to near.</source>
        <translation>值较大的图层在上，值相同时由远及近叠放。</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Off draws the shadows alone.</source>
        <translation>关闭后只绘制阴影。</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Lets nearer background geometry hide the layer and its shadows.</source>
        <translation>让较近的背景几何体遮挡图层及其阴影。</translation>
    </message>
    <message>
        <source>Solid alpha</source>
        <translation>实体 Alpha</translation>
    </message>
    <message>
        <source>Content of this alpha or more casts a whole shadow.</source>
        <translation>Alpha 不低于此值的内容会投下完整的阴影。</translation>
    </message>
</context>
<context>
    <name>ShadowMaskSpecifics</name>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>The layer whose coverage is the texture.</source>
        <translation>以其覆盖范围作为纹理的图层。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>How far the texture reaches past the view on every side.</source>
        <translation>纹理在每一侧超出视图的距离。</translation>
    </message>
</context>
<context>
    <name>ShadowViewSpecifics</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>The camera of the background and of every layer.</source>
        <translation>背景和所有图层的相机。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>The sky, antialiasing and tone mapping.</source>
        <translation>天空、抗锯齿和色调映射。</translation>
    </message>
    <message>
        <source>Import scene</source>
        <translation>导入场景</translation>
    </message>
    <message>
        <source>A node from elsewhere to draw as well.</source>
        <translation>一并绘制的其他位置的节点。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::BackdropWatch</name>
    <message>
        <source>Its Popup is a window of its own, and cannot see what is behind it. Set the Popup&apos;s popupType to Popup.Item.</source>
        <translation>它的 Popup 是独立窗口，看不到其后的内容。请将 Popup 的 popupType 设为 Popup.Item。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::CastShadowPass</name>
    <message>
        <source>Its light is within the layer&apos;s bounds, so only part of the shadow is drawn. Move the light away from the layer.</source>
        <translation>其光源位于图层范围之内，因此只能绘制部分阴影。请将光源移离该图层。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Device</name>
    <message>
        <source>This GPU cannot draw into textures of floats, so ContactShadow3D and Outline3D are left out, and CastShadow3D is drawn only in the scene, hard and from opaque models. It needs EXT_color_buffer_half_float or OpenGL ES 3.2.</source>
        <translation>此 GPU 无法绘制到浮点纹理，因此会略去 ContactShadow3D 和 Outline3D，CastShadow3D 仅在场景中绘制，且只有不透明模型的硬阴影。需要 EXT_color_buffer_half_float 或 OpenGL ES 3.2。</translation>
    </message>
    <message>
        <source>OpenGL 2 and ES 2 draw no fills and no shadows but BoxShadow, so layers draw as plain Nodes. Before Qt 6.8 they draw no toon shading either. Ask for version 3.0 or later.</source>
        <translation>OpenGL 2 和 ES 2 无法绘制填充，也无法绘制 BoxShadow 以外的阴影，因此图层按普通 Node 绘制。在 Qt 6.8 之前也无法绘制卡通着色。请使用 3.0 或更高版本。</translation>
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
    <name>Shadows3D::ItemWatch</name>
    <message>
        <source>Its source is not another item of the same window or 3D panel, so nothing is drawn. Move it next to its source.</source>
        <translation>source 不是同一窗口或 3D 面板中的另一个项，因此不绘制任何内容。请将它移到 source 旁边。</translation>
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
</context>
<context>
    <name>Shadows3D::LayerStack</name>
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
</context>
<context>
    <name>Shadows3D::MaskEffect</name>
    <message>
        <source>It is used inside its own source, so it stays empty. Move the model that uses it out of that ShadowLayer.</source>
        <translation>它在自己的 source 内部被使用，因此始终为空。请将使用它的模型移出该 ShadowLayer。</translation>
    </message>
    <message>
        <source>It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the ShadowLayer that casts.</source>
        <translation>它不在恰好只有一个图层的 ShadowView 中，因此不显示阴影。请将 source 设为投射阴影的 ShadowLayer。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Picker</name>
    <message>
        <source>A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true.</source>
        <translation>ShadowLayer 中的模型只有在可拾取时才能被拾取。请设置 pickable: true。</translation>
    </message>
    <message>
        <source>%1 finds nothing, since View3D has it only from Qt 6.11.</source>
        <translation>%1 找不到任何对象，因为 View3D 从 Qt 6.11 起才有此函数。</translation>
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
    <name>Shadows3D::Restyler</name>
    <message>
        <source>Its models have only CustomMaterials, which stay as they are. Give them a PrincipledMaterial or a ToonMaterial, or remove the style.</source>
        <translation>其模型只有 CustomMaterial，这类材质保持不变。请为它们指定 PrincipledMaterial 或 ToonMaterial，或移除该样式。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::SceneLights</name>
    <message>
        <source>Its light is hidden or in another view, so there is no shadow. Choose a visible light of this view.</source>
        <translation>其光源已隐藏或位于另一个视图中，因此没有阴影。请选择此视图中的可见光源。</translation>
    </message>
    <message>
        <source>The view has no visible light, so there is no shadow. Add one, or use a DropShadow3D.</source>
        <translation>视图中没有可见光源，因此没有阴影。请添加光源，或使用 DropShadow3D。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::SceneShadowList</name>
    <message>
        <source>It has more than %1 shadows in its scene, so the rest are left out. Give a group of models one shadow.</source>
        <translation>场景中的阴影超过 %1 个，其余的不会绘制。请让一组模型共用一个阴影。</translation>
    </message>
    <message>
        <source>More than %1 shadows in its scene need hidden views of their own, so the rest are left out. Give a group of models one shadow.</source>
        <translation>场景中需要独立隐藏视图的阴影超过 %1 个，其余的不会绘制。请让一组模型共用一个阴影。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ScreenAnchor</name>
    <message>
        <source>It holds the view&apos;s camera, and so cannot follow it. Move the camera out of it.</source>
        <translation>它包含视图的相机，因此无法跟随相机。请将相机移出。</translation>
    </message>
    <message>
        <source>Its target is in another window, so it stays where it is. Choose an item of its view&apos;s window.</source>
        <translation>target 在另一个窗口中，因此它保持原位。请选择其视图所在窗口中的项。</translation>
    </message>
    <message>
        <source>distance is %1, so it is drawn as %2. Keep it between the camera&apos;s clipNear and clipFar.</source>
        <translation>distance 为 %1，因此按 %2 绘制。请使其介于相机的 clipNear 和 clipFar 之间。</translation>
    </message>
    <message>
        <source>It sets its own position, rotation and scale, so yours are ignored. Set them on a Node inside it.</source>
        <translation>它自行设置位置、旋转和缩放，因此你的设置被忽略。请在其内部的 Node 上设置。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShaderSource</name>
    <message>
        <source>The shader %1 cannot be read. It must be a local file or a resource.</source>
        <translation>无法读取着色器 %1。它必须是本地文件或资源。</translation>
    </message>
    <message>
        <source>see that each function has a body, and that none calls itself</source>
        <translation>请确认每个函数都有函数体，且没有函数调用自身</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ShadowEffect</name>
    <message>
        <source>It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content.</source>
        <translation>它需要绘制在 ShadowLayer 之上。请将其移入包含内容的 ShadowLayer。</translation>
    </message>
    <message>
        <source>It is in a ShadowLayer, whose whole content casts it, so casters is ignored. Clear casters, or move the shadow out of the layer.</source>
        <translation>它位于 ShadowLayer 内，由图层的全部内容投射，因此 casters 被忽略。请清空 casters，或将阴影移出图层。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::ViewState</name>
    <message>
        <source>It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an OrthographicCamera.</source>
        <translation>它没有可见的相机，因此不绘制任何内容。请添加 PerspectiveCamera 或 OrthographicCamera。</translation>
    </message>
    <message>
        <source>A node in its %1 is in a ShadowLayer or in another view, so it is left out. List only nodes of this view&apos;s scene.</source>
        <translation>%1 中的某个节点位于 ShadowLayer 内或另一个视图中，因此被忽略。请只列出此视图场景中的节点。</translation>
    </message>
</context>
<context>
    <name>Shadows3D::Views</name>
    <message>
        <source>Qt Quick&apos;s software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform.</source>
        <translation>Qt Quick 的软件渲染器不绘制 3D 内容和阴影。请使用 OpenGL、Vulkan、Metal 或 Direct3D 运行：取消设置 QT_QUICK_BACKEND，且不要使用 offscreen 平台。</translation>
    </message>
    <message>
        <source>An XrView shows no shadows of Shadows3D, and draws each ShadowLayer as a plain Node. Use a light&apos;s castsShadow there.</source>
        <translation>XrView 不显示 Shadows3D 的阴影，每个 ShadowLayer 都按普通 Node 绘制。请在其中使用光源的 castsShadow。</translation>
    </message>
</context>
<context>
    <name>SofteningRows</name>
    <message>
        <source>Offset X</source>
        <translation>偏移 X</translation>
    </message>
    <message>
        <source>Moves the shadow to the right.</source>
        <translation>向右移动阴影。</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>偏移 Y</translation>
    </message>
    <message>
        <source>Moves the shadow down.</source>
        <translation>向下移动阴影。</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>As in CSS and Figma. 0 gives a hard edge.</source>
        <translation>与 CSS 和 Figma 相同。0 为硬边。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Grows the shadow, or shrinks it if negative.</source>
        <translation>扩大阴影，为负值时则缩小。</translation>
    </message>
</context>
<context>
    <name>TextureFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>One tile. With none, small crosses.</source>
        <translation>一个图块。未指定时为小十字。</translation>
    </message>
</context>
<context>
    <name>ToonMaterialSpecifics</name>
    <message>
        <source>Lit side</source>
        <translation>受光面</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The color in full light.</source>
        <translation>完全受光时的颜色。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Multiplies the color.</source>
        <translation>与颜色相乘。</translation>
    </message>
    <message>
        <source>Vertex colors</source>
        <translation>顶点颜色</translation>
    </message>
    <message>
        <source>Multiplies the color by the mesh&apos;s own.</source>
        <translation>将颜色与网格自身的颜色相乘。</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>暗部</translation>
    </message>
    <message>
        <source>The shade. Its alpha mixes it with the lit color.</source>
        <translation>暗部颜色，其 Alpha 值决定与受光颜色的混合比例。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>A pattern painted over the color.</source>
        <translation>绘制在颜色之上的图案。</translation>
    </message>
    <message>
        <source>Cast shadow</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>The shade where a light is blocked.</source>
        <translation>灯光被遮挡处的颜色。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Where the shade ends. Higher gives more shade.</source>
        <translation>暗部结束的位置，值越大暗部越多。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽化</translation>
    </message>
    <message>
        <source>The width of the edge. 0 is hard.</source>
        <translation>边缘的宽度。0 为硬边。</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>明暗交界</translation>
    </message>
    <message>
        <source>Darkens the band between light and shade.</source>
        <translation>加深明暗之间的过渡带。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Adds fine relief.</source>
        <translation>添加细微的凹凸。</translation>
    </message>
    <message>
        <source>Normal strength</source>
        <translation>法线强度</translation>
    </message>
    <message>
        <source>How much of the relief shows.</source>
        <translation>凹凸的明显程度。</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>The red, green and blue light that it gives off.</source>
        <translation>发出的红、绿、蓝光。</translation>
    </message>
    <message>
        <source>Emission map</source>
        <translation>自发光贴图</translation>
    </message>
    <message>
        <source>Multiplies the emission.</source>
        <translation>与自发光相乘。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0 (clear) to 1 (solid).</source>
        <translation>从 0（透明）到 1（不透明）。</translation>
    </message>
    <message>
        <source>Alpha mode</source>
        <translation>Alpha 模式</translation>
    </message>
    <message>
        <source>How the color&apos;s alpha is used.</source>
        <translation>颜色 Alpha 值的使用方式。</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation>Alpha 阈值</translation>
    </message>
    <message>
        <source>With Mask, less alpha than this is a hole.</source>
        <translation>使用 Mask 时，低于此 Alpha 值处为镂空。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Multiply keeps a texture readable in the shade.</source>
        <translation>Multiply 可使纹理在暗部仍然清晰。</translation>
    </message>
    <message>
        <source>Threshold map</source>
        <translation>阈值贴图</translation>
    </message>
    <message>
        <source>Black stays in shade, and white stays lit.</source>
        <translation>黑色保持在暗部，白色保持受光。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>色阶数</translation>
    </message>
    <message>
        <source>The steps from shade to light.</source>
        <translation>从暗部到亮部的级数。</translation>
    </message>
    <message>
        <source>Rim and highlight</source>
        <translation>边缘光与高光</translation>
    </message>
    <message>
        <source>Rim color</source>
        <translation>边缘光颜色</translation>
    </message>
    <message>
        <source>Painted along the outline, on the lit side.</source>
        <translation>沿受光面的轮廓绘制。</translation>
    </message>
    <message>
        <source>Rim width</source>
        <translation>边缘光宽度</translation>
    </message>
    <message>
        <source>How far in the rim reaches.</source>
        <translation>边缘光向内延伸的距离。</translation>
    </message>
    <message>
        <source>Highlight color</source>
        <translation>高光颜色</translation>
    </message>
    <message>
        <source>Painted where a light is mirrored.</source>
        <translation>绘制在光源反射之处。</translation>
    </message>
    <message>
        <source>Highlight size</source>
        <translation>高光大小</translation>
    </message>
    <message>
        <source>How large that spot is.</source>
        <translation>该光斑的大小。</translation>
    </message>
    <message>
        <source>The shade&apos;s own picture, in place of the lit color.</source>
        <translation>暗部专用的图像，用于代替亮部颜色。</translation>
    </message>
    <message>
        <source>Self shadow</source>
        <translation>自阴影</translation>
    </message>
    <message>
        <source>Lets the model cast a shadow on itself. Only the app shows it switched off.</source>
        <translation>让模型在自身上投下阴影。关闭后的效果只在应用中显示。</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>描边宽度</translation>
    </message>
    <message>
        <source>Black has no ink, and white has the full width.</source>
        <translation>黑色处没有线条，白色处为完整宽度。</translation>
    </message>
</context>
<context>
    <name>ToonStyleSpecifics</name>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Off gives every model its own materials back.</source>
        <translation>关闭后每个模型恢复自己的材质。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The Toon Material that gives the shade, the rim and the highlight.</source>
        <translation>提供暗部、边缘光和高光的 Toon Material。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The nodes to restyle. With none, all under its parent is.</source>
        <translation>要应用样式的节点。留空则为其父节点下的全部内容。</translation>
    </message>
</context>
<context>
    <name>TransformSection</name>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In scene units, relative to the parent.</source>
        <translation>以场景单位表示，相对于父节点。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>In degrees about each axis.</source>
        <translation>绕各轴的角度（度）。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A factor along each axis.</source>
        <translation>沿各轴的倍数。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The point that it turns and scales about.</source>
        <translation>旋转和缩放的中心点。</translation>
    </message>
</context>
<context>
    <name>TransitionSection</name>
    <message>
        <source>Transition</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long a change of the CSS takes.</source>
        <translation>CSS 变化所用的时间。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>BezierSpline is CSS&apos;s ease.</source>
        <translation>BezierSpline 即 CSS 的 ease。</translation>
    </message>
</context>
<context>
    <name>UnitsRow</name>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Pixels keep their size. Scene units shrink with distance.</source>
        <translation>像素保持大小不变，场景单位随距离缩小。</translation>
    </message>
</context>
<context>
    <name>VisibilitySection</name>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Shows or hides it, with all that it holds.</source>
        <translation>显示或隐藏它及其全部内容。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0 (clear) to 1 (solid).</source>
        <translation>从 0（透明）到 1（不透明）。</translation>
    </message>
</context>
<context>
    <name>VolumeFill</name>
    <message>
        <source>The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.</source>
        <translation>纹理为 %1 x %2 像素，不是由正方形切片组成的条带。请使一边的长度为另一边的整数倍。将以纯色绘制。</translation>
    </message>
</context>
<context>
    <name>VolumeFillSpecifics</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>One cell, as a strip of square slices. With none, spheres.</source>
        <translation>由方形切片排成一条的一个单元。未指定时为球体。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Samples of the texture along the view ray. The cost is in proportion.</source>
        <translation>沿视线对纹理的采样次数，开销与之成正比。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How far the ray goes, in cells.</source>
        <translation>视线深入的距离（单元数）。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>How opaque the ink is.</source>
        <translation>墨色的不透明程度。</translation>
    </message>
</context>
</TS>
