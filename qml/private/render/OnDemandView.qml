import QtQuick
import Shadows3D

// A hidden view that is made when a shadow first asks for it. The component binds its `area` to this one's.
S3dRegionUnion {
    id: root

    property Component component
    // Whether it stays, with no area, once nothing asks for it. Its proxies are costly to make.
    property bool keeps: false
    property bool used: false
    readonly property S3dHiddenView hiddenView: loader.item as S3dHiddenView

    output: requested ? hiddenView?.output ?? null : null

    Loader {
        id: loader

        active: root.requested || (root.keeps && root.used)
        sourceComponent: root.component
        onLoaded: root.used = true
    }
}
