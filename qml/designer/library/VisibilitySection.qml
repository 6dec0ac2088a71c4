import QtQuick

RowSection {
    caption: qsTr("Visibility")

    FlagRow {
        name: "visible"
        text: qsTr("Visible")
        tooltip: qsTr("Shows or hides it, with all that it holds.")
    }

    NumberRow {
        name: "opacity"
        text: qsTr("Opacity")
        tooltip: qsTr("From 0 (clear) to 1 (solid).")
        from: 0
        to: 1
    }
}
