import QtQuick

// A material reads one at most.
QtObject {
    id: mask

    property S3dRegion output
    property Item host
    property vector4d light
    property bool used: false
    property var readers: []

    function offerTo(materials: var): void {
        readers.filter(each => !materials.includes(each) && each.s3dMasks).forEach(each => each.s3dMasks = []);
        materials.forEach(each => each.s3dMasks[0] || (each.s3dMasks = [mask]));
        readers = materials.filter(each => each.s3dMasks[0] === mask);
        used = used || readers.length > 0;
    }

    Component.onDestruction: offerTo([])
}
