// qmllint disable unqualified
import QtQuick
import Shadows3D

// Ink lines over the casters: on their silhouette, where one part occludes another, and on their creases.
ShadowBase {
    id: root

    // In `units`. On screen a line is at most 64 px wide.
    property real width: 2
    property int units: ShadowBase.Pixels
    // Faces that meet at more than this many degrees get a line.
    property real creaseAngle: 40
    // Draws only round the casters as a whole, as for a selection's highlight.
    property bool silhouetteOnly: false
    // How far the ink is multiplied by the base colour of the caster that it outlines, from 0 to 1.
    property real tint: 0
    // The colour of lines that are hidden by something other than a caster.
    property color hiddenColor: "transparent"

    readonly property real s3dWidth: units !== ShadowBase.SceneUnits ? S3dReport.limited(root, "width", width, 0, 64, 2)
                                                                     : S3dReport.limited(root, "width", width, 0, 1e9, 2)
    readonly property real s3dCreaseAngle: S3dReport.limited(root, "creaseAngle", creaseAngle, 0, 180, 40)
    readonly property real s3dTint: S3dReport.limited(root, "tint", tint, 0, 1, 0)

    color: "black"
    s3dAbove: true
    s3dInk: true
    s3dKeepsItem: true
    s3dNeedsFloats: true
    // On Qt 6.10, a stored reference to a colour property can later read as black, so the colour is copied.
    s3dLook: ({ kind: "outline", units, width: s3dWidth, creaseAngle: s3dCreaseAngle, silhouetteOnly, tint: s3dTint,
                hiddenColor: Qt.alpha(hiddenColor, hiddenColor.a) })
    s3dItem: LayerOutline {
        shadow: root
        lineWidth: root.s3dWidth
        units: root.units
        creaseAngle: root.s3dCreaseAngle
        silhouetteOnly: root.silhouetteOnly
        tint: root.s3dTint
        hiddenColor: root.hiddenColor
    }
    s3dSceneItem: SceneOutline {
        shadow: root
        lineWidth: root.s3dWidth
        units: root.units
        creaseAngle: root.s3dCreaseAngle
        silhouetteOnly: root.silhouetteOnly
        tint: root.s3dTint
        hiddenColor: root.hiddenColor
    }
}
