<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AwayDialog</name>
    <message>
        <source>Switch all devices off?</source>
        <translation>关闭所有设备？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>BackdropBlur3DPage</name>
    <message>
        <source>Frosted glass: what lies behind the layer&apos;s content is blurred, and the content stays sharp.</source>
        <translation>毛玻璃：图层内容背后的画面被模糊，内容本身保持清晰。</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Frosted</source>
        <translation>磨砂</translation>
    </message>
    <message>
        <source>Smoked</source>
        <translation>烟熏</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>薄雾</translation>
    </message>
</context>
<context>
    <name>BackdropBlurPage</name>
    <message>
        <source>Frosted glass for a 2D item, such as a Popup or a toolbar. Drag the pane.</source>
        <translation>用于 Popup 或工具栏等 2D 项的磨砂玻璃。请拖动玻璃板。</translation>
    </message>
    <message>
        <source>Put this in a 2D item.</source>
        <translation>将它放入 2D 项中。</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Frosted</source>
        <translation>磨砂</translation>
    </message>
    <message>
        <source>Smoked</source>
        <translation>烟熏</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>薄雾</translation>
    </message>
</context>
<context>
    <name>BoxShadowPage</name>
    <message>
        <source>CSS&apos;s box-shadow for any 2D item. It needs no layer and no texture, so each row of a list can have one.</source>
        <translation>适用于任何 2D 项的 CSS box-shadow。无需图层和纹理，因此列表的每一行都可以有一个。</translation>
    </message>
    <message>
        <source>Make this the first child of a Rectangle.</source>
        <translation>将其作为 Rectangle 的第一个子项。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>悬浮</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>黏土</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>凹槽</translation>
    </message>
</context>
<context>
    <name>CastShadow3DPage</name>
    <message>
        <source>Thrown by a light onto the real shape of what is behind: sharp at contact, softer with distance.</source>
        <translation>由光源投射到后方物体的真实形状上：接触处锐利，越远越柔和。</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>午后</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>台灯</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>版画风</translation>
    </message>
    <message>
        <source>The first light</source>
        <translation>第一个光源</translation>
    </message>
    <message>
        <source>A point light</source>
        <translation>点光源</translation>
    </message>
    <message>
        <source>A spot light</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>Put this in a light, or in any node that should cast.</source>
        <translation>将其放入光源，或任何需要投射阴影的节点。</translation>
    </message>
</context>
<context>
    <name>Casting3DPage</name>
    <message>
        <source>Says how its parent casts and is inked. Here it is in the canopy, which the last preset hides.</source>
        <translation>决定其父节点如何投射阴影和描边。此处它位于遮阳棚中，最后一个预设会隐藏遮阳棚。</translation>
    </message>
    <message>
        <source>Put this in a model, an import or a node of 2D items.</source>
        <translation>将其放入模型、导入的内容或包含 2D 项的节点。</translation>
    </message>
    <message>
        <source>No shadow</source>
        <translation>无阴影</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>遮阳棚</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>剖开</translation>
    </message>
</context>
<context>
    <name>CodePane</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy QML</source>
        <translation>复制 QML</translation>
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
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>不透明度</translation>
    </message>
</context>
<context>
    <name>ContactShadow3DPage</name>
    <message>
        <source>Grounds an object with no light and no floor: dark where it touches, fainter with height.</source>
        <translation>无需光源和地面即可让物体落地：接触处最深，越高越淡。</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>影棚</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Underglow</source>
        <translation>底部辉光</translation>
    </message>
    <message>
        <source>Put this in any node that should cast.</source>
        <translation>将其放入任何需要投射阴影的节点。</translation>
    </message>
</context>
<context>
    <name>CssShadow3DPage</name>
    <message>
        <source>Paste a box-shadow, a text-shadow or a drop-shadow() from Figma, Tailwind or a browser.</source>
        <translation>从 Figma、Tailwind 或浏览器粘贴 box-shadow、text-shadow 或 drop-shadow()。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>悬浮</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>黏土</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
