import QtQuick
import Shadows3D

// Colours the shadow by its depth.
CustomFill {
    id: fill

    // Position 0 is the deepest shadow and 1 its rim. Two stops at one position give a hard, antialiased step. Up to 16
    // stops are drawn. Null gives three cel bands.
    property Gradient gradient

    // Each matrix has one element per stop, row by row. A colour is 0xRRGGBB, which a float holds exactly.
    readonly property int s3dCount: own.stops.length
    readonly property matrix4x4 s3dPositions: own.matrixOf(stop => stop.position)
    readonly property matrix4x4 s3dColors: own.matrixOf(stop => stop.rgb)
    readonly property matrix4x4 s3dAlphas: own.matrixOf(stop => stop.alpha)

    shader: Qt.resolvedUrl("effects/fills/gradient.glsl")

    Gradient {
        id: bands

        GradientStop { position: 0.33; color: "#a0000000" }
        GradientStop { position: 0.33; color: "#60000000" }
        GradientStop { position: 0.67; color: "#60000000" }
        GradientStop { position: 0.67; color: "#28000000" }
    }

    // A Gradient's list of stops cannot be bound to: it has only the signal `updated`.
    Connections {
        target: own.shown

        function onUpdated() {
            own.read();
        }
    }

    QtObject {
        id: own

        readonly property Gradient shown: fill.gradient ?? bands
        property var stops: []

        function matrixOf(field: variant): matrix4x4 {
            const elements = [];
            for (let i = 0; i < 16; ++i)
                elements.push(i < stops.length ? field(stops[i]) : 0);
            return Qt.matrix4x4(elements);
        }

        function read() {
            const list = [];
            for (let i = 0; i < shown.stops.length; ++i) {
                const stop = shown.stops[i];
                const [r, g, b] = [stop.color.r, stop.color.g, stop.color.b].map(part => Math.round(part * 255));
                list.push({ index: i, position: S3dReport.limited(stop, "position", stop.position, 0, 1, 0),
                            rgb: r << 16 | g << 8 | b, alpha: stop.color.a });
            }
            if (list.length > 16)
                S3dReport.warn(fill, "stops", qsTr("The gradient has %1 stops, and only the first 16 are drawn.")
                               .arg(list.length));
            stops = list.sort((a, b) => a.position - b.position || a.index - b.index).slice(0, 16);
        }

        onShownChanged: read()
        Component.onCompleted: read()
    }
}
