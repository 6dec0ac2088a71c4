import QtQuick
import Shadows3D

// The base of the views that draw the depth of opaque surfaces as colour, and leave the alpha at 0.
ProxyView {
    solidMaterial: DepthMaterial {}
    alphaMaterial: MaterialCaster {
        fragmentShader: S3dShaders.joined("proxies/cutout.frag")
    }
}
