import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

// Edits a number, with a slider if the range is short enough.
PropertyRow {
    id: row

    property real from: 0
    property real to: 1
    property int decimals: 2
    property string unit

    SecondColumnLayout {
        SpinBox {
            backendValue: row.backendValue
            minimumValue: row.from
            maximumValue: row.to
            decimals: row.decimals
            stepSize: row.to - row.from <= 5 ? 0.05 : 1
            sliderIndicatorVisible: row.to - row.from <= 4096
            implicitWidth: StudioTheme.Values.singleControlColumnWidth + StudioTheme.Values.actionIndicatorWidth
        }

        Spacer {
            implicitWidth: StudioTheme.Values.controlLabelGap
        }

        ControlLabel {
            text: row.unit
            elide: Text.ElideNone
            horizontalAlignment: Text.AlignLeft
        }

        ExpandingSpacer {}
    }
}
