import QtQuick
import Shadows3D

// A ToonMaterial's sampler for one cast shadow of the scene: see effects/materials/castmask.glsl.
RegionInput {
    id: root

    property S3dCastMask mask
    // Keeps the sampler enabled while there is no mask.
    property bool always: false
    readonly property vector4d light: mask?.light ?? Qt.vector4d(0, 0, 0, 0)

    enabled: always || mask !== null
    region: mask?.output ?? null
    own.source: always ? Qt.resolvedUrl("effects/fills/crosses.png") : ""
    textureSource.parent: mask?.host ?? null
    textureSource.s3dStep: S3dDrawOrder.CastMaskInputs
    textureSource.s3dAudience: mask?.host ?? null
}
