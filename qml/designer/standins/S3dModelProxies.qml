import QtQuick
import QtQuick3D

QtObject {
    id: proxies

    enum Role { Picture, Caster, TranslucentCaster, OpaqueCaster, Depth, Occluder, Receiver, MaskReceiver, Outline }

    property int role: S3dModelProxies.Picture
    property S3dViewState viewState
    property S3dSceneContent sceneContent
    property S3dSelection selection
    property Item view
    property Component blankMaterial
    property Component solidMaterial
    property Component alphaMaterial
    property Component skinnedMaterial
    property Component depthOnlyMaterial
    property bool lit: false
    property QtObject rules
    property bool eyeInside: false
    property QtObject mask
    property Node overlay
    property real depthBias: 0
    readonly property bool cullable: false
    property var pool: new Map()

    readonly property S3dCopies lights: S3dCopies {}
    readonly property S3dCopies copies: S3dCopies {}
    readonly property Connections reading: Connections {
        function onPrepared(): void {
            proxies.follow();
        }

        target: proxies.viewState
    }

    signal depthEffectNeeded

    // A short form of module/proxies/materialtable.cpp. It takes every CustomMaterial of the user's as opaque, or keeps it.
    function materialFor(model: Model, original: Material): Material {
        const fade = S3dPreview.opacityOf(model), cullMode = original.cullMode;
        const custom = original instanceof CustomMaterial && original.alphaMode === undefined;
        const masked = original.alphaMode === PrincipledMaterial.Mask, blends = S3dPreview.blends(original);
        const mesh = { skinned: !!(model.skin || model.skeleton), instanced: !!model.instancing };
        if (role === S3dModelProxies.Picture || (role === S3dModelProxies.Depth && model.receivesShadows))
            return original;
        if (role === S3dModelProxies.Depth)
            return pooled(solidMaterial, {});
        if (rules) {
            const faded = fade < 1 || !!model.instancing?.hasTransparency;
            const values = { original: original, rules: rules, faded: faded, twoSided: cullMode === Material.NoCulling,
                             cullMode: eyeInside ? Material.BackFaceCulling : Material.NoCulling };
            return custom ? original : Object.assign(pooled(alphaMaterial, values, faded && model), { fade: fade });
        }
        if (role === S3dModelProxies.Outline && !(custom && original.s3dKeepsShape)) {
            const plain = !blends && !masked && fade >= 1 && !mesh.skinned && !mesh.instanced;
            return plain ? pooled(solidMaterial, { cullMode }) : pooled(alphaMaterial, { cullMode, original });
        }
        if (blends || (!!mask && original.s3dMasks?.[0] === mask) !== (role === S3dModelProxies.MaskReceiver))
            return pooled(blankMaterial, {});
        const values = { cullMode: role === S3dModelProxies.OpaqueCaster ? Material.NoCulling : cullMode };
        return pooled(masked ? alphaMaterial : solidMaterial, Object.assign(values, mask && mesh, masked && { original }));
    }

    // `fader` is the model whose opacity the material takes, if any.
    function pooled(type: Component, values: var, fader: var): Material {
        const key = [type, fader, ...Object.values(values)].join();
        if (!pool.has(key) || (values.original && !pool.get(key).original))
            pool.set(key, type.createObject(overlay ?? view.scene, values));
        return pool.get(key);
    }

    function follow(): void {
        const models = selection?.nodes ?? sceneContent.nodes.filter(node => node instanceof Model);
        if (overlay)
            copies.cover(models, depthBias);
        else
            copies.follow(view.scene, models, []);
        for (const model of models) {
            const proxy = copies.of(model);
            const materials = model.materials[0]?.s3dOnlyShadow ? [] : Array.from(model.materials);
            S3dPreview.assign(proxy, { materials: materials.map(original => materialFor(model, original)) });
            S3dPreview.assign(proxy, { morphTargets: Array.from(model.morphTargets), instanceRoot: overlay ? model.instanceRoot ?? (model.instancing ? model : null) : copies.of(model.instanceRoot) });
        }
        const lamps = lit ? viewState.lamps.filter(lamp => !lamp.scope || copies.of(lamp.scope)) : [];
        lights.follow(view?.scene ?? null, lamps, []);
        lamps.forEach(lamp => lights.of(lamp).scope = copies.of(lamp.scope));
    }

    Component.onDestruction: if (overlay) copies.cover([], 0)
    Component.onCompleted: if (rules || role === S3dModelProxies.Depth) depthEffectNeeded()
}
