import QtQuick
import QtQuick3D
import Shadows3D

// Stand-ins that draw their nearness in place of colour, and leave the alpha at 0: see effects/proxies/opaque.frag.
S3dSurfaceMaterials {
    solid: CustomMaterial {
        readonly property bool catches: false

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: Qt.resolvedUrl("effects/proxies/opaque.frag")
    }
    cutOut: MaterialCaster {
        fragmentShader: Qt.resolvedUrl("effects/proxies/cutout.frag")
    }
    blank: BlankMaterial {}
}
