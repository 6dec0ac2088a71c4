// qmllint disable unqualified
import QtQuick
import Shadows3D

// The tiles of a cast shadow in the scene, in one texture. module/compositor/scenecastpass.h places them for each frame.
Item {
    id: root

    property ShadowItem shadowItem
    property S3dSceneCastPass pass
    readonly property S3dRegion output: pass.onlyTile?.view.output ?? atlas.output
    readonly property S3dRegion edges: pass.depthMap.w > 0 ? penumbra.output : null
    readonly property string options: `#define S3D_TILES ${pass.opaqueTiles > 1 || pass.translucentTiles > 0 ? 6 : 1}\n#define S3D_TRANSLUCENT ${Number(pass.translucentTiles > 0)}\n#define S3D_SOFT ${Number(edges !== null)}`
    property list<S3dTileView> tiles

    function lookup(translucent: bool, number: int): matrix4x4 {
        return Array.from(tiles).find(tile => tile.translucent === translucent && tile.number === number)?.lookup ?? Qt.matrix4x4().times(0);
    }

    // Tiles are only ever added: a Repeater would make them all again.
    function addTiles(): void {
        for (const [translucent, count] of [[false, pass.opaqueTiles], [true, pass.translucentTiles]]) {
            for (let number = Array.from(tiles).filter(tile => tile.translucent === translucent).length; number < count; ++number) {
                const tile = (translucent ? translucentTile : opaqueTile).createObject(root, { "number": number }) as S3dTileView;
                tileCopy.createObject(copies, { "tile": tile });
                tileEdges.createObject(tilesEdges, { "tile": tile });
                tilePenumbra.createObject(penumbras, { "tile": tile });
                tiles.push(tile);
                pass.addTile(tile);
            }
        }
    }

    Connections {
        function onTileCountChanged(): void {
            root.addTiles();
        }

        target: root.pass
    }

    Component {
        id: opaqueTile

        S3dTileView {
            id: opaque

            view: OpaqueTileView {
                parent: root
                viewState: root.shadowItem.viewState
                sceneContent: root.shadowItem.sceneContent
                selection: opaque.casters
            }
        }
    }

    Component {
        id: translucentTile

        S3dTileView {
            id: clear

            translucent: true
            view: CasterView {
                parent: root
                viewState: root.shadowItem.viewState
                sceneContent: root.shadowItem.sceneContent
                selection: clear.casters
                translucentOnly: true
            }
        }
    }

    component TilePass: ShaderPass {
        property S3dTileView tile

        x: tile.place.x
        y: tile.place.y
        width: tile.place.width
        height: tile.place.height
        area: Qt.vector4d(x, y, width, height)
    }

    Component {
        id: tileCopy

        TilePass {
            readonly property Item source: tile.view.output.texture
            readonly property vector4d sourceMap: tile.view.output.map
            readonly property vector2d nearness: tile.nearness
            readonly property real translucent: Number(tile.translucent)

            shader: "maptile"
            area: Qt.vector4d(0, 0, width, height)
        }
    }

    Component {
        id: tileEdges

        TilePass {
            readonly property Item source: root.output.texture
            readonly property vector4d sourceMap: root.output.map
            readonly property real leastStep: root.pass.leastStep

            shader: "mapedges"
        }
    }

    Component {
        id: tilePenumbra

        TilePass {
            readonly property Item source: silhouettes
            readonly property vector4d sourceMap: silhouettes.output.map
            readonly property vector4d depthMap: root.pass.depthMap
            readonly property real texelsPerUnit: Math.max(tile.lookup.m11, -tile.lookup.m21)

            shader: "mappenumbra"
        }
    }

    S3dRegion {
        id: anywhere

        viewState: root.shadowItem.viewState
    }

    OffscreenGroup {
        id: atlas

        input: anywhere
        wanted: Qt.rect(0, 0, root.pass.atlasSize.width, root.pass.atlasSize.height)

        Item {
            id: copies
        }
    }

    OffscreenGroup {
        id: silhouettes

        // Halving an odd size would drop a row, and the silhouettes in it.
        function powerOfTwo(length: real): real {
            return Math.pow(2, Math.ceil(Math.log2(length)));
        }

        input: anywhere
        wanted: Qt.rect(0, 0, powerOfTwo(root.output.span.width), powerOfTwo(root.output.span.height))
        output.texel: 4
        layer.format: ShaderEffectSource.RGBA16F
        layer.mipmap: true

        Item {
            id: tilesEdges
        }
    }

    OffscreenGroup {
        id: penumbra

        input: anywhere
        wanted: root.output.span
        output.texel: 4
        layer.format: ShaderEffectSource.RGBA16F

        Item {
            id: penumbras
        }
    }
}
