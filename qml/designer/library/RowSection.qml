import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

Section {
    default property alias rows: column.children

    width: parent.width

    Column {
        id: column

        width: parent.width
        spacing: StudioTheme.Values.sectionRowSpacing
    }
}
