import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

// Edits a string that is not for translation.
PropertyRow {
    id: row

    SecondColumnLayout {
        LineEdit {
            backendValue: row.backendValue
            showTranslateCheckBox: false
            implicitWidth: StudioTheme.Values.singleControlColumnWidth + StudioTheme.Values.actionIndicatorWidth
        }

        ExpandingSpacer {}
    }
}
