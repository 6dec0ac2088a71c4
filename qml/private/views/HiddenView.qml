import QtQuick
import QtQuick3D
import Shadows3D

// See module/render/hiddenview.h.
S3dHiddenView {
    property alias nodes: view3D.data
    readonly property alias view3D: view3D
    readonly property alias environment: environment

    view: view3D

    View3D {
        id: view3D

        transformOrigin: Item.TopLeft
        focus: false
        enabled: false
        environment: SceneEnvironment {
            id: environment

            backgroundMode: SceneEnvironment.Transparent
        }
    }
}
