import QtQuick
import QtQuick3D

QtObject {
    id: proxies

    enum Role { Picture, Caster, TranslucentCaster, OpaqueCaster, Depth, Occluder, Receiver, Outline, SecondLayer, InkColors,
                AtlasSilhouette, AtlasDepth, AtlasFootprint, AtlasSurfaces }
    enum Panes { WithGlass, WithoutGlass, OnlyGlass }

    property int role: S3dModelProxies.Picture
    property S3dViewState viewState
    property S3dSceneContent sceneContent
    property S3dSelection selection
    property int panes: S3dModelProxies.WithGlass
    property S3dSelection catchers
    property Item view
    property Component blankMaterial
    property Component solidMaterial
    property Component alphaMaterial
    property Component skinnedMaterial
    property Component depthOnlyMaterial
    property bool lit: false
    property QtObject rules
    property bool eyeInside: false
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

    // A short form of module/proxies/materialtable.cpp. A CustomMaterial of the user's is kept, or taken as opaque.
    function materialFor(model: Model, original: Material): Material {
        const fade = sceneContent.opacityOf(model);
        const cullMode = original.cullMode;
        const custom = original instanceof CustomMaterial && original.alphaMode === undefined;
        const masked = original.alphaMode === PrincipledMaterial.Mask;
        const blends = S3dPreview.blends(original);
        const mesh = { skinned: !!(model.skin || model.skeleton), instanced: !!model.instancing };
        const catches = model.receivesShadows && (catchers?.nodes.includes(model) ?? true);
        if (role === S3dModelProxies.Picture || (role === S3dModelProxies.Depth && catches))
            return original;
        if (role === S3dModelProxies.Depth)
            return pooled(solidMaterial, {});
        if (role === S3dModelProxies.SecondLayer && !blends)
            return pooled(masked ? alphaMaterial : solidMaterial, Object.assign({ rules, cullMode: Material.NoCulling }, masked && { original }));
        if (rules && role !== S3dModelProxies.SecondLayer) {
            const faded = fade < 1 || !!model.instancing?.hasTransparency;
            const values = { original, rules, faded, twoSided: cullMode === Material.NoCulling,
                             cullMode: eyeInside ? Material.BackFaceCulling : Material.NoCulling };
            return custom ? original : Object.assign(pooled(alphaMaterial, values, faded && model), { fade });
        }
        if (role === S3dModelProxies.Outline && !(custom && original.s3dKeepsShape)) {
            const plain = !blends && !masked && fade >= 1 && !mesh.skinned && !mesh.instanced && !original.outlineWidthMap;
            const inked = S3dPreview.casts(model);
            return plain ? pooled(solidMaterial, { cullMode, inked }) : pooled(alphaMaterial, { cullMode, inked, original });
        }
        if (role === S3dModelProxies.InkColors)
            return pooled(alphaMaterial, { cullMode, instanced: mesh.instanced, original });
        if (blends)
            return pooled(blankMaterial, {});
        const culling = { cullMode: role === S3dModelProxies.OpaqueCaster ? Material.NoCulling : cullMode };
        const paints = role === S3dModelProxies.Receiver;
        const values = Object.assign(culling, paints && mesh, masked && { original });
        const material = pooled(masked ? alphaMaterial : solidMaterial, values, paints && original);
        return paints ? Object.assign(material, selection.paintOn(original)) : material;
    }

    // `user` is the model or the material that has the result to itself, if any.
    function pooled(type: Component, values: var, user: var): Material {
        const key = [type, user, ...Object.values(values)].join();
        if (!pool.has(key) || (values.original && !pool.get(key).original))
            pool.set(key, type.createObject(overlay ?? view.scene, values));
        return pool.get(key);
    }

    function follow(): void {
        const models = selection?.nodes ?? sceneContent.nodes.filter(node => node instanceof Model);
        copies.showsHidden = sceneContent.takesHidden;
        copies.opacities = new Map(S3dPreview.lineage(sceneContent.fadedAsWhole).map(node => [node, 1]));
        if (overlay)
            copies.cover(models, depthBias);
        else
            copies.follow(view.scene, models, []);
        for (const model of models) {
            const originals = model.materials[0]?.s3dOnlyShadow ? [] : Array.from(model.materials);
            const ownRoot = model.instanceRoot ?? (model.instancing ? model : null);
            const instanceRoot = overlay ? ownRoot : copies.of(model.instanceRoot);
            S3dPreview.assign(copies.of(model), { materials: originals.map(original => materialFor(model, original)),
                                                  morphTargets: Array.from(model.morphTargets), instanceRoot });
        }
        const lamps = lit ? viewState.lamps.filter(lamp => !lamp.scope || copies.of(lamp.scope)) : [];
        lights.follow(view?.scene ?? null, lamps, []);
        lamps.forEach(lamp => lights.of(lamp).scope = copies.of(lamp.scope));
    }

    Component.onDestruction: if (overlay) copies.cover([], 0)
    Component.onCompleted: if (rules || role === S3dModelProxies.Depth) depthEffectNeeded()
}
