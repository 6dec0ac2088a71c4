// qmllint disable unqualified
import QtQuick
import Shadows3D

// An outline in a layer. The outline's view of the casters covers the same area as the layer's hidden view.
OutlineItem {
    id: root

    readonly property bool shown: radius > 0 && effect.opacity > 0
    readonly property S3dRegion picture: effect.layer.hiddenView.output

    // What casts nothing is in the view too, since it hides the lines behind it.
    sceneContent: effect.layer.shownContent
    bounds: shown ? picture.area : Qt.rect(0, 0, 0, 0)
    surfaces.area: shown ? picture.span : Qt.rect(0, 0, 0, 0)

    ShadowPaint {
        shadowItem: root
        underCasters: false
    }

    S3dPaint {
        readonly property S3dRegion occluder: root.effect.layer.occluder.output

        region: occluder && color.a > 0 ? root.amount : null
        within: occluder
        tinted: true
        color: root.hiddenColor
        blendMode: root.blendMode
    }
}
