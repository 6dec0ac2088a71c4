import QtQuick

// A compositor claims its own finder; a material's finder takes the first compositor.
QtObject {
    property Item compositor: S3dPreview.compositors[0] ?? null
    readonly property Item view: compositor?.view ?? null
    readonly property real screenRatio: Qt.application.screens[0].devicePixelRatio
    readonly property size densities: compositor?.densities ?? Qt.size(screenRatio, screenRatio)
    readonly property Item windowRoot: compositor?.Window.contentItem ?? null
    readonly property bool hasEffects: extended || (compositor?.hasEffects ?? false)
    readonly property bool extended: view?.environment?.whitePoint !== undefined
    property bool basic: false
    property bool shaderless: false
    readonly property real exposure: extended ? view.environment.exposure : 1
    readonly property real whitePoint: extended ? view.environment.whitePoint : 1
}
