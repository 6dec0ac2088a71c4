import QtQuick
import QtQuick3D

// A directional light's map has one opaque and one translucent tile. Any other light's has six of each: a cube map.
S3dCastPass {
    readonly property bool soft: sigmaPerGap > 0
    property var opaqueTiles: []
    property var translucentTiles: []
    readonly property S3dTileView onlyTile: null
    property size atlasSize: Qt.size(0, 0)
    property vector2d toNearness
    readonly property S3dSelection maskedReceivers: S3dSelection {}
    property rect maskArea
    property vector2d maskShare
    property Component tile

    signal maskAimed(fromTexels: matrix4x4, eye: vector3d, cameraRow: vector3d)

    // The range of x and y that a directional light's tiles cover. A primitive that dwarfs the other casters is taken
    // for a floor, and left out.
    function casterWindow(content: S3dSceneContent, casters: var): rect {
        const sizeOf = part => part.transform.times(part.high).minus(part.transform.times(part.low)).length();
        const bySize = casters.slice().sort((a, b) => sizeOf(b) - sizeOf(a));
        const isFloor = bySize.length > 1 && /^#/.test(bySize[0].node.source)
            && sizeOf(bySize[0]) > 2 * sizeOf(bySize[1]);
        const [low, high] = content.boundsOf(isFloor ? bySize.slice(1) : casters, toLight);
        const margin = 0.02 + sigmaPerGap * 5.13 * high.minus(low).length();
        return S3dRects.grown(S3dRects.between(low.x, low.y, high.x + 1e-3, high.y + 1e-3), margin);
    }

    function fitTiles(state: S3dViewState, content: S3dSceneContent, casters: var): void {
        const box = content.boundsOf(state.background.parts, toLight);
        const reach = Math.max(box[0].length(), box[1].length());
        const near = perspective ? reach / 500 : box[0].z - 1;
        const far = perspective ? 2 * reach : box[1].z + 1;
        const window = perspective ? S3dRects.grown(Qt.rect(-1, -1, 2, 2), 0.02 + sigmaPerGap * 3.84)
                                   : casterWindow(content, casters);
        const side = Math.round(Math.floor((perspective ? 1000 : 1400) / state.ratio / 32) * 32 * state.ratio);
        const scaleX = side / window.width;
        const scaleY = -side / window.height;
        const [x, y, z, w] = [0, 1, 2, 3].map(index => toLight.row(index));
        const minus = row => row.times(-1);
        const faces = [[x, y, z], [minus(x), y, minus(z)], [minus(z), y, x],
                       [z, y, minus(x)], [x, minus(z), y], [x, z, minus(y)]];

        const solid = casters.filter(part => part.solid);
        const clear = casters.filter(part => !part.solid || Array.from(part.node.materials).some(S3dPreview.blends));
        const count = perspective ? 6 : 1;
        while (opaqueTiles.length < count)
            opaqueTiles = [...opaqueTiles, tile.createObject(this)];
        while (clear.length > 0 && translucentTiles.length < count)
            translucentTiles = [...translucentTiles, tile.createObject(this, { translucent: true })];
        const tiles = [...opaqueTiles, ...translucentTiles];
        tiles.forEach((each, index) => {
            const face = each.translucent ? index - opaqueTiles.length : index;
            const toClip = projection(window, near, far).times(S3dPreview.fromRows([...faces[face], w]));
            const place = Qt.rect(index % 4 * side, Math.floor(index / 4) * side, side, side);
            const toAtlas = [scaleX, scaleY, place.left - window.x * scaleX, place.bottom - window.y * scaleY];
            const bounds = [place.left + 0.5, place.top + 0.5, place.right - 0.5, place.bottom - 0.5];
            const lookup = Qt.matrix4x4([...toAtlas, ...bounds, ...bounds, face, each.translucent / 4096, -1, 1]);
            S3dPreview.assign(each, { place, lookup: lookup.transposed() });
            S3dPreview.assign(each.view, { area: Qt.rect(0, 0, side, side), toClip });
            each.casters.choose(content, each.translucent ? clear : solid);
        });

        const slope = perspective ? 1 / (1 / near - 1 / far) : -1 / (far - near);
        const offset = perspective ? -slope / far : -slope * far;
        atlasSize = Qt.size(Math.min(tiles.length, 4) * side, Math.ceil(tiles.length / 4) * side);
        S3dPreview.assign(this, { toNearness: Qt.vector2d(slope, offset) });
    }

    function plan(state: S3dViewState, lamp: Light, content: S3dSceneContent, casters: var, receivers: var): void {
        if (casters.length > 0) {
            fitLight(lamp, null);
            fitTiles(state, content, casters);
        }
        const [width, height] = [state.stepped(state.width, 32), state.stepped(state.height, 32)];
        const fromEye = S3dPreview.scaleAndMove(1, 1, 1, state.eye.x, state.eye.y, state.eye.z);
        maskedReceivers.choose(state.background, receivers);
        S3dPreview.assign(this, { maskArea: Qt.rect(0, 0, width, height),
                                  maskShare: Qt.vector2d(state.width / width, state.height / height) });
        maskAimed(state.toTexels.times(fromEye).inverted(), state.eye,
                  state.projection.times(state.toCamera).row(0).toVector3d());
    }
}
