import QtQuick
import QtQuick3D
import Shadows3D

// The material of an opaque caster in an atlas.
CustomMaterial {
    // Names the fragment shader in effects/atlas.
    property string kind
    property bool skinned: false

    shadingMode: CustomMaterial.Unshaded
    vertexShader: S3dShaders.joined(`atlas/${skinned ? "skinned" : ""}mesh.vert`)
    fragmentShader: S3dShaders.joined(`atlas/solid${kind}.frag`)
}
