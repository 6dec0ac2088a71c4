import QtQuick
import QtQuick3D

// A ToonMaterial reads one mask at most.
QtObject {
    property S3dRegion output
    property Item host
    property vector4d light
    property bool used: false
    property var readers: []

    function offerTo(materials: var, lamp: Light): void {
        readers.filter(each => !materials.includes(each) && each.s3dMasks).forEach(each => each.s3dMasks = []);
        materials.filter(each => !each.s3dMasks[0]).forEach(each => each.s3dMasks = [this]);
        readers = materials.filter(each => each.s3dMasks[0] === this);
        used = used || readers.length > 0;
        // w is 1 for the direction towards a light, 2 for a light's position, and 0 while no material reads the mask.
        const [at, w] = lamp instanceof DirectionalLight ? [lamp.forward.times(-1), 1] : [lamp?.scenePosition, 2];
        S3dPreview.assign(this, { light: readers.length ? Qt.vector4d(at.x, at.y, at.z, w) : Qt.vector4d(0, 0, 0, 0) });
    }

    Component.onDestruction: readers.filter(each => each.s3dMasks).forEach(each => each.s3dMasks = [])
}
