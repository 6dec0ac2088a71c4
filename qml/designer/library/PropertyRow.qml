import QtQuick
import HelperWidgets 2.0

// A label for the property `name`. The editor follows as a second child.
SectionLayout {
    id: propertyRow

    property string name
    property string text
    property string tooltip
    readonly property var backendValue: backendValues[name]

    PropertyLabel {
        text: propertyRow.text
        tooltip: propertyRow.tooltip
    }
}
