import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

PropertyRow {
    id: row

    SecondColumnLayout {
        CheckBox {
            backendValue: row.backendValue
            text: row.backendValue.valueToString
            implicitWidth: StudioTheme.Values.singleControlColumnWidth + StudioTheme.Values.actionIndicatorWidth
        }

        ExpandingSpacer {}
    }
}
