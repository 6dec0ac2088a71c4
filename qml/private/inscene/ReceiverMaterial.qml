import QtQuick
import Shadows3D

// Paints a cast shadow on the proxy of a receiver.
CastMaterial {
    property bool skinned: false
    property bool instanced: false
    property bool s3dCutOut: false
    // If true, the shadow is painted only inside the rectangles of 2D items; if false, only outside them.
    property bool throughItems: false

    vertexShader: S3dShaders.joined(`proxies/${instanced ? "instanced" : ""}${skinned ? "skinned" : ""}mesh.vert`)
    s3dHostShader: Qt.resolvedUrl("effects/inscene/receiver.frag")
    s3dReceiverOptions: `#define S3D_CUT_OUT ${Number(s3dCutOut)}\n#define S3D_THROUGH_ITEMS ${Number(throughItems)}`
}