</context>
<context>
    <name>CustomFillPage</name>
    <message>
        <source>A fill of your own in GLSL. The properties that you declare on it are the shader&apos;s uniforms.</source>
        <translation>用 GLSL 编写的自定义填充。在其上声明的属性即着色器的 uniform。</translation>
    </message>
    <message>
        <source>Copy the shader from examples/gallery/shaders too.</source>
        <translation>请同时复制 examples/gallery/shaders 中的着色器。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷点</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>颗粒</translation>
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
        <translation>关</translation>
    </message>
</context>
<context>
    <name>DropShadow3DPage</name>
    <message>
        <source>The layer&apos;s silhouette, moved, grown and blurred. The numbers are those of CSS and Figma.</source>
        <translation>将图层的轮廓移动、扩展并模糊。数值与 CSS 和 Figma 相同。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>悬浮</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>漫画</translation>
    </message>
</context>
<context>
    <name>DropShadowMaterialPage</name>
    <message>
        <source>A drop shadow confined to one mesh, for when only some surfaces should catch it: here, the panel on the right.</source>
        <translation>只落在一个网格上的投影，适用于仅部分表面接收阴影的情况：此处为右侧面板。</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>将其赋给 Model 的 materials。</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>漫画</translation>
    </message>
    <message>
        <source>The only layer</source>
        <translation>唯一的图层</translation>
    </message>
    <message>
        <source>A layer by its id</source>
        <translation>按 id 指定图层</translation>
    </message>
</context>
<context>
    <name>ElevationShadow3DPage</name>
    <message>
        <source>Material 3&apos;s key and ambient shadows, at any level from 0 to 5.</source>
        <translation>Material 3 的主阴影和环境阴影，级别可为 0 到 5 之间的任意值。</translation>
    </message>
    <message>
        <source>Dialog</source>
        <translation>对话框</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation>拖动中</translation>
    </message>
</context>
<context>
    <name>FillSetting</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Halftone</source>
        <translation>半调网点</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>排线</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
</context>
<context>
    <name>GradientFillPage</name>
    <message>
        <source>Colours the shadow by its depth: position 0 is the deepest, and 1 the rim. Hard stops give cel bands.</source>
        <translation>按阴影深度着色：位置 0 最深，1 为边缘。硬色标可形成赛璐珞色带。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>将其赋给 fill 或 shadowFill 属性。</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>光晕</translation>
    </message>
    <message>
        <source>Grey bands</source>
        <translation>灰色色带</translation>
    </message>
</context>
<context>
    <name>HalftoneFillPage</name>
    <message>
        <source>A grid of dots, as in print. They shrink as the shadow thins.</source>
        <translation>如印刷般的网点。阴影变淡时网点随之缩小。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>将其赋给 fill 或 shadowFill 属性。</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>漫画</translation>
    </message>
    <message>
        <source>Newsprint</source>
        <translation>报纸</translation>
    </message>
    <message>
        <source>Polka</source>
        <translation>波点</translation>
    </message>
</context>
<context>
    <name>HatchFillPage</name>
    <message>
        <source>Parallel or crossed lines. They get thinner as the shadow does.</source>
        <translation>平行或交叉的线条。阴影变淡时线条随之变细。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>将其赋给 fill 或 shadowFill 属性。</translation>
    </message>
    <message>
        <source>Engraving</source>
        <translation>铜版画</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>素描</translation>
    </message>
    <message>
        <source>Blinds</source>
        <translation>百叶窗</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Its root is not a Node.</source>
        <translation>它的根对象不是 Node。</translation>
    </message>
    <message>
        <source>Cannot show %1.</source>
        <translation>无法显示 %1。</translation>
    </message>
    <message>
        <source>Qt says: %1</source>
        <translation>Qt 报告：%1</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>Qt %1 has no importer here. Install Qt Quick 3D&apos;s asset importer plugin, or convert the file with the balsam of a Qt that has it and open the .qml.</source>
        <translation>这里的 Qt %1 没有导入器。请安装 Qt Quick 3D 的资源导入插件，或者用带有该插件的 Qt 的 balsam 转换文件，再打开 .qml。</translation>
    </message>
    <message>
        <source>It must be converted, and there is no balsam in %1. Install Qt Quick 3D&apos;s tools.</source>
        <translation>它需要转换，但 %1 中没有 balsam。请安装 Qt Quick 3D 的工具。</translation>
    </message>
    <message>
        <source>balsam crashes on it.</source>
        <translation>balsam 处理它时崩溃了。</translation>
    </message>
    <message>
        <source>balsam says: %1</source>
        <translation>balsam 报告：%1</translation>
    </message>
