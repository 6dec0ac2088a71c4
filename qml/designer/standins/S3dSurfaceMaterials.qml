import QtQuick
import QtQuick3D

// A CustomMaterial counts as plain and solid.
QtObject {
    property bool casting: false
    property bool painting: false
    property QtObject mask
    property bool masking: false
    property Component solid
    property Component cutOut
    property Component blank
    property var standIns: new Map()

    function typeFor(model: Model, original: Material): Component {
        const readsMask = !!mask && original.s3dMasks?.[0] === mask;
        return S3dPreview.blends(original) || readsMask !== masking ? blank : original.alphaMode === PrincipledMaterial.Mask ? cutOut : solid;
    }

    function choose(model: Model, scene: Node): var {
        return Array.from(model.materials, original => {
            const type = typeFor(model, original);
            const values = type === blank ? {} : !painting ? { cullMode: casting ? Material.NoCulling : original.cullMode } : { cullMode: original.cullMode, skinned: !!(model.skin || model.skeleton), instanced: !!model.instancing };
            const key = [type, type === cutOut ? original : "", JSON.stringify(values)].join();
            if (!standIns.has(key))
                standIns.set(key, type.createObject(scene, type === cutOut ? Object.assign(values, { original: original }) : values));
            return standIns.get(key);
        });
    }
}
