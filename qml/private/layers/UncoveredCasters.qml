// qmllint disable unqualified
import QtQuick
import Shadows3D

// The coverage of an inner shadow in a layer, which keeps it off content that casts nothing and lies in front of the
// casters. `output` is null in a layer whose whole content casts.
RegionLoader {
    id: root

    property S3dShadow effect

    active: (effect.layer?.castsDifferently ?? false) && effect.layer.viewState.hasFloats
    sourceComponent: Item {
        readonly property S3dRegion output: uncovered.output

        OutlineView {
            id: surfaces

            viewState: root.effect.layer.viewState
            sceneContent: root.effect.layer.shownContent
            area: root.effect.layer.picture.span
        }

        Filter {
            id: uncovered

            shader: "inked"
            input: surfaces.output
            wanted: surfaces.area
        }
    }
}