</context>
<context>
    <name>InnerShadow3DPage</name>
    <message>
        <source>A shadow inside the silhouette, above the content, as CSS inset.</source>
        <translation>位于轮廓内部、内容之上的阴影，相当于 CSS 的 inset。</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>镂空</translation>
    </message>
    <message>
        <source>Rim light</source>
        <translation>轮廓光</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>内描边</translation>
    </message>
</context>
<context>
    <name>ItemShadowPage</name>
    <message>
        <source>CSS&apos;s text-shadow and drop-shadow() for any 2D item. It has the shape of what the item draws.</source>
        <translation>适用于任意 2D 项的 CSS text-shadow 和 drop-shadow()。其形状与该项所绘内容一致。</translation>
    </message>
    <message>
        <source>Put this in a 2D item.</source>
        <translation>将它放入 2D 项中。</translation>
    </message>
    <message>
        <source>Shadow</source>
        <extracomment>A word in large type that casts a shadow.</extracomment>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>悬浮</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Shadows3D example: %1</source>
        <translation>Shadows3D 示例：%1</translation>
    </message>
</context>
<context>
    <name>LongShadow3DPage</name>
    <message>
        <source>The silhouette swept along a line, with no steps or gaps.</source>
        <translation>将轮廓沿直线延伸，没有锯齿和空隙。</translation>
    </message>
    <message>
        <source>Late sun</source>
        <translation>斜阳</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>立体块</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Halftone</source>
        <translation>半调网点</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>排线</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Custom: waves</source>
        <translation>自定义：波浪</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fixed to the object</source>
        <translation>固定于物体</translation>
    </message>
    <message>
        <source>Fixed to the world</source>
        <translation>固定于世界</translation>
    </message>
    <message>
        <source>Fixed to the screen</source>
        <translation>固定于屏幕</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>坐标空间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Dark band</source>
        <translation>暗带</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摆幅</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>暗部颜色</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽化</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>明暗交界线</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Good evening</source>
        <translation>晚上好</translation>
    </message>
    <message>
        <source>Heating</source>
        <translation>供暖</translation>
    </message>
    <message>
        <source>Eco</source>
        <translation>节能</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>舒适</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>客厅</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>收音机</translation>
    </message>
    <message>
        <source>Solar today</source>
        <translation>今日发电量</translation>
    </message>
    <message>
        <source>%1 kWh</source>
        <translation>%1 千瓦时</translation>
    </message>
    <message>
        <source>Remove your model</source>
        <translation>移除你的模型</translation>
    </message>
    <message>
        <source>Load a glTF model…</source>
        <translation>加载 glTF 模型…</translation>
    </message>
    <message>
        <source>Load a glTF model</source>
        <translation>加载 glTF 模型</translation>
    </message>
    <message>
        <source>glTF models (*.gltf *.glb)</source>
        <translation>glTF 模型 (*.gltf *.glb)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>LONG</source>
        <extracomment>A short word in large type, with a long shadow.</extracomment>
        <translation>长影</translation>
    </message>
    <message>
        <source>Two long shadows: a short solid one over one that fades</source>
        <translation>两道长阴影：短而实的叠在渐隐的之上</translation>
    </message>
    <message>
        <source>DEEP</source>
        <extracomment>A short word in large type, which seems cut out of paper.</extracomment>
        <translation>深邃</translation>
    </message>
    <message>
        <source>Inner shadows cut the word out of the paper</source>
        <translation>内阴影把文字从纸上镂空</translation>
    </message>
    <message>
        <source>Glow</source>
        <extracomment>A short word in large type, drawn as a neon sign.</extracomment>
        <translation>发光</translation>
    </message>
    <message>
        <source>Blurred shadows, blended with Screen and Add</source>
        <translation>模糊的阴影，以 Screen 和 Add 混合</translation>
    </message>
    <message>
        <source>POP!</source>
        <extracomment>A short word in large type, outlined like a sticker.</extracomment>
        <translation>砰！</translation>
    </message>
    <message>
        <source>Spread makes the outlines, and a fill the dots</source>
        <translation>描边来自扩展，网点来自填充</translation>
    </message>
    <message>
        <source>EARLY BIRD</source>
        <translation>早起鸟</translation>
    </message>
    <message>
        <source>Up before you are.</source>
        <translation>比你起得更早。</translation>
    </message>
    <message>
        <source>The alarm clock that hops out of reach. Two bells, brass feet and no snooze button.</source>
        <translation>会蹦到你够不着的地方的闹钟。双铃、黄铜脚，没有贪睡按钮。</translation>
    </message>
    <message>
        <source>Tomato</source>
        <translation>番茄红</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>湖水绿</translation>
    </message>
    <message>
        <source>Cornflower</source>
        <translation>矢车菊蓝</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜蓝</translation>
    </message>
    <message>
        <source>Stop the alarm</source>
        <translation>停止闹铃</translation>
    </message>
    <message>
        <source>Ring the alarm</source>
        <translation>响铃</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>标牌</translation>
    </message>
    <message>
        <source>MUSEUM</source>
        <extracomment>The word on a sign at the foot of some steps.</extracomment>
        <translation>博物馆</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>Qt&apos;s shadow map</source>
        <translation>Qt 的阴影贴图</translation>
    </message>
    <message>
        <source>Cannot show %1.</source>
        <translation>无法显示 %1。</translation>
    </message>
    <message>
        <source>It has no mesh, or Qt can load none of its meshes.</source>
        <translation>它没有网格，或者 Qt 无法加载其中任何网格。</translation>
    </message>
    <message>
        <source>Drag to orbit. Scroll to zoom.</source>
        <translation>拖动以旋转，滚动以缩放。</translation>
    </message>
    <message>
        <source>One letter left, and a whole planet to go…</source>
        <translation>还剩一封信，还要跑过整颗星球……</translation>
    </message>
    <message>
        <source>Cel shading</source>
        <translation>卡通渲染</translation>
    </message>
    <message>
        <source>Porch light</source>
        <translation>门廊灯</translation>
    </message>
    <message>
        <source>Heat pump</source>
        <translation>热泵</translation>
    </message>
    <message>
        <source>Car charger</source>
        <translation>汽车充电桩</translation>
    </message>
    <message>
        <source>Dishwasher</source>
        <translation>洗碗机</translation>
    </message>
    <message>
        <source>Sprinklers</source>
        <translation>喷灌</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>早上好</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>No device matches.</source>
        <translation>没有匹配的设备。</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Leave home</source>
        <translation>离家</translation>
    </message>
