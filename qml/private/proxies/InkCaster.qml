import QtQuick
import QtQuick3D
import Shadows3D

// A caster of an outline that has the alpha of its material, and a ToonMaterial's outlineWidthMap.
MaterialCaster {
    id: caster

    readonly property TextureInput widthMap: MapSlot {
        id: slot

        map: caster.value("outlineWidthMap") ?? null
        windowRoot: caster.value("s3dWindowRoot") ?? null
        always: true
    }
    readonly property matrix4x4 widthUv: slot.uvMatrix
    readonly property bool hasWidthMap: slot.original !== null
}
