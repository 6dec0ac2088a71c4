import QtQuick
import QtQuick3D
import Shadows3D

// The material of a cut-out or translucent caster in an atlas. The opacity of its nodes comes with each instance.
MaterialCaster {
    // Names the fragment shader in effects/atlas.
    property string kind
    property bool skinned: false
    // Blending would mix packed depths.
    readonly property bool mixes: blended && (kind === "silhouette" || kind === "footprint")

    shadingMode: CustomMaterial.Unshaded
    vertexShader: S3dShaders.joined(`atlas/${skinned ? "skinned" : ""}mesh.vert`)
    fragmentShader: S3dShaders.joined(`atlas/alpha${kind}.frag`)
    sourceBlend: mixes ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: mixes ? CustomMaterial.OneMinusSrcColor : CustomMaterial.NoBlend
}
