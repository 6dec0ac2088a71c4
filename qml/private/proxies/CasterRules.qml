import QtQuick
import QtQuick3D

// What all the materials in one view of casters go by.
QtObject {
    // As on CasterMaterial.
    property real nearness: 1
    property bool keepsLast: false
    property int cullMode: Material.NoCulling
}
