import QtQuick
import QtQuick3D

// Every lower layer is a receiver, all over the view. module/layers/lightframe.h explains the light's space.
Repeater {
    id: pass

    property S3dShadow effect
    property S3dHiddenView lightView
    property S3dRegion casters
    property S3dFilterTarget target
    property Light light
    property real sigmaPerGap: 0
    property real nearOverFar: 1
    property bool eyeInside: false
    property real sigmaSpan: 0
    property int levels: 12
    // The compositor, for the background, and the layers.
    property var receivers: []

    function place(below: var): void {
        const layer = effect.layer, state = lightView.viewState, m = Qt.matrix4x4, v = Qt.vector4d;
        const lamp = state.lamps.find(each => S3dPreview.opacityOf(each) > 0 && (!light || each === light));
        const [low, high] = lamp && effect.opacity > 0 ? layer.boundsIn(m(), false) : [];
        S3dPreview.assign(pass, { receivers: low ? [state, ...below] : [] });
        target.wanted = state.whole;
        if (!low)
            return;

        const perspective = !(lamp instanceof DirectionalLight), centre = low.plus(high).times(0.5);
        const origin = lamp.scenePosition.times(Number(perspective));
        const z = perspective ? centre.minus(origin).normalized() : lamp.forward;
        const x = (z.crossProduct(lamp.up).length() > 0.05 ? z.crossProduct(lamp.up) : lamp.right.minus(z.times(z.dotProduct(lamp.right)))).normalized();
        const fromScene = m([].concat(...[x, x.crossProduct(z), z].map(axis => [axis.x, axis.y, axis.z, -axis.dotProduct(origin)]), [0, 0, 0, 1]));
        const box = layer.boundsIn(fromScene, false), slack = high.minus(low).length() / 200;
        const far = box[1].z + slack, near = Math.max(box[0].z - slack, perspective ? box[1].z / 500 : -Infinity);
        const flat = perspective ? layer.boundsIn(m(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0).times(fromScene), false) : box;
        const seen = S3dRects.intersected(S3dRects.between(flat[0].x, flat[0].y, flat[1].x + 1e-6, flat[1].y + 1e-6), perspective ? Qt.rect(-4, -4, 8, 8) : Qt.rect(-1e9, -1e9, 2e9, 2e9));
        const longest = Math.max(seen.width, seen.height, 1e-9);
        const texel = Math.pow(2, Math.round(2 * Math.log2(Math.max(Math.min(1 / state.scaleAt(centre) / (perspective ? (near + far) / 2 : 1), longest / 128), longest / 1600))) / 2);
        const left = Math.floor(seen.x / texel / 16 - 0.25) * 16, top = Math.floor(seen.y / texel / 16 - 0.25) * 16;
        const stepped = length => Math.round(Math.ceil((length / texel + 24) / 32 / state.ratio) * 32 * state.ratio);
        const w = stepped(seen.width), h = stepped(seen.height);
        const depths = perspective ? m(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, (far + near) / (far - near), -2 * far * near / (far - near), 0, 0, 1, 0) : m(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2 / (far - near), -(far + near) / (far - near), 0, 0, 0, 1);
        S3dPreview.assign(lightView, { area: Qt.rect(0, 0, w, h), toClip: m(2 / w / texel, 0, 0, -1 - 2 * left / w, 0, 2 / h / texel, 0, -1 - 2 * top / h, 0, 0, 1, 0, 0, 0, 0, 1).times(depths).times(fromScene) });
        S3dPreview.assign(pass, { nearOverFar: perspective ? near / far : 1, eyeInside: perspective && box[0].z <= 0, sigmaSpan: sigmaPerGap * (far - near) / texel / (perspective ? far : 1) });

        const axis = fromScene.times(lamp.forward.toVector4d());
        const cosine = angle => angle === undefined ? -2 : Math.cos(Math.min(angle, 180) * Math.PI / 360);
        receivers.forEach((receiver, index) => {
            receiver.depthView.area = state.padded;
            const plane = (receiver.node?.sceneTransform ?? m()).inverted().times(state.toTexels.inverted()).row(2);
            S3dPreview.assign(itemAt(index), { area: v(0, 0, state.width, state.height), width: state.width, height: state.height, depthRegion: receiver.depthView.output, contentRegion: receiver.hiddenView?.output ?? null });
            S3dPreview.assign(itemAt(index), { plane: v(plane.x, plane.y, 0, plane.w - plane.z).times(-0.5 / (plane.z || 1e-12)), toLight: fromScene.times(state.toTexels.inverted()), isLayer: Math.min(index, 1) });
            S3dPreview.assign(itemAt(index), { castersMap: v(1 / texel, -1 / texel, -left, top + h), cone: v(axis.x, axis.y, axis.z, cosine(lamp.coneAngle)), castersSize: Qt.size(w, h), range: Qt.point(near, far - near), coneInner: Math.max(cosine(lamp.coneAngle) + 1e-4, cosine(lamp.innerConeAngle)), perspective: Number(perspective) });
        });
    }

    model: receivers.length
    onSigmaPerGapChanged: S3dPreview.schedule()
    onLightChanged: S3dPreview.schedule()
    Component.onCompleted: if (effect) effect.pass = pass

    ShaderPass {
        property S3dRegion depthRegion
        property S3dRegion contentRegion
        readonly property Item depth: depthRegion?.texture ?? casters
        readonly property vector4d depthMap: depthRegion?.map ?? area
        readonly property Item content: contentRegion?.texture ?? casters
        readonly property vector4d contentMap: contentRegion?.map ?? area
        readonly property Item casters: pass.casters.texture
        readonly property point pyramidScale: Qt.point(pass.casters.map.x, pass.casters.map.y)
        readonly property real sigmaPerGap: pass.sigmaPerGap
        property vector4d plane
        property matrix4x4 toLight
        property vector4d castersMap
        property vector4d cone
        property size castersSize
        property point range
        property real coneInner
        property real perspective
        property real isLayer

        shader: "cast"
        blending: true
    }
}
