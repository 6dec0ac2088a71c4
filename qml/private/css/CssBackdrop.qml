import QtQuick
import Shadows3D

// The blur and the saturation in a `backdrop-filter`.
QtObject {
    // The object that warnings name.
    property QtObject owner
    property string css

    // Twice σ, in px.
    readonly property real blur: 2 * Number(/blur\(([\d.]+)px\)/.exec(css)?.[1] ?? 0)
    readonly property real saturation: Number(/saturate\(([\d.]+)\)/.exec(css)?.[1] ?? 1)
}
