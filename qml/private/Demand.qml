import QtQuick
import Shadows3D

// Gathers the Claims on a view that is drawn only when, and only where, something needs it.
Item {
    id: demand

    required property S3dStage stage
    readonly property bool claimed: children.length > 0
    // Covers every claim, and stays put while it does.
    property rect area

    function fit(): void {
        const claims = childrenRect;
        const needed = claimed ? stage.intersected(claims, Qt.rect(0, 0, stage.width, stage.height)) : Qt.rect(0, 0, 0, 0);
        area = stage.fitted(area, stage.coarse(needed));
    }

    visible: false
    onChildrenRectChanged: fit()
    onClaimedChanged: fit()
    Component.onCompleted: fit()

    Connections {
        function onSizeChanged(): void {
            demand.fit();
        }

        target: demand.stage
    }
}
