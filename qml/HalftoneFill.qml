import QtQuick
import Shadows3D

// A grid of round dots, as in print. They shrink as the shadow thins.
PatternFill {
    id: fill

    // The grid's rotation, in degrees clockwise.
    property real angle: 45
    // The inked share in full shadow, from 0 to 1.
    property real coverage: 0.5

    readonly property real s3dAngle: S3dReport.limited(fill, "angle", angle, -1e9, 1e9, 45) % 360
    readonly property real s3dCoverage: S3dReport.limited(fill, "coverage", coverage, 0, 1, 0.5)

    // The qmllint of Qt 6.4 takes PatternFill.Screen for the Screen attached type.
    space: PatternFill.Screen // qmllint disable
    shader: Qt.resolvedUrl("effects/fills/halftone.glsl")
}
