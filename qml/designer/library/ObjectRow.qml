import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

// Picks an object of the document by its id.
PropertyRow {
    id: row

    property string type
    readonly property TypeFilter filter: TypeFilter { type: row.type }

    SecondColumnLayout {
        ItemFilterComboBox {
            backendValue: row.backendValue
            typeFilter: row.filter.known
            implicitWidth: StudioTheme.Values.singleControlColumnWidth + StudioTheme.Values.actionIndicatorWidth
        }

        ExpandingSpacer {}
    }
}
