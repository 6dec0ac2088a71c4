import QtQuick
import Shadows3D

// Parallel lines, `size` apart. They get thinner as the shadow does.
PatternFill {
    id: fill

    // The lines' direction, in degrees clockwise from +x.
    property real angle: 45
    // The inked share in full shadow, from 0 to 1, crossed or not.
    property real coverage: 0.35
    // Adds a second set of lines, at a right angle.
    property bool crossed: false

    readonly property real s3dAngle: S3dReport.limited(fill, "angle", angle, -1e9, 1e9, 45) % 360
    readonly property real s3dCoverage: S3dReport.limited(fill, "coverage", coverage, 0, 1, 0.35)

    // The qmllint of Qt 6.4 takes PatternFill.Screen for the Screen attached type.
    space: PatternFill.Screen // qmllint disable
    shader: Qt.resolvedUrl("effects/fills/hatch.glsl")
}
