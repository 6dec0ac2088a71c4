import QtQuick

// Requests are not united: a pass that needs the region sets `area` to the whole view.
Item {
    property rect area
    readonly property bool requested: area.width > 0
    property S3dRegion output
}
