import QtQuick
import QtQuick3D

// The UV transform of a Texture, which Qt applies for its own materials but not for a CustomMaterial.
QtObject {
    property Texture texture

    // Maps (u, v, 0, 1). The otherwise unused m33 holds the texture's indexUV.
    readonly property matrix4x4 matrix: {
        const t = texture;
        if (!t)
            return Qt.matrix4x4();
        const upsideDown = t.sourceItem !== null || (!t.textureData && !t["textureProvider"] && /\.(ktx|pkm|astc)$/i.test(t.source.toString()));
        const flipV = t.flipV !== (t.autoOrientation && upsideDown);
        const c = Math.cos(t.rotationUV * Math.PI / 180);
        const s = Math.sin(t.rotationUV * Math.PI / 180);
        const flip = Qt.matrix4x4(t.flipU ? -1 : 1, 0, 0, t.flipU ? 1 : 0,
                                  0, flipV ? -1 : 1, 0, flipV ? 1 : 0,
                                  0, 0, t.indexUV, 0,
                                  0, 0, 0, 1);
        const turn = Qt.matrix4x4(c * t.scaleU, -s * t.scaleV, 0, t.positionU + t.pivotU,
                                  s * t.scaleU, c * t.scaleV, 0, t.positionV + t.pivotV,
                                  0, 0, 1, 0,
                                  0, 0, 0, 1);
        return flip.times(turn).times(Qt.matrix4x4(1, 0, 0, -t.pivotU, 0, 1, 0, -t.pivotV, 0, 0, 1, 0, 0, 0, 0, 1));
    }
}
