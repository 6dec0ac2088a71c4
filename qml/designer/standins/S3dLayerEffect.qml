import QtQuick

// Stands in for module/compositor/layereffect.h.
QtObject {
    id: pass

    property QtObject owner
    property Item maskOutput
    property S3dLayer source
    property Item picture
    property bool above: false
    property rect sourceRect
    property rect footprint
    property bool live: false
    property S3dLayer layer
    property real opacity: 1
    property var receivers: []

    signal outdated

    function start(handle: S3dLayer, position: int, share: real, below: var): void {
        if (handle !== layer)
            stop();
        layer = handle;
        if (picture) {
            picture.parent = handle.picture;
            picture.z = above ? position : position - 1e6;
        }
        opacity = share;
        live = true;
        S3dPreview.assignList(pass, "receivers", footprint.width > 0 ? below : []);
    }

    function stop(): void {
        live = false;
        S3dPreview.assignList(pass, "receivers", []);
        if (picture)
            picture.parent = null;
    }

    onSourceChanged: S3dPreview.schedule()
    onSourceRectChanged: S3dPreview.schedule()
    onFootprintChanged: S3dPreview.schedule()
    Component.onCompleted: {
        if (maskOutput)
            S3dPreview.maskOutputs.push(pass);
        S3dPreview.schedule();
    }
    Component.onDestruction: {
        S3dPreview.maskOutputs = S3dPreview.maskOutputs.filter(each => each !== pass);
        live = false;
    }
}
