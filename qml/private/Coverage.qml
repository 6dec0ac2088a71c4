// qmllint disable unqualified
import QtQuick
import Shadows3D

// Where the background, or one of these layers, has drawn anything within `area`.
Item {
    id: root

    property Stage stage
    property list<QtObject> layers
    property rect area
    readonly property Field output: (merged.item as Collage)?.output ?? stage.coverage

    Claim {
        demand: root.stage.coverageDemand
        area: root.area
    }

    Loader {
        id: merged

        active: root.layers.length > 0
        sourceComponent: Collage {
            stage: root.stage
            wanted: stage.coarse(stage.intersected(root.area, stage.whole))

            FieldPaint {
                stage: root.stage
                field: stage.coverage
                image: 1
            }

            Repeater {
                model: root.layers

                FieldPaint {
                    required property S3dLayer modelData

                    stage: root.stage
                    field: ((modelData.picture as Loader).item as LayerPicture).content
                    image: 1
                }
            }
        }
    }
}
