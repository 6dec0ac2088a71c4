import QtQuick
import HelperWidgets 2.0

// Finds the type name by which a picker lists the document's objects. Qt Creator 9 takes the name with its module, but
// Qt Creator 20 finds nothing by that name, and needs the type's name alone.
ItemFilterModel {
    property string type
    readonly property string known: itemModel.length > 0 ? type : type.split(".").pop()

    typeFilter: type
    modelNodeBackendProperty: modelNodeBackend
}
