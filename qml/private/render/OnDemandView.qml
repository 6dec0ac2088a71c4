import QtQuick
import Shadows3D

// A hidden view that is made when a shadow first requests an area. `component` must bind its `area` to this `area`.
S3dRegionUnion {
    id: root

    property Component component
    // Whether the view stays, with an empty area, after the last request. Its proxies are costly to make again.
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