</context>
<context>
    <name>ModelFile</name>
    <message>
        <source>It is not a glTF file. Choose one that ends in .gltf or .glb.</source>
        <translation>这不是 glTF 文件。请选择以 .gltf 或 .glb 结尾的文件。</translation>
    </message>
    <message>
        <source>It is not on this computer. Download it first.</source>
        <translation>该文件不在本机上。请先下载。</translation>
    </message>
    <message>
        <source>It has no mesh to show.</source>
        <translation>其中没有可显示的网格。</translation>
    </message>
    <message>
        <source>This Qt has no glTF importer. Install Qt Quick 3D&apos;s asset importer plugin.</source>
        <translation>此 Qt 没有 glTF 导入器。请安装 Qt Quick 3D 的资源导入插件。</translation>
    </message>
    <message>
        <source>It is missing, damaged or not glTF 2.0. Qt says: %1</source>
        <translation>文件不存在、已损坏或不是 glTF 2.0。Qt 报告：%1</translation>
    </message>
    <message>
        <source>Cannot load %1.</source>
        <translation>无法加载 %1。</translation>
    </message>
</context>
<context>
    <name>Outline3DPage</name>
    <message>
        <source>Ink lines on the silhouette, where parts pass before each other, and on creases.</source>
        <translation>在轮廓、部件前后交叠处和折痕上勾出墨线。</translation>
    </message>
    <message>
        <source>Put this in the node that should have lines.</source>
        <translation>把它放进需要勾线的节点。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Sticker</source>
        <translation>贴纸</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>墙后</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>SLEEP HERE, WAKE THERE</source>
        <translation>今夜入梦，明晨抵达</translation>
    </message>
    <message>
        <source>EVERY EVENING AT NINE · PLATFORM 3</source>
        <translation>每晚九点发车 · 3号站台</translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Shadow</source>
        <extracomment>A word in large type that casts a shadow.</extracomment>
        <translation>阴影</translation>
    </message>
