import QtQuick
import Shadows3D

// The corners of an item that takes them from its parent until they are set. Radii are in the order top left, top
// right, bottom left, bottom right.
QtObject {
    property Item owner
    // The owner's properties of the same names, as they were written.
    property real radius
    property real topLeftRadius
    property real topRightRadius
    property real bottomLeftRadius
    property real bottomRightRadius

    readonly property size size: Qt.size(owner?.width ?? 0, owner?.height ?? 0)
    readonly property real drawnRadius: S3dReport.limited(owner, "radius", radius, 0, 1e6, 0)
    // The radii to draw.
    readonly property vector4d radii: fitted(size, Qt.vector4d(corner("topLeftRadius", topLeftRadius), corner("topRightRadius", topRightRadius), corner("bottomLeftRadius", bottomLeftRadius), corner("bottomRightRadius", bottomRightRadius)))

    function parentsRadius(name: string, otherwise: real): real {
        const value = owner?.parent?.[name];
        return typeof value === "number" ? value : otherwise;
    }

    // A `radius` that is set on the owner overrides the parent's corner radii.
    function parentsCorner(name: string): real {
        return drawnRadius === parentsRadius("radius", 0) ? parentsRadius(name, drawnRadius) : drawnRadius;
    }

    // A Rectangle limits its radii to half its shorter side, so a radius taken from the parent is limited likewise.
    function corner(name: string, value: real): real {
        const drawn = S3dReport.limited(owner, name, value, 0, 1e6, 0);
        return Math.min(drawn, value === parentsRadius(name, parentsRadius("radius", 0)) ? Math.min(size.width, size.height) / 2 : 1e9);
    }

    // Corners that would overlap all shrink by one factor.
    function fitted(within: size, corners: vector4d): vector4d {
        const across = Math.max(corners.x + corners.y, corners.z + corners.w);
        const down = Math.max(corners.x + corners.z, corners.y + corners.w);
        return across > 0 ? corners.times(Math.min(1, within.width / across, within.height / down)) : corners;
    }
}
