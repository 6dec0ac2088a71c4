import QtQuick
import Shadows3D

// Asks a RegionUnion for an area.
QtObject {
    id: claim

    property RegionUnion demand
    property rect area
    property bool active: true

    readonly property Item marker: Item {
        parent: claim.active && claim.area.width > 0 && claim.area.height > 0 ? claim.demand : null
        x: claim.area.x
        y: claim.area.y
        width: claim.area.width
        height: claim.area.height
    }
}
