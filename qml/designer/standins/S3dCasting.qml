import QtQuick
import QtQuick3D

// S3dPreview.castingOf() reads these properties.
QtObject {
    property Node node
    property int mode: 0
    property bool active: true

    onModeChanged: S3dPreview.schedule()
    onActiveChanged: S3dPreview.schedule()
}
