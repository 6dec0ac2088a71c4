import QtQuick

// A ShaderEffect for each shape.
Item {
    id: root

    property size box
    property vector4d radii
    property var shapes: []

    Repeater {
        model: root.shapes.length

        ShaderEffect {
            required property int index
            readonly property var own: root.shapes[index] ?? { rect: Qt.rect(0, 0, 0, 0), radii: root.radii, sigma: 0, color: "transparent", inset: false }
            readonly property rect painted: own.inset ? S3dRects.grown(Qt.rect(0, 0, root.box.width, root.box.height), 2) : S3dRects.grown(own.rect, 3 * own.sigma + 2)
            readonly property vector4d area: Qt.vector4d(x, y, width, height)
            readonly property vector4d boxIn: Qt.vector4d(root.box.width / 2, root.box.height / 2, own.sigma, Number(own.inset))
            readonly property vector4d boxRadiiIn: root.radii
            readonly property vector4d shapeIn: Qt.vector4d(own.rect.x + own.rect.width / 2 - boxIn.x, own.rect.y + own.rect.height / 2 - boxIn.y, own.rect.width / 2, own.rect.height / 2)
            readonly property vector4d shapeRadiiIn: own.radii
            readonly property color colorIn: own.color

            x: painted.x
            y: painted.y
            width: painted.width
            height: painted.height
            vertexShader: Qt.resolvedUrl("effects/passes/boxpreview.vert.qsb")
            fragmentShader: Qt.resolvedUrl("effects/passes/box.frag.qsb")
        }
    }
}
