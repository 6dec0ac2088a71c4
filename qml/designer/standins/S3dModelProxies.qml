import QtQuick
import QtQuick3D

QtObject {
    id: proxies

    property S3dViewState viewState
    property S3dSceneContent sceneContent
    property Item view
    property S3dSelection selection
    property Node overlay
    property real depthBias: 0
    property S3dSurfaceMaterials surfaces
    property bool translucentOnly: false
    property Component opaqueMaterial
    property Component skinnedMaterial
    property QtObject casterRules
    property Component solidMaterial
    property Component closedMaterial
    property Material depthMaterial
    property Component alphaMaterial
    readonly property bool cullable: false
    property bool lit: false
    readonly property Material bystander: opaqueMaterial?.createObject(view.scene, { catches: false }) ?? null
    // For each model, the stand-in of each of its materials.
    property var standIns: new Map()

    readonly property S3dCopies lights: S3dCopies {}
    readonly property S3dCopies copies: S3dCopies {}
    readonly property Connections reading: Connections {
        function onPrepared(): void {
            proxies.follow();
        }

        target: proxies.viewState
    }

    signal depthEffectNeeded

    // The plugin shares `solidMaterial` where that draws the same, gives a translucent CustomMaterial its depth, and leaves
    // out the opaque submeshes if `translucentOnly`.
    function castersOf(model: Model, earlier: var): var {
        const fade = S3dPreview.opacityOf(model);
        const made = new Map();
        standIns.set(model, made);
        return Array.from(model.materials, original => {
            if (original instanceof CustomMaterial && original.alphaMode === undefined)
                return original;
            const standIn = made.get(original) ?? earlier?.get(original) ?? alphaMaterial.createObject(view.scene, { original: original, rules: casterRules });
            earlier?.delete(original);
            made.set(original, standIn);
            return Object.assign(standIn, { fade: fade, faded: fade < 1 || !!model.instancing?.hasTransparency });
        });
    }

    function follow(): void {
        const earlier = standIns;
        standIns = new Map();
        const models = selection?.nodes ?? sceneContent.nodes.filter(node => node instanceof Model);
        if (overlay)
            copies.cover(models, depthBias);
        else
            copies.follow(view.scene, models, []);
        for (const model of models) {
            const proxy = copies.of(model);
            const materials = Array.from(model.materials);
            const optsOut = bystander && materials.length > 0 && !model.receivesShadows;
            S3dPreview.assign(proxy, { materials: surfaces ? surfaces.choose(model, overlay ?? view.scene) : materials[0]?.s3dOnlyShadow ? [] : optsOut ? [bystander] : alphaMaterial ? castersOf(model, earlier.get(model)) : materials });
            S3dPreview.assign(proxy, { morphTargets: Array.from(model.morphTargets), instanceRoot: overlay ? model.instanceRoot ?? (model.instancing ? model : null) : copies.of(model.instanceRoot) });
        }
        earlier.forEach(unused => unused.forEach(standIn => standIn.destroy()));
        const lamps = lit ? viewState.lamps.filter(lamp => !lamp.scope || copies.of(lamp.scope)) : [];
        lights.follow(view?.scene ?? null, lamps, []);
        lamps.forEach(lamp => lights.of(lamp).scope = copies.of(lamp.scope));
    }

    Component.onDestruction: if (overlay) copies.cover([], 0)
    Component.onCompleted: if (!surfaces) depthEffectNeeded()
}
