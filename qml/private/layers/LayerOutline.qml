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
    amount: inkLines.output

    InkLines {
        id: inkLines

        outline: root
        bounds: root.shown ? root.picture.area : Qt.rect(0, 0, 0, 0)
        surfaces.area: root.shown ? root.picture.span : Qt.rect(0, 0, 0, 0)
        surfaces.panes: glass.active ? S3dModelProxies.WithoutGlass : S3dModelProxies.WithGlass
    }

    LayerInk {
        lines: inkLines
    }

    Loader {
        id: glass

        // Reading the revision has mixesGlass() called again after each change.
        active: root.sceneContent.revision >= 0 && root.sceneContent.mixesGlass()
                && !root.silhouetteOnly && !root.effect.layer.castsDifferently
        sourceComponent: GlassOverInk {
            others: inkLines
        }
    }
}
