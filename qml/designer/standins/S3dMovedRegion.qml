import QtQuick

S3dRegion {
    property S3dRegion input
    property point offset
    property S3dRegion original
    property real reach: 0

    grid: original?.grid ?? null
    texture: input?.texture ?? null
    flipped: input?.flipped ?? false
    span: S3dRects.moved(input?.span ?? Qt.rect(0, 0, 0, 0), offset.x, offset.y)
}
