import QtQuick

// What needs the view sets its area to the whole.
Item {
    property rect area
    readonly property bool requested: area.width > 0
    property S3dRegion output
}
