import QtQuick
import QtQuick.Layouts

// A panel that lays its items out, and is no focus scope.
Rectangle {
    default property alias items: column.data

    implicitWidth: column.width + 16
    implicitHeight: column.height + 16
    data: ColumnLayout {
        id: column

        x: 8
        y: 8
    }
}
