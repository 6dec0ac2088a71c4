import QtQuick
import HelperWidgets 2.0

// Edits a list of the document's nodes.
PropertyRow {
    id: row

    readonly property TypeFilter filter: TypeFilter { type: "QtQuick3D.Node" }

    SecondColumnLayout {
        EditableListView {
            backendValue: row.backendValue
            model: row.backendValue.expressionAsList
            typeFilter: row.filter.known
            onAdd: value => row.backendValue.idListAdd(value)
            onRemove: index => row.backendValue.idListRemove(index)
            onReplace: (index, value) => row.backendValue.idListReplace(index, value)
        }

        ExpandingSpacer {}
    }
}
