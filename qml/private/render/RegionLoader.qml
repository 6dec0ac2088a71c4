import QtQuick
import Shadows3D

// Loads a filter, a hidden view or any other item that has an `output` region.
Loader {
    readonly property S3dRegion output: S3dTypes.narrowed(item)?.output ?? null
}
