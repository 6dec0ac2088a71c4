import QtQuick
import HelperWidgets 2.0

// The name under which a picker finds the document's objects of a type. Qt Creator 9 is given the name with its module,
// but Qt Creator 20 finds nothing by that, and needs the type's name alone.
ItemFilterModel {
    property string type
    readonly property string known: itemModel.length > 0 ? type : type.split(".").pop()

    typeFilter: type
    modelNodeBackendProperty: modelNodeBackend
}
