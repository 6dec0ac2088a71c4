// qmllint disable unqualified
import QtQuick
import Shadows3D

// The shadow map of a cast shadow in the scene: its tiles, their atlas, and the two passes that prepare the penumbra.
// module/inscene/shadowmapplanner.h plans the tiles for each frame.
Item {
    id: root

    property ShadowItem shadowItem
    property S3dSceneCastPass pass
    property alias sigmaPerGap: planner.sigmaPerGap
    property alias formShade: lookup.formShade
    readonly property alias planner: planner
    readonly property alias lookup: lookup
    readonly property S3dRegion output: planner.onlyTile?.view.output ?? atlas.output

    component TilePass: ShaderPass {
        property rect place
        property S3dRegion input
        readonly property Item source: input?.texture ?? null
        readonly property vector4d sourceMap: input?.map ?? area

        x: place.x
        y: place.y
        width: place.width
        height: place.height
        area: Qt.vector4d(x, y, width, height)
    }

    S3dShadowMapPlanner {
        id: planner

        tile: tile
    }

    CastLookup {
        id: lookup

        planner: planner
        s3dCastMap: root.output
        s3dCastMask: planner.soft ? penumbra.output : null
    }

    Component {
        id: tile

        S3dTileView {
            id: own

            readonly property list<Item> parts: [
                Loader {
                    id: viewLoader

                    readonly property Component opaque: OpaqueTileView {
                        viewState: root.shadowItem.viewState
                        sceneContent: root.shadowItem.casters.sceneContent
                        selection: own.casters
                    }
                    readonly property Component translucent: CasterView {
                        viewState: root.shadowItem.viewState
                        sceneContent: root.shadowItem.casters.sceneContent
                        selection: own.casters
                        role: S3dModelProxies.TranslucentCaster
                    }

                    parent: root
                    sourceComponent: own.translucent ? translucent : opaque
                },
                TilePass {
                    readonly property vector2d nearness: own.nearness
                    readonly property real translucent: Number(own.translucent)

                    parent: copies
                    shader: "maptile"
                    place: own.place
                    input: own.view?.output ?? null
                    area: Qt.vector4d(0, 0, width, height)
                },
                TilePass {
                    readonly property real leastStep: planner.leastStep

                    parent: tilesEdges
                    shader: "mapedges"
                    place: own.place
                    input: root.output
                },
                TilePass {
                    readonly property vector3d toNearness: planner.toNearness
                    readonly property real sigmaPerGap: planner.sigmaPerGap
                    // The lookup's first column starts with the tile's scale, whose y is negative.
                    readonly property real texelsPerUnit: Math.max(own.lookup.m11, -own.lookup.m21)

                    parent: penumbras
                    shader: "mappenumbra"
                    place: own.place
                    input: silhouettes.output
                }
            ]

            view: viewLoader.item as S3dHiddenView
        }
    }

    S3dRegion {
        id: anywhere

        viewState: root.shadowItem.viewState
    }

    OffscreenGroup {
        id: atlas

        input: anywhere
        wanted: Qt.rect(0, 0, planner.atlasSize.width, planner.atlasSize.height)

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
