import QtQuick
import QtQuick3D
import Shadows3D

// The tone mapping of a view that has effects, and so maps tones after its materials have run.
// A light value x is exposed, mapped by the curve x (a x + b) / (x (c x + d) + e), and encoded.
QtObject {
    property S3dViewFinder finder

    readonly property bool mapsLater: finder.hasEffects && (finder.view as View3D)?.renderMode === View3D.Offscreen
    readonly property int mode: (finder.view as View3D)?.environment?.tonemapMode ?? SceneEnvironment.TonemapModeLinear
    // a, b, c, d and e. The curves are Narkowicz's, Hable's, Hejl and Burgess-Dawson's, and Reinhard's.
    readonly property variant factors: {
        const extended = finder.extended;
        switch (mapsLater ? mode : SceneEnvironment.TonemapModeNone) {
        case SceneEnvironment.TonemapModeAces:
            return extended ? [1.813475, 0.0255, 1.755675, 0.5015, 0.14] : [2.51, 0.03, 2.43, 0.59, 0.14];
        case SceneEnvironment.TonemapModeFilmic:
            return extended ? [0.850667, 0.04, 0.88, 0.6, 0.06] : [0.772276, 0.0459688, 0.6, 1, 0.06];
        case SceneEnvironment.TonemapModeHejlDawson:
            return extended ? [0, 1, 0, 1, 1] : [6.2, 0.5, 6.2, 1.7, 0.06];
        default:
            return [0, 1, 0, 0, 1];
        }
    }
    readonly property bool curved: factors[3] > 0
    // Whether a plain SceneEnvironment would map tones differently.
    readonly property bool special: finder.extended && (curved || finder.exposure !== 1)

    // The columns are (a, b, 0, 0), (c, d, e, 0) and (exposure, offset, encoding, 0). The offset is subtracted after
    // the exposure. The encoding is 0 for none, 1 for sRGB and 2 for Qt's approximation of sRGB.
    readonly property matrix4x4 matrix: {
        const [a, b, c, d, e] = factors;
        const white = Math.max(finder.whitePoint, 1e-3);
        const gain = finder.extended && curved ? (white * (c * white + d) + e) / (white * (a * white + b)) : 1;
        const hejl = curved && !finder.extended && mode === SceneEnvironment.TonemapModeHejlDawson;
        const encoding = !mapsLater || mode === SceneEnvironment.TonemapModeNone || hejl ? 0 : finder.extended ? 1 : 2;
        return Qt.matrix4x4(gain * a, c, Math.max(finder.exposure, 1e-3), 0, gain * b, d, hejl ? 0.004 : 0, 0, 0, e, encoding, 0, 0, 0, 0, 0);
    }
}
