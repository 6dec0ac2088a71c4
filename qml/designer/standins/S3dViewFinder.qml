import QtQuick

// Stands in for module/fills/viewfinder.h. A stage claims its own finder; a material takes the first one.
QtObject {
    property Item stage: S3dPreview.stages[0] ?? null
    readonly property Item view: stage?.view ?? null
    readonly property real devicePixelRatio: stage?.ratio ?? Qt.application.screens[0].devicePixelRatio
    readonly property Item windowRoot: stage?.windowRoot ?? null
    readonly property bool hasEffects: stage?.hasEffects ?? false
}
