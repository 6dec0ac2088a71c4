import QtQuick
import Shadows3D

// Paints the part of a TextureRegion that is in the view.
S3dPaint {
    property Compositor compositor
    property TextureRegion field
    property TextureRegion within
    property TextureRegion behind

    readonly property rect place: compositor.intersected(field?.area ?? Qt.rect(0, 0, 0, 0), compositor.whole)

    x: Math.floor(place.x)
    y: Math.floor(place.y)
    width: Math.ceil(place.x + place.width) - x
    height: Math.ceil(place.y + place.height) - y
    source: place.width > 0 && place.height > 0 ? field?.texture ?? null : null
    sourceMap: field?.map ?? Qt.vector4d(0, 0, 0, 0)
    channel: field?.channel ?? Qt.vector4d(0, 0, 0, 0)
    coverage: within?.texture ?? null
    coverageMap: within?.map ?? Qt.vector4d(0, 0, 0, 0)
    occluder: behind?.texture ?? null
    occluderMap: behind?.map ?? Qt.vector4d(0, 0, 0, 0)
}
