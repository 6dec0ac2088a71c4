import QtQuick
import QtQuick3D
import Shadows3D

// A quad that shows the alpha of a Node's 2D items, in their place in the scene.
Model {
    id: root

    required property Item sheet
    required property S3dLayer handle
    // Any item in the window.
    required property Item host

    readonly property S3dScenery scenery: handle.scenery
    readonly property rect covered: scenery.revision >= 0 ? handle.stage.coarse(handle.stage.grown(scenery.sheetArea(sheet), 2)) : Qt.rect(0, 0, 0, 0)
    readonly property matrix4x4 place: scenery.revision >= 0 ? scenery.sheetTransform(sheet) : Qt.matrix4x4()
    // Twice as fine as it is on screen, in steps.
    readonly property real density: {
        const wanted = 2 * Math.max(handle.unitScale * place.column(0).length(), 0.1);
        const most = 2048 / Math.max(covered.width, covered.height, 1);
        return Math.min(Math.pow(2, Math.round(Math.log2(wanted))), most) / handle.stage.ratio;
    }
    readonly property ShaderEffectSource picture: ShaderEffectSource {
        parent: root.host
        visible: false
        sourceItem: root.sheet
        sourceRect: root.covered
        textureSize: Qt.size(Math.max(1, Math.ceil(root.covered.width * root.density)), Math.max(1, Math.ceil(root.covered.height * root.density)))
    }

    // Qt takes no picture of an item with no size. This one is too small to move what is anchored to it.
    Component.onCompleted: sheet.implicitWidth = sheet.implicitHeight = 1e-6
    source: "#Rectangle"
    visible: covered.width > 0
    materials: CustomMaterial {
        readonly property TextureInput picture: TappedInput {
            field: Field {
                texture: root.picture
            }
            tap.parent: root.host
            tap.s3dRank: 10
        }
        readonly property matrix4x4 toScene: root.place
        readonly property rect area: root.covered
        readonly property real fade: root.scenery.revision >= 0 ? root.scenery.sheetOpacity(root.sheet) * root.handle.opacity : 0

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: Qt.resolvedUrl("effects/depth/sheet.vert")
        fragmentShader: Qt.resolvedUrl("effects/depth/sheet.frag")
    }
}
