import QtQuick
import QtQuick3D
import Shadows3D

// See module/render/hiddenview.h.
S3dHiddenView {
    readonly property View3D view3D: view as View3D
    // Passed to the view's SceneEnvironment. antialiasingMode is ignored with followsEnvironment.
    property int tonemapMode: SceneEnvironment.TonemapModeNone
    property int antialiasingMode: SceneEnvironment.NoAA

    function setUpEnvironment(): void {
        if (!view3D)
            return;
        view3D.environment.tonemapMode = tonemapMode;
        if (!followsEnvironment)
            view3D.environment.antialiasingMode = antialiasingMode;
    }

    onTonemapModeChanged: setUpEnvironment()
    Component.onCompleted: setUpEnvironment()
}
