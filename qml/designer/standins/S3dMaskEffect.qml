import QtQuick

S3dEffect {
    property Item output
    property S3dLayer source

    onSourceChanged: S3dPreview.schedule()
    Component.onCompleted: S3dPreview.add("masks", this)
    Component.onDestruction: S3dPreview.remove("masks", this)
}
