import QtQuick
import QtQuick3D
import Shadows3D

// A texture of a Node's 2D items, and their transform to the scene. An Item2DQuad draws the texture.
Node {
    id: root

    property Item itemRoot
    property HiddenView host
    // From the scene to the host's texels.
    property matrix4x4 toTexels
    property int role
    property string shader
    property CasterRules casterRules

    readonly property S3dSceneContent sceneContent: host.sceneContent
    readonly property rect covered: sceneContent.revision >= 0 ? S3dRects.coarse(S3dRects.grown(sceneContent.itemArea(itemRoot), 2)) : Qt.rect(0, 0, 0, 0)
    readonly property matrix4x4 place: sceneContent.revision >= 0 ? sceneContent.itemTransform(itemRoot) : Qt.matrix4x4()
    readonly property bool casts: sceneContent.revision >= 0 && sceneContent.itemCasts(itemRoot)
    // The texture's resolution: about twice the items' resolution in the host, rounded to a power of two.
    readonly property real density: {
        const seen = toTexels.times(place);
        const x = covered.x + covered.width / 2;
        const y = covered.y + covered.height / 2;
        const [centre, right, below] = [[0, 0], [1, 0], [0, 1]].map(([i, j]) => seen.times(Qt.vector3d(x + i, y + j, 0)).toVector2d());
        const wanted = 2 * Math.max(right.minus(centre).length(), below.minus(centre).length(), 0.1) || 1;
        return Math.min(Math.pow(2, Math.round(Math.log2(wanted))), 2048 / Math.max(covered.width, covered.height, 1)) / host.viewState.ratio;
    }
    readonly property ShaderEffectSource picture: ShaderEffectSource {
        parent: root.host
        visible: false
        sourceItem: root.itemRoot
        sourceRect: root.covered
        textureSize: S3dTextures.layerSize(Math.max(1, Math.ceil(root.covered.width * root.density)), Math.max(1, Math.ceil(root.covered.height * root.density)), root.host.viewState.ratio)
    }

    // A ShaderEffectSource cannot capture an item with no size. This size is too small to move anchored children.
    Component.onCompleted: itemRoot.implicitWidth = itemRoot.implicitHeight = 1e-6
}
