import QtQuick
import QtQuick3D
import Shadows3D

// The base of the materials that paint many shadows of one kind, as instances: see module/crowd/crowdpainter.h.
OverlayMaterial {
    id: root

    property S3dRegion records
    property S3dRegion amounts
    // The atlas of the casters' depth, and the depth of the other models. Each has no texture until it is needed.
    property S3dRegion casters
    property S3dRegion others
    // The shader reads those two from then on, so that it does not change back and forth.
    property bool s3dByDepth: false
    // For outlines: the depth of the glass in front, and the base colours of the casters.
    property S3dRegion glass
    property S3dRegion colors
    readonly property alias lens: lens

    readonly property TextureInput s3dRecords: SceneInput {
        host: root.hostItem
        viewState: root.viewState
        region: root.records
    }
    readonly property TextureInput s3dAmount: SceneInput {
        host: root.hostItem
        viewState: root.viewState
        region: root.amounts
    }
    readonly property TextureInput s3dSurfaces: SceneInput {
        host: root.hostItem
        viewState: root.viewState
        region: root.casters
    }
    readonly property TextureInput s3dOthers: SceneInput {
        host: root.hostItem
        viewState: root.viewState
        region: root.others
    }
    readonly property vector4d s3dOthersMap: S3dRects.isEmpty(others.span) ? Qt.vector4d(0, 0, 0, 0) : others.map
    readonly property vector4d s3dAxis: lens.axis

    viewState: compositor.viewState
    cullMode: Material.NoCulling

    Lens {
        id: lens

        viewState: root.viewState
    }
}
