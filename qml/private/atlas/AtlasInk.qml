import QtQuick
import QtQuick3D
import Shadows3D

// The material of an outline's caster in an atlas, where AtlasSolid does not do.
InkCaster {
    property bool skinned: false

    shadingMode: CustomMaterial.Unshaded
    vertexShader: S3dShaders.joined(`atlas/${skinned ? "skinned" : ""}mesh.vert`)
    fragmentShader: S3dShaders.joined("atlas/alphasurfaces.frag")
    sourceBlend: CustomMaterial.NoBlend
    destinationBlend: CustomMaterial.NoBlend
}
