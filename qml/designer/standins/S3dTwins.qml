import QtQuick
import QtQuick3D

// Stands in for module/mirroring/twins.h.
QtObject {
    id: twins

    property Item stage
    property S3dScenery scenery
    property Item view
    property Material bystander
    property bool lit: false

    readonly property S3dCopies lights: S3dCopies {}
    readonly property S3dCopies copies: S3dCopies {}
    readonly property Connections reading: Connections {
        function onRead(): void {
            twins.follow();
        }

        target: twins.scenery
    }

    function follow(): void {
        const models = scenery.nodes.filter(node => node instanceof Model);
        copies.follow(view.scene, models, []);
        for (const model of models) {
            const twin = copies.of(model);
            const materials = Array.from(model.materials);
            const optsOut = bystander && materials.length > 0 && !model.receivesShadows;
            S3dPreview.assignList(twin, "materials", materials[0]?.s3dOnlyShadow ? [] : optsOut ? [bystander] : materials);
            S3dPreview.assignList(twin, "morphTargets", Array.from(model.morphTargets));
            twin.instanceRoot = copies.of(model.instanceRoot);
        }
        const lamps = lit ? stage.lamps.filter(lamp => !lamp.scope || copies.of(lamp.scope)) : [];
        lights.follow(view.scene, lamps, []);
        lamps.forEach(lamp => lights.of(lamp).scope = copies.of(lamp.scope));
    }

    Component.onCompleted: if (scenery) follow()
}
