import QtQuick
import Shadows3D

// Gathers the Claims on a view that is drawn only when, and only where, something needs it.
Item {
    required property S3dStage stage
    readonly property bool claimed: children.length > 0
    // Covers every claim, and stays put while it does.
    property rect area
    readonly property rect needed: claimed ? stage.coarse(stage.intersected(childrenRect, Qt.rect(0, 0, stage.width, stage.height))) : Qt.rect(0, 0, 0, 0)
    readonly property real ratio: stage.ratio

    onNeededChanged: area = stage.fitted(area, needed)
    onRatioChanged: area = stage.fitted(area, needed)
    visible: false
}
