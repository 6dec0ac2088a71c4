// qmllint disable unqualified
import QtQuick
import Shadows3D

// Dilates or erodes the input's alpha by a disc. Each pass adds a ring of up to one and a half times the radius reached
// so far, which leaves no hole even around a single pixel.
FilterChain {
    id: spread

    // In texels; negative shrinks.
    property real growth: 0

    readonly property real total: Math.abs(growth)
    // The first ring takes the fraction, so that the others have whole radii: a tap between texels softens the edge.
    readonly property real first: total - Math.max(0, Math.ceil(total - 1.5))
    readonly property int rings: total > 0 ? 1 + Math.ceil(Math.log((total + 0.5) / (first + 0.5)) / Math.log(2.34)) : 0

    function reached(index: int): real {
        const evenly = (first + 0.5) * Math.pow((total + 0.5) / (first + 0.5), index / Math.max(rings - 1, 1)) - 0.5;
        return index < 0 ? 0 : first + Math.round(evenly - first);
    }

    model: rings

    Filter {
        required property int index
        readonly property real inner: spread.reached(index - 1)
        readonly property real outer: spread.reached(index)
        // Enough taps that the scallops between them are under a twelfth of a texel deep.
        readonly property int pairs: 2 * Math.max(4, inner > 0 ? Math.ceil(2 * Math.sqrt((outer - inner) * outer / inner)) : 0)
        readonly property point turn: Qt.point(Math.cos(Math.PI / pairs), Math.sin(Math.PI / pairs))
        readonly property real radius: outer - inner
        readonly property real core: index === 0 ? Math.min(outer, 1) : 0
        readonly property real sense: spread.growth < 0 ? -1 : 1
        readonly property real rim: sense > 0 ? Math.pow(2, Math.ceil(Math.log2(radius + 1))) : 0

        shader: "spread"
        input: spread.before(index)
        follows: true
        margin: Qt.size(rim, rim)
    }
}
