// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The amount of a cast shadow: the layer is drawn from the light, and each receiver's pixels are looked up in that.
Item {
    id: root

    required property Stage stage
    required property S3dLayer handle
    required property Light light
    required property list<QtObject> layers
    property real softness: 0
    readonly property bool lightInside: frame.inside
    readonly property Field output: amount.output

    // Where on screen the shadow can fall. What a lower layer draws without depth counts as in its plane.
    readonly property rect needed: {
        if (frame.empty)
            return Qt.rect(0, 0, 0, 0);
        const first = frame.section(frame.near, softness);
        const next = frame.section(frame.near + 1, softness);
        const widening = Qt.rect(next.x - first.x, next.y - first.y, next.width - first.width, next.height - first.height);
        const areaOf = (scenery, planes) => scenery.revision >= 0 ? stage.grown(scenery.areaInBeam(frame.fromScene, frame.near, first, widening, stage.toTexels, planes), 4) : Qt.rect(0, 0, 0, 0);
        const onLayers = Array.from(layers, layer => stage.intersected(areaOf(layer.scenery, [layer.transform]), layer.bounds));
        return stage.intersected(onLayers.reduce((a, b) => stage.united(a, b), areaOf(stage.background, [])), stage.whole);
    }

    readonly property matrix4x4 toLight: frame.fromScene.times(stage.toTexels.inverted())
    readonly property vector4d cone: {
        const spot = light as SpotLight;
        if (!spot)
            return Qt.vector4d(0, 0, 0, -2);
        const axis = frame.fromScene.times(spot.scenePosition.plus(spot.forward)).normalized();
        return Qt.vector4d(axis.x, axis.y, axis.z, Math.cos(Math.min(spot.coneAngle, 180) * Math.PI / 360));
    }
    readonly property real coneInner: Math.max(cone.w + 1e-4, light instanceof SpotLight ? Math.cos((light as SpotLight).innerConeAngle * Math.PI / 360) : -1)

    LightFrame {
        id: frame

        handle: root.handle
        light: root.light
    }

    Claim {
        demand: demand
        area: root.needed
    }

    Demand {
        id: demand

        stage: root.stage
    }

    // The background's bounds are only kept while something holds them.
    Component.onCompleted: stage.background.hold(root)

    CasterView {
        id: fromLight

        stage: root.stage
        handle: root.handle
        area: demand.claimed ? Qt.rect(0, 0, frame.size.width, frame.size.height) : Qt.rect(0, 0, 0, 0)
        fromScene: frame.fromScene
        projection: frame.projection
    }

    Filter {
        id: averaged

        readonly property vector4d plane: fromLight.plane
        readonly property real planeCuts: local.minimum.z < 1 && local.maximum.z > -1 ? 1 : 0
        readonly property real nearness: frame.perspective ? frame.near / frame.far : 1
        readonly property Bounds local: Bounds {
            handle: root.handle
            transform: root.handle.transform.inverted()
        }

        shader: "casters"
        stage: root.stage
        input: fromLight.output
        wanted: fromLight.area
        layer.format: ShaderEffectSource.RGBA16F
        layer.mipmap: true
    }

    Collage {
        id: amount

        stage: root.stage
        wanted: demand.area
        channel: Qt.vector4d(1, 0, 0, 0)
        output.area: stage.intersected(root.needed, demand.area)

        Repeater {
            model: [null, ...Array.from(root.layers)]

            ShaderEffect {
                id: piece

                required property S3dLayer modelData
                readonly property LayerPicture picture: (modelData?.picture as Loader)?.item as LayerPicture ?? null
                readonly property Receiver receiver: picture?.receiver ?? root.stage.receiver
                readonly property rect place: root.stage.intersected(root.needed, picture?.content.area ?? root.stage.whole)

                readonly property vector4d area: Qt.vector4d(x, y, width, height)
                readonly property Item depth: receiver?.output?.texture ?? averaged
                readonly property vector4d depthMap: receiver?.output?.map ?? Qt.vector4d(0, 0, 0, 0)
                readonly property Item content: picture?.content.texture ?? depth
                readonly property vector4d contentMap: picture?.content.map ?? Qt.vector4d(0, 0, 0, 0)
                readonly property vector4d plane: modelData ? root.stage.depthPlane(modelData.transform, root.stage.toTexels) : Qt.vector4d(0, 0, 0, 0.5)
                readonly property real isLayer: picture ? 1 : 0
                readonly property Item casters: averaged
                readonly property size castersSize: frame.size
                readonly property vector4d castersMap: Qt.vector4d(1 / frame.texel, -1 / frame.texel, -frame.window.left / frame.texel, frame.window.bottom / frame.texel)
                readonly property matrix4x4 toLight: root.toLight
                readonly property point range: Qt.point(frame.near, frame.far - frame.near)
                readonly property vector4d cone: root.cone
                readonly property real coneInner: root.coneInner
                readonly property real perspective: frame.perspective ? 1 : 0
                // A Gaussian edge takes 2.563 σ from 10 % to 90 %.
                readonly property real sigmaPerGap: root.softness / 2.563
                readonly property real earliest: frame.earliest

                x: Math.floor(place.x)
                y: Math.floor(place.y)
                width: Math.ceil(place.x + place.width) - x
                height: Math.ceil(place.y + place.height) - y
                opacity: receiver?.output && place.width > 0 ? 1 : 0
                vertexShader: Qt.resolvedUrl("effects/passes/filter.vert.qsb")
                fragmentShader: Qt.resolvedUrl("effects/passes/cast.frag.qsb")

                Claim {
                    demand: piece.receiver?.demand ?? null
                    area: piece.place
                }
            }
        }
    }
}
