// qmllint disable unqualified
import QtQuick
import Shadows3D

// Where the background, or one of these layers, has drawn anything within `area`.
Item {
    id: root

    property Compositor compositor
    property list<QtObject> layers
    property rect area
    readonly property TextureRegion output: (merged.item as OffscreenGroup)?.output ?? compositor.coverage

    RegionRequest {
        demand: root.compositor.coverageDemand
        area: root.area
    }

    Loader {
        id: merged

        active: root.layers.length > 0
        sourceComponent: OffscreenGroup {
            compositor: root.compositor
            wanted: compositor.coarse(compositor.intersected(root.area, compositor.whole))

            RegionPaint {
                compositor: root.compositor
                field: compositor.coverage
                image: 1
            }

            Repeater {
                model: root.layers

                RegionPaint {
                    required property S3dLayer modelData

                    compositor: root.compositor
                    field: ((modelData.picture as Loader).item as LayerItem).content
                    image: 1
                }
            }
        }
    }
}
