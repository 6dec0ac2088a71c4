// One fill in two places: the shade of a ToonMaterial, and a soft drop shadow.
import QtQuick
import Shadows3D

Studio {
    id: sampler

    property url model
    property ShadowFill fill

    distance: 700
    focusHeight: 55
    sunlight.brightness: 1
    sunlight.eulerRotation: Qt.vector3d(-30, -62, 0)

    ShadowLayer {
        DropShadow3D { color: "transparent"; fill: sampler.fill; horizontalOffset: 26; verticalOffset: 34; blur: 44; spread: 12 }
        StillLife {
            model: sampler.model
            material: ToonMaterial { baseColor: "white"; shadowColor: "#14000000"; shadowFill: sampler.fill; feather: 0.8 }
        }
    }
}
