// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The amount of a cast shadow: the layer is drawn from the light, and each receiver's pixels are looked up in that.
Item {
    id: root

    property Compositor compositor
    property S3dLayer handle
    property Light light
    property list<QtObject> layers
    property real softness: 0
    readonly property bool lightInside: frame.inside
    readonly property TextureRegion output: amount.output

    // Where on screen the shadow can fall. What a lower layer draws without depth counts as in its plane.
    readonly property rect needed: {
        if (frame.empty)
            return Qt.rect(0, 0, 0, 0);
        const first = frame.section(frame.near, softness);
        const last = frame.section(frame.far, softness);
        const depth = frame.far - frame.near;
        const widening = Qt.rect((last.x - first.x) / depth, (last.y - first.y) / depth, (last.width - first.width) / depth, (last.height - first.height) / depth);
        const areaOf = (sceneContent, planes) => sceneContent.revision >= 0 ? compositor.grown(sceneContent.areaInBeam(frame.fromScene, frame.near, first, widening, compositor.toTexels, planes), 4) : Qt.rect(0, 0, 0, 0);
        const onLayers = Array.from(layers, layer => compositor.intersected(areaOf(layer.sceneContent, [layer.transform]), layer.bounds));
        return compositor.intersected(onLayers.reduce((a, b) => compositor.united(a, b), areaOf(compositor.background, [])), compositor.whole);
    }

    // The shader measures from here, in the light's space, so that its numbers stay small far from the scene's origin.
    readonly property vector3d anchor: frame.perspective ? Qt.vector3d(0, 0, 0) : Qt.vector3d(frame.window.x, frame.window.y, frame.near)
    readonly property matrix4x4 toLight: Qt.matrix4x4(1, 0, 0, -anchor.x, 0, 1, 0, -anchor.y, 0, 0, 1, -anchor.z, 0, 0, 0, 1).times(frame.fromScene).times(compositor.cameraPose).times(compositor.toCamera)
    // A Gaussian edge takes 2.563 σ from 10 % to 90 %.
    readonly property real sigmaPerGap: softness / 2.563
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
        sigmaPerGap: root.sigmaPerGap
        leastGap: Math.min(...[root.compositor.background, ...Array.from(root.layers, layer => layer.sceneContent)].map(sceneContent => sceneContent.revision >= 0 ? sceneContent.distanceTo(inScene.minimum, inScene.maximum) : 0))
    }

    RegionRequest {
        demand: demand
        area: root.needed
    }

    RegionUnion {
        id: demand

        compositor: root.compositor
    }

    // The background's bounds are only kept while something holds them.
    Component.onCompleted: compositor.background.hold(root)

    CasterView {
        id: fromLight

        compositor: root.compositor
        handle: root.handle
        area: demand.claimed ? Qt.rect(0, 0, frame.size.width, frame.size.height) : Qt.rect(0, 0, 0, 0)
        fromScene: frame.fromScene
        projection: frame.projection
        nearness: frame.perspective ? frame.near / frame.far : 1
        keepsLast: true
        eyeInside: frame.inside
    }

    CasterPyramid {
        id: pyramid

        compositor: root.compositor
        input: fromLight.output
        size: frame.size
        sigmaSpan: root.sigmaPerGap * (frame.far - frame.near) / frame.texel / (frame.perspective ? frame.far : 1)
    }

    OffscreenGroup {
        id: amount

        compositor: root.compositor
        wanted: demand.area
        channel: Qt.vector4d(1, 0, 0, 0)
        output.area: compositor.intersected(root.needed, demand.area)

        Repeater {
            model: [null, ...Array.from(root.layers)]

            ShaderPass {
                id: piece

                required property S3dLayer modelData
                readonly property LayerItem picture: (modelData?.picture as Loader)?.item as LayerItem ?? null
                readonly property Receiver receiver: picture?.receiver ?? root.compositor.receiver
                readonly property rect place: root.compositor.intersected(root.needed, picture?.content.area ?? root.compositor.whole)

                readonly property Item depth: receiver?.output?.texture ?? casters
                readonly property vector4d depthMap: receiver?.output?.map ?? Qt.vector4d(0, 0, 0, 0)
                readonly property Item content: picture?.content.texture ?? depth
                readonly property vector4d contentMap: picture?.content.map ?? Qt.vector4d(0, 0, 0, 0)
                readonly property vector4d plane: modelData ? root.compositor.depthPlane(modelData.transform, root.compositor.toTexels) : Qt.vector4d(0, 0, 0, 0.5)
                readonly property real isLayer: picture ? 1 : 0
                readonly property Item casters: pyramid.output.texture
                readonly property point pyramidScale: Qt.point(pyramid.output.map.x, pyramid.output.map.y)
                readonly property size castersSize: frame.size
                readonly property vector4d castersMap: Qt.vector4d(1 / frame.texel, -1 / frame.texel, (root.anchor.x - frame.window.left) / frame.texel, (frame.window.bottom - root.anchor.y) / frame.texel)
                readonly property matrix4x4 toLight: root.toLight
                readonly property point range: Qt.point(frame.near - root.anchor.z, frame.far - frame.near)
                readonly property vector4d cone: root.cone
                readonly property real coneInner: root.coneInner
                readonly property real perspective: frame.perspective ? 1 : 0
                readonly property real sigmaPerGap: root.sigmaPerGap

                shader: "cast"
                x: Math.floor(place.x)
                y: Math.floor(place.y)
                width: Math.ceil(place.x + place.width) - x
                height: Math.ceil(place.y + place.height) - y
                opacity: receiver?.output && place.width > 0 ? 1 : 0

                RegionRequest {
                    demand: piece.receiver?.demand ?? null
                    area: piece.place
                }
            }
        }
    }
}
