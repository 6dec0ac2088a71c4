import QtQuick

// A layer starts and stops a mask as it does a shadow.
S3dShadow {
    property Item output
    property S3dLayer source

    needsLayer: true
    onSourceChanged: S3dPreview.schedule()
    Component.onCompleted: S3dPreview.masks.push(this)
    Component.onDestruction: S3dPreview.masks = S3dPreview.masks.filter(mask => mask !== this)
}
