// A glTF file, scaled to the still life's size and stood on y = 0.
import QtQuick
import QtQuick3D
import QtQuick3D.AssetUtils
import "../../viewer"

Fitted {
    id: fitted

    property alias file: loader.source
    // Takes the place of its own materials.
    property Material material

    function adopt() {
        for (const model of material ? models() : [])
            model.materials = [material];
        follow();
    }

    room: Qt.vector3d(360, 200, 300)
    onMaterialChanged: adoption.restart()

    RuntimeLoader {
        id: loader

        // The models are made after this signal.
        onStatusChanged: adoption.restart()
    }

    Timer { id: adoption; interval: 0; onTriggered: fitted.adopt() }
}
