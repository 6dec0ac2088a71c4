import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

// Picks a value of an enumeration.
PropertyRow {
    id: row

    property string scope
    property var values: []
    readonly property int current: values.includes(backendValue.enumeration) ? values.indexOf(backendValue.enumeration) : Number(backendValue.value) || 0

    SecondColumnLayout {
        ComboBox {
            backendValue: row.backendValue
            model: row.values
            // An enumeration that is declared in QML reaches the editor as a number, until it is set.
            manualMapping: true
            onValueFromBackendChanged: currentIndex = row.current
            onCompressedActivated: index => row.backendValue.setEnumeration(row.scope, row.values[index])
            Component.onCompleted: currentIndex = row.current
            implicitWidth: StudioTheme.Values.singleControlColumnWidth + StudioTheme.Values.actionIndicatorWidth
        }

        ExpandingSpacer {}
    }
}
