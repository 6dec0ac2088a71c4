// qmllint disable unqualified
import QtQuick
import Shadows3D

// The shadow map of a cast shadow in the scene: its tiles, their atlas, and the mask of its penumbra.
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

    S3dShadowMapPlanner {
        id: planner

        tile: tile
    }

    CastLookup {
        id: lookup

        planner: planner
        s3dCastMap: root.output
        s3dCastMask: mask.output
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
                RegionLoader {
                    id: secondLoader

                    parent: root
                    active: planner.soft && !own.translucent && viewLoader.item !== null
                    sourceComponent: SecondLayerView {
                        first: S3dTypes.narrowed(viewLoader.item)
                        ground: own.ground
                    }
                },
                ShaderPass {
                    readonly property Item source: own.view?.output.texture ?? null
                    readonly property vector4d sourceMap: own.view?.output.map ?? area
                    readonly property Item second: secondLoader.output?.texture ?? source
                    readonly property vector2d nearness: own.nearness
                    readonly property real soft: Number(planner.soft)

                    parent: copies
                    x: own.place.x
                    y: own.place.y
                    width: own.place.width
                    height: own.place.height
                    area: Qt.vector4d(0, 0, width, height)
                    shader: own.translucent ? "mapglass" : planner.soft ? "maplayers" : "maptile"
                }
            ]

            view: viewLoader.item as S3dHiddenView
        }
    }

    S3dRegion {
        id: anywhere

        grid: root.shadowItem.viewState
    }

    OffscreenGroup {
        id: atlas

        input: anywhere
        wanted: Qt.rect(0, 0, planner.atlasSize.width, planner.atlasSize.height)
        layer.format: planner.soft ? ShaderEffectSource.RGBA16F : ShaderEffectSource.RGBA8

        Item {
            id: copies
        }
    }

    RegionLoader {
        id: mask

        active: planner.soft
        sourceComponent: PenumbraMask {
            viewState: root.shadowItem.viewState
            planner: root.planner
            lookup: root.lookup
        }
    }
}
