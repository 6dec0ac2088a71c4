import QtQuick
import QtQuick3D
import Shadows3D

// A sampler for one of a material's maps. It is disabled while the map has no image, unless `always` is set.
TextureSlot {
    id: slot

    property Texture map
    property bool warns: true
    property bool always: false
    readonly property alias uvMatrix: uv.matrix
    readonly property QtObject transform: UvTransform {
        id: uv

        texture: slot.original
    }

    enabled: always || original !== null
    // An enabled sampler needs an image, even while the shader gives it no weight.
    fallback: always ? Qt.resolvedUrl("effects/fills/crosses.png") : ""
    original: {
        if (!map || map.sourceItem || map.textureData || map["textureProvider"])
            return map;
        if (map.source.toString() === "")
            return null;
        const source = Qt.resolvedUrl(map.source, map);
        if (S3dTextures.canLoad(source))
            return map;
        if (warns)
            S3dReport.warn(map, source, qsTr("The texture %1 is missing, or is not an image. It is left out.").arg(source));
        return null;
    }
}