</context>
<context>
    <name>ScreenAnchor3DPage</name>
    <message>
        <source>Lays 3D content out with a 2D item. Drag the scene: the panel keeps to its frame.</source>
        <translation>用 2D 项布局 3D 内容。拖动场景时，面板保持在框内。</translation>
    </message>
    <message>
        <source>Put this in a view, and your content in it. One unit is then one px.</source>
        <translation>将它放入视图，再把内容放入其中。此时一个单位即一个 px。</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>侧边栏</translation>
    </message>
</context>
<context>
    <name>ShadowCatcherMaterialPage</name>
    <message>
        <source>Invisible but for the shadows that Qt&apos;s own lights throw on it: a floor over a photo or a 2D page.</source>
        <translation>除 Qt 自身光源投下的阴影外完全透明：可作为照片或 2D 页面上的地面。</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>将其赋给 Model 的 materials。</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>冷色</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>暖色</translation>
    </message>
    <message>
        <source>Engraved</source>
        <translation>版画风</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>漫画</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>控制面板</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>艺术字</translation>
    </message>
    <message>
        <source>Signage</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>查看器</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最简示例</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Configurator</source>
        <translation>配置器</translation>
    </message>
    <message>
        <source>Cel shading</source>
        <translation>卡通渲染</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
</context>
<context>
    <name>TextureFillPage</name>
    <message>
        <source>An image, tiled over the shadow. The model needs no UVs.</source>
        <translation>将图像平铺在阴影上。模型无需 UV。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>将其赋给 fill 或 shadowFill 属性。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>格子布</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>针脚</translation>
    </message>
</context>
<context>
    <name>TextureSetting</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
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
        <translation>平涂光照，暗部可使用任意颜色或填充。适用于任何 View3D。</translation>
    </message>
    <message>
        <source>Give this to the materials of a Model.</source>
        <translation>将其赋给 Model 的 materials。</translation>
    </message>
    <message>
        <source>Two inks</source>
        <translation>双色印刷</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>漫画</translation>
    </message>
    <message>
        <source>Core shadow</source>
        <translation>明暗交界线</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>海滩</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>棱纹</translation>
    </message>
    <message>
        <source>Anime</source>
        <translation>动画</translation>
    </message>
</context>
<context>
    <name>ToonStylePage</name>
    <message>
        <source>Cel-shades every model under it, in that model&apos;s own colours and textures.</source>
        <translation>将其下的每个模型渲染为卡通风格，并保留模型自己的颜色和纹理。</translation>
    </message>
    <message>
        <source>Put this in an imported model, or at the top of the view.</source>
        <translation>把它放进导入的模型，或放在视图的顶层。</translation>
    </message>
    <message>
        <source>Anime</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Comic</source>
        <translation>漫画</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Two tones</source>
        <translation>双色调</translation>
    </message>
</context>
<context>
    <name>TypePage</name>
    <message>
        <source>Put this in a ShadowLayer.</source>
        <translation>将其放入 ShadowLayer。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>VolumeFillPage</name>
    <message>
        <source>A 3D pattern under the surface, with depth and parallax. Drag the scene to see it move.</source>
        <translation>位于表面之下的 3D 图案，具有深度和视差。拖动场景可看到它移动。</translation>
    </message>
    <message>
        <source>Give this to a fill or shadowFill property.</source>
        <translation>将其赋给 fill 或 shadowFill 属性。</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>薄雾</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>棒状</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球体</translation>
    </message>
</context>
</TS>
