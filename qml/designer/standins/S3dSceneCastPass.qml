import QtQuick
import QtQuick3D

// A sun has one tile of each kind, fitted to the casters but for a floor. A lamp has all six.
S3dScenePass {
    id: pass

    property Light light
    property real sigmaPerGap: 0
    readonly property bool soft: sigmaPerGap > 0
    property real formShade: 0
    property var receivers: []
    property S3dRegionUnion depthView
    property S3dCastMask mask
    readonly property S3dSelection maskReceivers: S3dSelection {}
    readonly property S3dSelection meshReceivers: S3dSelection {}
    readonly property S3dSelection depthReceivers: S3dSelection {}
    readonly property S3dSelection coveredReceivers: S3dSelection {}
    property var opaqueTiles: []
    property var translucentTiles: []
    readonly property S3dTileView onlyTile: null
    property size atlasSize: Qt.size(0, 0)
    property matrix4x4 toLight
    property vector3d toNearness
    property vector2d cone
    property real leastStep: 1
    property matrix4x4 fromTexels
    property Component tile

    function grown(tiles: var, count: int, translucent: bool): var {
        return tiles.length < count ? grown([...tiles, tile.createObject(pass, { translucent: translucent })], count, translucent) : tiles;
    }

    function aim(lamp: Light, parts: var): void {
        const m = Qt.matrix4x4, content = shadow.sceneContent, perspective = !(lamp instanceof DirectionalLight);
        const level = lamp.forward.crossProduct(Qt.vector3d(0, 1, 0)), across = level.length() > 0.01 ? level.normalized() : lamp.right;
        const [x, y, z] = [across, across.crossProduct(lamp.forward), lamp.forward].map(axis => [axis.x, axis.y, axis.z, -axis.dotProduct(lamp.scenePosition) * perspective]);
        const turned = row => row.map(value => -value), fromScene = m([...x, ...y, ...z, 0, 0, 0, 1]);
        const faces = [[x, y, z], [turned(x), y, turned(z)], [turned(z), y, x], [z, y, turned(x)], [x, turned(z), y], [x, z, turned(y)]];

        const sizeOf = part => part.transform.times(part.high).minus(part.transform.times(part.low)).length();
        const bySize = parts.slice().sort((a, b) => sizeOf(b) - sizeOf(a));
        const box = content.boundsOf(bySize.length > 1 && /^#/.test(bySize[0].node.source) && sizeOf(bySize[0]) > 2 * sizeOf(bySize[1]) ? bySize.slice(1) : bySize, fromScene), low = box[0], high = box[1];
        const all = content.boundsOf(state.background.parts, fromScene), reach = Math.max(all[0].length(), all[1].length());
        const near = perspective ? reach / 500 : all[0].z - 1, far = perspective ? 2 * reach : all[1].z + 1;
        const margin = 0.02 + sigmaPerGap * (perspective ? 3.84 : 5.13 * high.minus(low).length());
        const area = S3dRects.grown(perspective ? Qt.rect(-1, -1, 2, 2) : S3dRects.between(low.x, low.y, high.x + 1e-3, high.y + 1e-3), margin);
        const depths = perspective ? m(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, (far + near) / (far - near), -2 * far * near / (far - near), 0, 0, 1, 0) : m(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2 / (far - near), -(far + near) / (far - near), 0, 0, 0, 1);
        const crop = m(2 / area.width, 0, 0, -1 - 2 * area.x / area.width, 0, 2 / area.height, 0, -1 - 2 * area.y / area.height, 0, 0, 1, 0, 0, 0, 0, 1);

        const count = perspective ? 6 : 1, side = Math.round(Math.floor((perspective ? 1000 : 1400) / state.ratio / 32) * 32 * state.ratio);
        const clear = parts.filter(part => part.root || S3dPreview.opacityOf(part.node) < 1 || Array.from(part.node.materials).some(S3dPreview.blends));
        S3dPreview.assign(pass, { opaqueTiles: grown(opaqueTiles, count, false), translucentTiles: grown(translucentTiles, clear.length > 0 ? count : 0, true) });
        const tiles = [...opaqueTiles, ...translucentTiles];
        tiles.forEach((tile, index) => {
            const place = Qt.rect(index % 4 * side, Math.floor(index / 4) * side, side, side), [sx, sy] = [side / area.width, -side / area.height];
            const face = tile.translucent ? index - opaqueTiles.length : index;
            const bounds = [place.left + 0.5, place.top + 0.5, place.right - 0.5, place.bottom - 0.5];
            const lookup = m([sx, sy, place.left - area.x * sx, place.bottom - area.y * sy, ...bounds, ...bounds, face, tile.translucent / 4096, -1, 0]).transposed();
            S3dPreview.assign(tile, { place: place, lookup: lookup });
            S3dPreview.assign(tile.view, { area: Qt.rect(0, 0, side, side), toClip: crop.times(depths).times(m([].concat(...faces[face], [0, 0, 0, 1]))) });
            tile.casters.choose(content, tile.translucent ? clear : parts.filter(part => !part.root && S3dPreview.opacityOf(part.node) >= 1));
        });

        const scale = perspective ? 1 / (1 / near - 1 / far) : -1 / (far - near);
        const cosine = angle => angle === undefined ? -2 : Math.cos(Math.min(angle, 180) * Math.PI / 360);
        S3dPreview.assign(pass, { atlasSize: Qt.size(Math.min(tiles.length, 4) * side, Math.ceil(tiles.length / 4) * side), toLight: fromScene });
        S3dPreview.assign(pass, { toNearness: Qt.vector3d(scale, perspective ? -scale / far : -scale * far, Number(perspective)), cone: Qt.vector2d(cosine(lamp.coneAngle), Math.max(cosine(lamp.coneAngle) + 1e-4, cosine(lamp.innerConeAngle))) });
        leastStep = 0.25 * area.width / side * Math.abs(scale) / (perspective ? far : 1) / Math.max(sigmaPerGap, 1e-6);
    }

    onLightChanged: S3dPreview.schedule()
    onSigmaPerGapChanged: S3dPreview.schedule()
    onReceiversChanged: S3dPreview.schedule()

    function place(): void {
        const wanted = light ?? (shadow.owner instanceof Light ? shadow.owner : null);
        const lamp = state.lamps.find(each => S3dPreview.opacityOf(each) > 0 && (!wanted || each === wanted));
        const parts = lamp && effect.opacity > 0 ? shadow.sceneContent.parts.filter(part => part.root || part.node.castsShadows) : [];
        const catches = part => !part.root && part.node.receivesShadows && S3dPreview.opacityOf(part.node) >= 1 && (receivers.length === 0 || S3dPreview.lineage(part.node).some(each => receivers.includes(each)));
        meshReceivers.choose(state.background, parts.length > 0 ? state.background.parts.filter(catches) : []);
        const toons = model => Array.from(model.materials).filter(each => each.s3dMasks);
        mask.offerTo([].concat(...meshReceivers.nodes.map(toons)));
        maskReceivers.choose(state.background, meshReceivers.nodes.filter(each => toons(each).length > 0).map(each => ({ node: each })));
        const place = lamp instanceof DirectionalLight ? lamp.forward.times(-1) : lamp?.scenePosition;
        S3dPreview.assign(mask, { light: mask.readers.length > 0 ? Qt.vector4d(place.x, place.y, place.z, lamp instanceof DirectionalLight ? 1 : 2) : Qt.vector4d(0, 0, 0, 0) });
        if (parts.length > 0)
            aim(lamp, parts);
        shadow.paintFirst();
    }
}
