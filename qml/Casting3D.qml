import QtQuick
import QtQuick3D
import Shadows3D

// Says how its parent, and all under that, casts shadows and is inked. The nearest one above a node wins.
Node {
    id: root

    enum Mode {
        Off,
        On,
        EvenWhenHidden
    }

    property int mode: Casting3D.Off

    readonly property S3dCasting s3dCasting: S3dCasting {
        node: root
        mode: S3dReport.limited(root, "mode", root.mode, 0, 2, 0)
        active: root.visible
    }
}
