import QtQuick
import Shadows3D

// A sequence of Filters. Each delegate takes `before(index)` as its input.
Repeater {
    id: chain

    property S3dRegion input
    // The last filter's output, or `input` while the chain is empty.
    readonly property S3dRegion output: before(count)
    property int changes: 0

    // The item is not cast to Filter, since a cast to a QML type can fail in a second engine.
    function before(index: int): S3dRegion {
        return (changes >= 0 && index > 0 ? itemAt(index - 1) : null)?.output ?? input; // qmllint disable
    }

    onItemAdded: ++changes
}
