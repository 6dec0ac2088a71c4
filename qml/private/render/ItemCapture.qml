import QtQuick
import Shadows3D

// A texture of one of the user's items. It draws nothing itself.
ShaderEffectSource {
    id: root

    property S3dItemWatch watch
    property alias item: lease.item

    visible: false
    sourceItem: lease.held
    // A Loader destroys its items only later.
    Component.onDestruction: sourceItem = null

    S3dItemLease {
        id: lease

        host: root.watch
        revision: root.watch.revision
    }
}
