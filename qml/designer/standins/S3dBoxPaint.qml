import QtQuick

// A ShaderEffect for each shape.
Item {
    id: root

    property size box
    property vector4d radii
    property var shapes: []

    // QML cannot tell a black border of 1 px from the default, which is not drawn.
    function borderOf(rectangle: Rectangle): var {
        return { isSet: rectangle.border.width !== 1 || !Qt.colorEqual(rectangle.border.color, "black") };
    }

    Repeater {
        model: root.shapes.length

        ShaderEffect {
            required property int index
            readonly property var shape: root.shapes[index]
                ?? { rect: Qt.rect(0, 0, 0, 0), radii: root.radii, sigma: 0, color: "transparent", inset: false, border: 0 }
            readonly property rect painted: !shape.inset ? S3dRects.grown(shape.rect, 3 * shape.sigma + 2)
                : S3dRects.grown(Qt.rect(0, 0, root.box.width, root.box.height), 2)
            readonly property vector4d area: Qt.vector4d(x - root.box.width / 2, y - root.box.height / 2, width, height)
            readonly property vector4d boxIn:
                Qt.vector4d(root.box.width / 2 - shape.border, root.box.height / 2 - shape.border, shape.sigma, Number(shape.inset))
            readonly property vector4d boxRadiiIn: Qt.vector4d(inner(root.radii.x), inner(root.radii.y), inner(root.radii.z), inner(root.radii.w))
            readonly property vector4d shapeIn: Qt.vector4d(shape.rect.x + shape.rect.width / 2 - root.box.width / 2,
                shape.rect.y + shape.rect.height / 2 - root.box.height / 2, shape.rect.width / 2, shape.rect.height / 2)
            readonly property vector4d shapeRadiiIn: shape.radii
            readonly property color colorIn: shape.color

            function inner(radius: real): real {
                return Math.max(radius - shape.border, 0);
            }

            x: painted.x
            y: painted.y
            width: painted.width
            height: painted.height
            vertexShader: Qt.resolvedUrl("effects/passes/boxpreview.vert.qsb")
            fragmentShader: Qt.resolvedUrl("effects/passes/box.frag.qsb")
        }
    }
}
