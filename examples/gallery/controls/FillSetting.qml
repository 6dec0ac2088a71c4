import QtQuick

ChoiceSetting {
    options: [
        Option { key: "none"; text: qsTr("None"); code: "null" },
        Option { key: "dots"; text: qsTr("Halftone"); code: 'HalftoneFill { color: "#1f2547"; size: 8 }' },
        Option { key: "lines"; text: qsTr("Hatching"); code: 'HatchFill { color: "#1f2547"; size: 7 }' },
        Option { key: "crosses"; text: qsTr("Texture"); code: 'TextureFill { size: 60 }' },
        Option { key: "spheres"; text: qsTr("Volume"); code: 'VolumeFill { color: "#1f2547"; size: 20 }' },
        Option { key: "bands"; text: qsTr("Gradient"); code: "GradientFill {}" }
    ]
}
