import QtQuick
import Shadows3D

// Where the background, or one of these layers, has drawn anything.
OffscreenGroup {
    id: root

    property S3dRegion background
    property list<QtObject> layers

    S3dPaint {
        region: root.background
    }

    Repeater {
        model: root.layers

        S3dPaint {
            required property S3dLayer modelData

            region: modelData.hiddenView.output
        }
    }
}
