import QtQuick

// Stands in for module/fills/viewfinder.h. A stage claims its own finder; a material takes the first one.
QtObject {
    property Item stage: S3dPreview.stages[0] ?? null
    readonly property Item view: stage?.view ?? null
    readonly property size densities: stage?.densities ?? Qt.size(Qt.application.screens[0].devicePixelRatio, Qt.application.screens[0].devicePixelRatio)
    readonly property Item windowRoot: stage?.windowRoot ?? null
    readonly property bool hasEffects: extended || (stage?.hasEffects ?? false)
    readonly property bool extended: view?.environment?.whitePoint !== undefined
    readonly property real exposure: extended ? view.environment.exposure : 1
    readonly property real whitePoint: extended ? view.environment.whitePoint : 1
}
