import QtQuick
import QtQuick3D

// The background and every lower layer receive the shadow, all over the view. cast.frag explains the uniforms.
S3dCastPass {
    id: pass

    property S3dHiddenView lightView
    property S3dRegion casters
    property S3dFilterTarget target
    property S3dListedReceivers listed
    readonly property S3dSelection selection: S3dSelection {}
    property real nearOverFar: 1
    property bool eyeInside: false
    property real sigmaSpan: 0
    property int levels: 12

    // Fits the light's view to the casters, which span `low` to `high` in the scene. Returns the view's uniforms.
    function fitView(lamp: Light, state: S3dViewState, low: vector3d, high: vector3d): var {
        const centre = low.plus(high).times(0.5);
        fitLight(lamp, centre);
        const [nearest, farthest] = effect.layer.boundsIn(toLight, false).map(corner => corner.z);
        const slack = high.minus(low).length() / 200;
        const near = Math.max(nearest - slack, perspective ? farthest / 500 : -Infinity);
        const far = farthest + slack;
        const box = effect.layer.boundsIn(projection(Qt.rect(-1, -1, 2, 2), near, far).times(toLight), false);
        const extent = S3dRects.between(box[0].x, box[0].y, box[1].x + 1e-6, box[1].y + 1e-6);
        const seen = perspective ? S3dRects.intersected(extent, Qt.rect(-4, -4, 8, 8)) : extent;

        // A texel is about as wide as a texel of the user's view. Its width and the window change in steps.
        const longest = Math.max(seen.width, seen.height, 1e-9);
        const ideal = Math.min(1 / state.scaleAt(centre) / (perspective ? (near + far) / 2 : 1), longest / 128);
        const texel = Math.pow(2, Math.round(2 * Math.log2(Math.max(ideal, longest / 1600))) / 2);
        const onGrid = start => Math.floor(start / texel / 16 - 0.25) * 16;
        const texelsIn = length => state.stepped(length / texel + 24, 32);
        const left = onGrid(seen.x), bottom = onGrid(seen.y);
        const columns = texelsIn(seen.width), rows = texelsIn(seen.height);
        const toClip = projection(Qt.rect(left * texel, bottom * texel, columns * texel, rows * texel), near, far);
        S3dPreview.assign(lightView, { area: Qt.rect(0, 0, columns, rows), toClip: toClip.times(toLight) });
        S3dPreview.assign(pass, { nearOverFar: perspective ? near / far : 1, eyeInside: perspective && nearest <= 0,
                                  sigmaSpan: sigmaPerGap * (far - near) / texel / (perspective ? far : 1) });
        const spot = toLight.times(lamp.forward.toVector4d()).plus(Qt.vector4d(0, 0, 0, cone.x));
        return { castersMap: Qt.vector4d(1 / texel, -1 / texel, -left, bottom + rows), cone: spot,
                 castersSize: Qt.size(columns, rows), range: Qt.point(near, far - near) };
    }

    function place(below: var): void {
        const state = lightView.viewState;
        const lamp = castingLight(state.lamps, light);
        const [low, high] = lamp ? effect.layer.boundsIn(Qt.matrix4x4(), false) : [];
        const receivers = low ? [state, ...below] : [];
        const uniforms = low && fitView(lamp, state, low, high);
        const toScene = state.toTexels.inverted();
        const content = effect.layer.sceneContent;
        selection.choose(content, content.parts.filter(part => part.root || part.node.castsShadows));
        target.wanted = state.whole;
        draws.model = receivers.length;
        receivers.forEach((receiver, index) => {
            const shown = receiver.shownContent ?? state.background;
            const depthView = listed.nodes.length > 0 ? listed.depthOf(shown) : receiver.depthView;
            depthView.area = state.padded;
            const toZ = (receiver.node?.sceneTransform ?? Qt.matrix4x4()).inverted().times(toScene).row(2);
            S3dPreview.assign(draws.itemAt(index), Object.assign({
                width: state.width, height: state.height, layerFade: receiver.fade ?? 0, toLight: toLight.times(toScene),
                catchesOnPlane: Number(index > 0 && shown.parts.some(part => listed.holds(part.node))),
                depthRegion: depthView.output, contentRegion: receiver.hiddenView?.output ?? null,
                plane: Qt.vector4d(toZ.x, toZ.y, 0, toZ.w - toZ.z).times(-0.5 / (toZ.z || 1e-12))
            }, uniforms));
        });
    }

    Repeater {
        id: draws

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
            readonly property real coneInner: pass.cone.y
            readonly property real perspective: Number(pass.perspective)
            property vector4d plane
            property matrix4x4 toLight
            property vector4d castersMap
            property vector4d cone
            property size castersSize
            property point range
            property real layerFade
            property real catchesOnPlane

            area: Qt.vector4d(0, 0, width, height)
            shader: "cast"
            blending: true
        }
    }
}
